import type { StoryCard } from "../../components/Stories.tsx";
import { storyCards } from "../../server/stories.ts";
import type { SectionLoader } from "../sections.server.ts";

const SHOWN = 4;

export interface Data {
  stories: StoryCard[];
}

export const loader: SectionLoader<Data> = {
  words: ["trust"],
  load: (catalogue) => (catalogue.stories.length > 0 ? { stories: storyCards(catalogue).slice(0, SHOWN) } : null),
};
