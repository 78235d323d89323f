// JSON-LD, made from the data that the page itself shows. Never ratings: a firm's own earn no stars.

import type { Faq, Firm } from "../generated.ts";
import type { LinkTo, Page, Thing } from "../page.ts";
import type { Catalogue } from "./catalogue.ts";

/** The page's own nodes, with the firm's unless the page has described it more fully, and its trail. */
export function withFirmAndCrumbs(catalogue: Catalogue, { structuredData = [], crumbs }: Page): Thing[] {
  const hasFirm = structuredData.some((thing) => thing["@type"] === "Locksmith");
  return [
    ...(hasFirm ? [] : [locksmith(catalogue)]),
    ...structuredData,
    ...breadcrumbs(crumbs, catalogue.firm.baseUrl),
  ];
}

export function firmReference(firm: Firm): Thing {
  return { "@id": `${firm.baseUrl}/#firm` };
}

function locksmith({ firm, brand }: Catalogue): Thing {
  const { street, town, postcode } = firm.address;
  const profiles = Object.values(firm.social).filter(Boolean);
  return {
    "@type": "Locksmith",
    ...firmReference(firm),
    name: firm.name,
    url: `${firm.baseUrl}/`,
    telephone: firm.phone.international,
    email: firm.email,
    logo: firm.baseUrl + brand.icon,
    image: firm.baseUrl + brand.shareImage,
    address: {
      "@type": "PostalAddress",
      streetAddress: street,
      addressLocality: town,
      postalCode: postcode,
      addressCountry: "GB",
    },
    priceRange: `${firm.prices.day}-${firm.prices.night} emergency call-out`,
    openingHours: firm.hours.emergency === "24/7" ? "Mo-Su 00:00-23:59" : undefined,
    sameAs: profiles.length > 0 ? profiles : undefined,
  };
}

export function locksmithWithAreas(catalogue: Catalogue): Thing {
  const areas = catalogue.cities.map(({ name }) => ({ "@type": "City", name }));
  return { ...locksmith(catalogue), areaServed: areas.length > 0 ? areas : undefined };
}

export function service(firm: Firm, { href, name }: LinkTo, description: string, areaServed?: Thing): Thing {
  return { "@type": "Service", name, url: firm.baseUrl + href, description, provider: firmReference(firm), areaServed };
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
