import type { StoryCard } from "../components/Stories.tsx";
import type { City, Service } from "../generated.ts";
import type { Catalogue } from "./catalogue.ts";
import { cityLink } from "./links.ts";
import { localLink } from "./places.ts";

const MOST_STORIES = 6;

/** The newest jobs in a town, of a service, or both. Each links to whichever of the two the page is not about. */
export function storyCards(catalogue: Catalogue, about: { city?: City; service?: Service } = {}): StoryCard[] {
  const found = catalogue.stories.filter(
    ({ city, story }) => (about.city ?? city) === city && (!about.service || about.service.slug === story.service),
  );
  return found.slice(0, MOST_STORIES).map(({ city, story: { service: slug, ...story } }) => {
    const service = about.service ? undefined : catalogue.service.get(slug ?? "");
    return {
      ...story,
      links: [...(about.city ? [] : [cityLink(city)]), ...(service ? [localLink(city, service)] : [])],
    };
  });
}
