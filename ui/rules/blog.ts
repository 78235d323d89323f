import type { Post } from "../generated.ts";
import { containing } from "./text.ts";

/** Each article's words without markup, by slug. */
export type BlogText = Record<string, string>;

type Searchable = Pick<Post, "slug" | "title" | "excerpt" | "author"> & { tagNames: string[] };

export function searchPosts<Summary extends Searchable>(posts: Summary[], search: string, text: BlogText): Summary[] {
  const matches = containing(search);
  const body = (slug: string): string => (typeof text[slug] === "string" ? text[slug] : "");
  return posts.filter((post) => matches([post.title, post.excerpt, post.author, ...post.tagNames, body(post.slug)]));
}
