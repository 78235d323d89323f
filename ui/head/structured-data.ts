// JSON-LD, made from the data that the page itself shows. Never ratings: a firm's own earn no stars.

import type { Faq } from "../generated.ts";
import type { LinkTo, Page, Site } from "../page.ts";

type Thing = Record<string, unknown>;

export function structuredData(page: Page, site: Site): Thing {
  const { baseUrl } = site.firm;
  const graph = [locksmith(page, site), ...subjectOf(page, site), ...breadcrumbs(page.crumbs, baseUrl)];
  return { "@context": "https://schema.org", "@graph": graph };
}

function locksmith(page: Page, { firm, brand }: Site): Thing {
  const { street, town, postcode } = firm.address;
  const cities = page.view === "home" || page.view === "contact" ? page.props.areas : [];
  const profiles = Object.values(firm.social).filter(Boolean);
  return {
    "@type": "Locksmith",
    "@id": `${firm.baseUrl}/#firm`,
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
    areaServed: cities.length > 0 ? cities.map((name) => ({ "@type": "City", name })) : undefined,
    sameAs: profiles.length > 0 ? profiles : undefined,
  };
}

function subjectOf(page: Page, { firm, brand }: Site): Thing[] {
  const provider = { "@id": `${firm.baseUrl}/#firm` };
  const about = { url: firm.baseUrl + page.path, description: page.description };
  const service = { "@type": "Service", name: page.title, ...about, provider };
  switch (page.view) {
    case "service":
      return [service, ...faqPage(page.props.service.faqs)];
    case "city":
      return [{ ...service, areaServed: { "@type": "City", name: page.props.city.name } }];
    case "suburb":
      return [{ ...service, areaServed: { "@type": "Place", name: page.props.suburb.name } }];
    case "reviews":
      return faqPage(page.props.faqs);
    case "post": {
      const { date, author, shareImage } = page.props.post;
      return [
        {
          "@type": "BlogPosting",
          headline: page.title,
          ...about,
          datePublished: date,
          image: firm.baseUrl + (shareImage ?? brand.shareImage),
          author: { "@type": author === firm.name ? "Organization" : "Person", name: author },
          publisher: provider,
        },
      ];
    }
    default:
      return [];
  }
}

function faqPage(faqs: Faq[]): Thing[] {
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
