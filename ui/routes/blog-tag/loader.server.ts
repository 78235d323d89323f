import { tagLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { wordsFor } from "../../server/words.ts";
import { loader as blog, type Data, listings, listPage } from "../blog/loader.server.ts";

export const loader: Loader<Data> = {
  params: blog.params,
  list: (catalogue) => [...catalogue.tag.values()].flatMap((group) => listings(catalogue, tagLink(group))),
  load(catalogue, { slug = "", query }) {
    const group = catalogue.tag.get(slug);
    if (!group) return null;
    const title = `Articles tagged "${group.name}"`;
    const description = wordsFor(catalogue)("other.tag_introduction", { tag: group.name });
    return listPage(catalogue, { link: tagLink(group), title, description }, query);
  },
};
