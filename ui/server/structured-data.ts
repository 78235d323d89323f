// JSON-LD, made from the data that the page itself shows. Never ratings: a firm's own earn no stars.

import type { Address, Branch, Faq, Finding, Firm, JobPrice, Shop } from "../generated.ts";
import type { LinkTo, Thing } from "../page.ts";
import type { Named } from "../rules/words.ts";
import type { Catalogue } from "./catalogue.ts";
import type { LoadedPage } from "./loader.ts";
import { closureHours, weekHours } from "./opening-hours.ts";
import { wordsFor } from "./words.ts";

/** The page's own nodes, after its branch's or the firm's unless it has described the firm itself, and its trail. */
export function withFirmAndCrumbs(catalogue: Catalogue, { structuredData = [], crumbs, branch }: LoadedPage): Thing[] {
  const hasFirm = structuredData.some((thing) => thing["@type"] === "Locksmith");
  const firm = hasFirm ? [] : [branch ? branchLocksmith(catalogue, branch) : locksmith(catalogue)];
  return [...firm, ...structuredData, ...breadcrumbs(crumbs, catalogue.firm.baseUrl)];
}

export function firmReference(firm: Firm, branch?: Branch): Thing {
  return { "@id": `${firm.baseUrl}/#${branch ? `branch-${encodeURIComponent(branch.id)}` : "firm"}` };
}

function postalAddress({ street, town, postcode }: Address): Thing {
  return {
    "@type": "PostalAddress",
    streetAddress: street ?? undefined,
    addressLocality: town,
    postalCode: postcode ?? undefined,
    addressCountry: "GB",
  };
}

/** Google reads a closure as a dated entry beside the usual hours. */
function openingHours({ firm, now }: Catalogue, shop?: Branch | Shop | null): Thing[] | undefined {
  const { week } = shop ?? firm.hours;
  // A shop stays open while its owner cannot take calls.
  const dated = shop ? { ...firm.hours, pause: undefined } : firm.hours;
  const own = !shop || ("isCallHours" in shop && shop.isCallHours) ? undefined : week;
  const hours = [...(week ? weekHours(week) : []), ...closureHours(dated, now, own)];
  return hours.length > 0 ? hours : undefined;
}

/** A firm that comes out in an emergency is open for longer than its counter, which is then a part of it. */
function hoursAndShop(catalogue: Catalogue): Thing {
  const { shop, isEmergency, name } = catalogue.firm;
  const shopHours = openingHours(catalogue, shop);
  if (!shop || shop.isCallHours || !isEmergency) return { openingHoursSpecification: shopHours };
  return {
    openingHoursSpecification: openingHours(catalogue),
    department: {
      "@type": "Store",
      name: `${name} shop`,
      address: postalAddress(shop.address),
      openingHoursSpecification: shopHours,
    },
  };
}

function whereabouts(finding?: Finding): Thing {
  const point = finding?.coordinates;
  return { geo: point ? { "@type": "GeoCoordinates", ...point } : undefined, hasMap: finding?.directions ?? undefined };
}

function priceRange(catalogue: Catalogue): string | undefined {
  const say = wordsFor(catalogue);
  const amounts = [...catalogue.firm.prices.rates].sort((a, b) => a.pence - b.pence).map(({ amount }) => amount);
  if (amounts.length === 0) return undefined;
  const range = [...new Set([amounts[0], amounts.pop()])].join("-");
  return `${range} ${say("prices.rate").toLowerCase()}${catalogue.priceNotes.isVatExtra ? ", plus VAT" : ""}${say("prices.travel") && ", before travel"}`;
}

function memberships({ trust }: Catalogue): Thing[] | undefined {
  const numbered = trust.accreditations.filter(({ number }) => number);
  if (numbered.length === 0) return undefined;
  return numbered.map(({ name, number }) => ({
    "@type": "ProgramMembership",
    programName: name,
    membershipNumber: number,
  }));
}

/** Only a price for the whole job can be given as a number. */
export function offer({ priceNotes }: Catalogue, job?: JobPrice): Thing | undefined {
  if (!job?.pence || !job.isWhole) return undefined;
  const [least, most] = job.pence.map((pence) => pence / 100);
  const price = job.from
    ? { minPrice: least }
    : least === most
      ? { price: least }
      : { minPrice: least, maxPrice: most };
  return {
    "@type": "Offer",
    priceSpecification: {
      "@type": "PriceSpecification",
      priceCurrency: "GBP",
      valueAddedTaxIncluded: priceNotes.isVatExtra ? false : undefined,
      ...price,
    },
  };
}

function locksmith(catalogue: Catalogue): Thing {
  const { firm, brand } = catalogue;
  const profiles = [...Object.values(firm.social), ...firm.ratings.map(({ url }) => url)].filter(Boolean);
  return {
    "@type": "Locksmith",
    ...firmReference(firm),
    name: firm.name,
    url: `${firm.baseUrl}/`,
    telephone: firm.phone.international,
    email: firm.email,
    logo: firm.baseUrl + brand.icon,
    image: firm.baseUrl + brand.shareImage,
    address: postalAddress(firm.address),
    ...whereabouts(firm.shop?.finding),
    priceRange: priceRange(catalogue),
    paymentAccepted: catalogue.priceNotes.waysToPay.join(", ") || undefined,
    memberOf: memberships(catalogue),
    ...hoursAndShop(catalogue),
    sameAs: profiles.length > 0 ? profiles : undefined,
  };
}

export function branchLocksmith(catalogue: Catalogue, branch: Branch): Thing {
  const { firm } = catalogue;
  return {
    ...locksmith(catalogue),
    ...firmReference(firm, branch),
    name: `${firm.name}, ${branch.name}`,
    telephone: branch.phone.international,
    address: postalAddress(branch.address),
    ...whereabouts(branch.finding),
    openingHoursSpecification: openingHours(catalogue, branch),
    department: undefined,
    parentOrganization: { ...firmReference(firm), name: firm.name },
    sameAs: undefined,
  };
}

/** An island or a district has its own way of saying where, and is no city. */
export function areaOf({ name, where }: Named): Thing {
  return { "@type": where ? "Place" : "City", name };
}

export function locksmithWithAreas(catalogue: Catalogue): Thing {
  const { widerArea } = catalogue.firm;
  const areas = [...catalogue.cities.map(areaOf), ...(widerArea ? [{ "@type": "Place", name: widerArea }] : [])];
  return { ...locksmith(catalogue), areaServed: areas.length > 0 ? areas : undefined };
}

export function service(
  firm: Firm,
  { href, name }: LinkTo,
  description: string,
  areaServed?: Thing,
  branch?: Branch,
): Thing {
  return {
    "@type": "Service",
    name,
    url: firm.baseUrl + href,
    description,
    provider: firmReference(firm, branch),
    areaServed,
  };
}

export function faqPage(faqs: Faq[]): Thing[] {
  const mainEntity = faqs.map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  return faqs.length > 0 ? [{ "@type": "FAQPage", mainEntity }] : [];
}

function breadcrumbs(crumbs: LinkTo[], baseUrl: string): Thing[] {
  const itemListElement = crumbs.map(({ name, href }, at) => ({
    "@type": "ListItem",
    position: at + 1,
    name,
    item: baseUrl + href,
  }));
  return crumbs.length > 1 ? [{ "@type": "BreadcrumbList", itemListElement }] : [];
}
