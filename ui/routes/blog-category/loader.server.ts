import { blogCategoryLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { loader as blog, type Data, listings, listPage } from "../blog/loader.server.ts";

export const loader: Loader<Data> = {
  params: blog.params,
  list: (catalogue) =>
    [...catalogue.blogCategory.values()].flatMap((group) => listings(catalogue, blogCategoryLink(group))),
  load(catalogue, { slug = "", query }) {
    const group = catalogue.blogCategory.get(slug);
    if (!group) return null;
    return listPage(catalogue, { ...group, link: blogCategoryLink(group), title: `${group.name} Articles` }, query);
  },
};
