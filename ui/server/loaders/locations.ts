import { reviewsForCity } from "../../rules/reviews.ts";
import { cityCard, cityLink, HOME, LOCATIONS, serviceCard, suburbLink } from "../links.ts";
import type { Loader } from "../routes.ts";

const LOCAL_SERVICES = 4;

export const index: Loader = {
  params: ["q", "show"],
  list: ({ cities }) => (cities.length > 0 ? [LOCATIONS] : []),
  load: ({ cities }) =>
    cities.length === 0
      ? null
      : {
          view: "locations",
          path: LOCATIONS.href,
          title: "Areas We Cover",
          description:
            "Type your town or postcode to see whether we cover it, and find the number to ring for a locksmith near you.",
          crumbs: [HOME, LOCATIONS],
          props: { cities: cities.map(cityCard) },
        },
};

export const city: Loader = {
  list: ({ cities }) => cities.map(cityLink),
  load(catalogue, { slug }) {
    const city = catalogue.city.get(slug);
    if (!city) return null;
    const { name, postcodeAreas, image, aboutHtml } = city;
    const link = cityLink(city);
    const nearbyCity = (area: string): string | null => {
      const other = catalogue.cityNamed.get(area);
      return other ? cityLink(other).href : null;
    };
    return {
      view: "city",
      path: link.href,
      title: `Locksmith in ${name}`,
      description: city.description,
      crumbs: [LOCATIONS, link],
      cityBanner: city.banner,
      props: {
        city: { name, postcodeAreas, image, aboutHtml },
        suburbs: city.suburbs.map((suburb) => suburbLink(city, suburb)),
        nearby: city.nearbyAreas.map((area) => ({ name: area, href: nearbyCity(area) })),
        services: catalogue.services.slice(0, LOCAL_SERVICES).map(serviceCard),
        whyChoose: catalogue.wording.whyChoose,
        reviews: reviewsForCity(catalogue.reviews, name),
      },
    };
  },
};

export const suburb: Loader = {
  list: ({ cities }) => cities.flatMap((city) => city.suburbs.map((suburb) => suburbLink(city, suburb))),
  load(catalogue, request) {
    const city = catalogue.city.get(request.slug);
    const suburb = city?.suburbs.find(({ slug }) => slug === request.suburb);
    if (!city || !suburb) return null;
    const link = suburbLink(city, suburb);
    return {
      view: "suburb",
      path: link.href,
      title: `Locksmith in ${suburb.name}, ${city.name}`,
      description: suburb.description,
      crumbs: [LOCATIONS, cityLink(city), link],
      cityBanner: city.banner,
      props: {
        suburb: { name: suburb.name, aboutHtml: suburb.aboutHtml },
        city: cityLink(city),
        others: city.suburbs.filter((other) => other !== suburb).map((other) => suburbLink(city, other)),
        services: catalogue.services.slice(0, LOCAL_SERVICES).map(serviceCard),
        commonServices: catalogue.wording.commonServices,
      },
    };
  },
};
