import type { ListData } from "../../browser/use-results.ts";
import type { PostCardData } from "../../components/PostCards.tsx";
import type { Search } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { blogPage, blogQuery, type SearchablePost } from "../../rules/blog.ts";
import { type Paged, pageAskedFor, pageQueries } from "../../rules/paging.ts";
import type { Query } from "../../rules/query.ts";
import { searchPosts } from "../../rules/search/index.ts";
import type { Catalogue } from "../../server/catalogue.ts";
import { BLOG, blogCategoryLink, HOME, postCard, postLink, tagLink } from "../../server/links.ts";
import type { Listing, LoadedPage, Loader } from "../../server/loader.ts";
import { wordsFor } from "../../server/words.ts";
import type { BlogSidebarData } from "./BlogSidebar.tsx";

const EXPERT_CATEGORY = "expert-advice";
const IN_SIDEBAR = { expert: 5, tags: 15 };

export interface Data extends ListData<Paged<PostCardData>> {
  sidebar: BlogSidebarData;
}

export const loader: Loader<Data> = {
  params: ["q", "page"],
  searchFile: searchable,
  list: (catalogue) => (catalogue.posts.length > 0 ? listings(catalogue, BLOG) : []),
  load(catalogue, { query }) {
    if (catalogue.posts.length === 0) return null;
    const say = wordsFor(catalogue);
    const list = { link: BLOG, title: say("other.blog_title"), description: say("other.blog_introduction") };
    return listPage(catalogue, list, query);
  },
};

export function listings(catalogue: Catalogue, { href }: LinkTo): Listing[] {
  const whole = blogPage(searchable(catalogue), href, {});
  return pageQueries(whole.pageCount).map((query) => ({ href, query, noindex: isThin(href, whole) }));
}

/** A tag or category with one article only repeats it, and would compete with it in search engines. */
function isThin(href: string, { total }: Paged<unknown>): boolean {
  return href !== BLOG.href && total < 2;
}

interface List {
  link: LinkTo;
  title: string;
  description: string;
  search?: Search;
}

/** The whole blog, a category and a tag are the same page with different articles. */
export function listPage(
  catalogue: Catalogue,
  { link, title, description, search }: List,
  query: Query,
): LoadedPage<Data> | null {
  const answered = blogQuery(query);
  const results = blogPage(searchPosts(searchable(catalogue), answered.q), link.href, answered);
  if (pageAskedFor(query) > results.pageCount) return null;
  const whole = blogPage(searchable(catalogue), link.href, {});
  return {
    path: link.href,
    title,
    description,
    search,
    crumbs: link === BLOG ? [HOME, BLOG] : [HOME, BLOG, link],
    pageCount: whole.pageCount,
    noindex: isThin(link.href, whole) || undefined,
    data: { answered, results, sidebar: sidebar(catalogue) },
  };
}

/** Made once, since a search indexes each list of articles that it meets. */
const made = new WeakMap<Catalogue, SearchablePost[]>();

function searchable(catalogue: Catalogue): SearchablePost[] {
  const posts =
    made.get(catalogue) ??
    catalogue.posts.map((post) => ({
      card: postCard(catalogue, post),
      lists: [BLOG, blogCategoryLink({ slug: post.category, name: "" }), ...post.tags.map(tagLink)].map(
        ({ href }) => href,
      ),
      author: post.author,
      tagNames: post.tags.map(({ name }) => name),
      text: post.bodyText,
    }));
  made.set(catalogue, posts);
  return posts;
}

function sidebar({ blogCategory, tag }: Catalogue): BlogSidebarData {
  const tags = [...tag.values()].sort((a, b) => b.posts.length - a.posts.length);
  return {
    expert: blogCategory.get(EXPERT_CATEGORY)?.posts.slice(0, IN_SIDEBAR.expert).map(postLink) ?? [],
    categories: [...blogCategory.values()].map((group) => ({ ...blogCategoryLink(group), count: group.posts.length })),
    tags: tags.slice(0, IN_SIDEBAR.tags).map((group) => ({ ...tagLink(group), count: group.posts.length })),
  };
}
