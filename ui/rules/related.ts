import type { Post, Service } from "../generated.ts";

const MOST_SERVICES = 4;
const MOST_POSTS = 2;

/** The services that this one names or, if it names none, others from its own category first. */
export function relatedServices<Item extends Pick<Service, "slug" | "category" | "related">>(
  service: Item,
  all: Item[],
): Item[] {
  const others = all.filter((other) => other !== service);
  const named = [...new Set(service.related)].flatMap((slug) => others.find((other) => other.slug === slug) ?? []);
  const isSibling = (other: Item): number => Number(other.category === service.category);
  return (named.length > 0 ? named : others.sort((a, b) => isSibling(b) - isSibling(a))).slice(0, MOST_SERVICES);
}

/** Articles in the same category or with a shared tag. More shared tags make a closer match. */
export function relatedPosts<Item extends Pick<Post, "category" | "tags">>(post: Item, all: Item[]): Item[] {
  const closeness = (other: Item): number =>
    2 * other.tags.filter((tag) => post.tags.some((own) => own.slug === tag.slug)).length +
    Number(other.category === post.category);
  const related = all.filter((other) => other !== post && closeness(other) > 0);
  return related.sort((a, b) => closeness(b) - closeness(a)).slice(0, MOST_POSTS);
}
