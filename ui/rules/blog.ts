import type { PostCardData } from "../components/PostCards.tsx";
import { type Paged, pageAskedFor, pageOf, pageQuery } from "./paging.ts";
import type { Query } from "./query.ts";

const POSTS_PER_PAGE = 30;

export interface SearchablePost {
  card: PostCardData;
  /** The paths of the lists that it is in. */
  lists: string[];
  author: string;
  tagNames: string[];
  /** Its words, without markup. */
  text: string;
}

/** What the list at `path` shows of the articles that a search found. */
export function blogPage(matching: SearchablePost[], path: string, query: Query): Paged<PostCardData> {
  const found = matching.filter(({ lists }) => lists.includes(path));
  return pageOf(
    found.map(({ card }) => card),
    query,
    POSTS_PER_PAGE,
  );
}

/** One spelling for each view of a list. */
export function blogQuery(query: Query): Query {
  return { q: query.q?.trim(), ...pageQuery(pageAskedFor(query)) };
}
