import type { PostCardData } from "../../components/PostCards.tsx";
import type { Post, Search } from "../../generated.ts";
import type { LinkTo, Page } from "../../page.ts";
import { searchPosts } from "../../rules/blog.ts";
import type { Query } from "../../rules/query.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { BLOG, blogCategoryLink, HOME, postCard, postLink, tagLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import type { BlogSidebarData } from "./BlogSidebar.tsx";

const EXPERT_CATEGORY = "expert-advice";
const IN_SIDEBAR = { expert: 5, tags: 15 };

export interface Data {
  posts: PostCardData[];
  /** The server's answer to the search that it rendered, so that hydration needs no full text. */
  searched: { search: string; slugs: string[] } | null;
  sidebar: BlogSidebarData;
}

export const loader: Loader<Data> = {
  params: ["q"],
  searchFile: ({ blogText }) => blogText,
  list: ({ posts }) => (posts.length > 0 ? [BLOG] : []),
  load(catalogue, { query }) {
    const { posts } = catalogue;
    if (posts.length === 0) return null;
    const description = `Plain advice on locks, keys, doors and keeping your home secure, from ${catalogue.firm.name}.`;
    return listPage(catalogue, { link: BLOG, title: "Blog & Resources", description, posts }, query);
  },
};

interface List {
  link: LinkTo;
  title: string;
  description: string;
  posts: Post[];
  search?: Search;
}

/** The whole blog, a category and a tag are the same page with different articles. */
export function listPage(catalogue: Catalogue, list: List, query: Query): Page<Data> {
  const { link, title, description, posts } = list;
  const cards = posts.map((post) => postCard(catalogue, post));
  const search = query.q?.trim() ?? "";
  return {
    path: link.href,
    title,
    description,
    search: list.search,
    crumbs: link === BLOG ? [HOME, BLOG] : [HOME, BLOG, link],
    data: {
      posts: cards,
      searched: search
        ? { search, slugs: searchPosts(cards, search, catalogue.blogText).map((post) => post.slug) }
        : null,
      sidebar: sidebar(catalogue),
    },
  };
}

function sidebar({ blogCategory, tag }: Catalogue): BlogSidebarData {
  const tags = [...tag.values()].sort((a, b) => b.posts.length - a.posts.length);
  return {
    expert: blogCategory.get(EXPERT_CATEGORY)?.posts.slice(0, IN_SIDEBAR.expert).map(postLink) ?? [],
    categories: [...blogCategory.values()].map((group) => ({ ...blogCategoryLink(group), count: group.posts.length })),
    tags: tags.slice(0, IN_SIDEBAR.tags).map((group) => ({ ...tagLink(group), count: group.posts.length })),
  };
}
