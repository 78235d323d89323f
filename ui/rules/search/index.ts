// The search chunk. V8 imports it, and browsers load the same file once the search box is tapped: see ui/build/bundle.mjs.

import type { Review } from "../../generated.ts";
import type { SearchablePost } from "../blog.ts";
import { searcher } from "./searcher.ts";

export const searchPosts = searcher<SearchablePost>(({ card, author, tagNames, text }) => ({
  title: card.title,
  about: [card.categoryName, ...tagNames, card.excerpt].join("\n"),
  body: `${author}\n${text}`,
}));

export const searchReviews = searcher<Review>(({ name, city, service, text }) => ({
  about: [name, city, service].join("\n"),
  body: text,
}));
