import type { Post } from "../../generated.ts";
import type { LinkTo, Page } from "../../page.ts";
import { searchPosts } from "../../rules/blog.ts";
import type { Query } from "../../rules/query.ts";
import { relatedPosts } from "../../rules/related.ts";
import type { Catalogue } from "../catalogue.ts";
import { BLOG, blogCategoryLink, HOME, postCard, postLink, tagLink } from "../links.ts";
import type { Loader } from "../routes.ts";

const EXPERT_CATEGORY = "expert-advice";
const IN_SIDEBAR = { expert: 5, tags: 15 };

interface Shelf {
  link: LinkTo;
  title: string;
  description: string;
  posts: Post[];
}

function listPage(catalogue: Catalogue, { link, title, description, posts }: Shelf, query: Query): Page {
  const cards = posts.map((post) => postCard(catalogue, post));
  const search = query.q?.trim() ?? "";
  const tags = [...catalogue.tag.values()].sort((a, b) => b.posts.length - a.posts.length);
  return {
    view: "blog",
    path: link.href,
    title,
    description,
    crumbs: link === BLOG ? [HOME, BLOG] : [HOME, BLOG, link],
    props: {
      posts: cards,
      searched: search
        ? { search, slugs: searchPosts(cards, search, catalogue.blogText).map((post) => post.slug) }
        : null,
      sidebar: {
        expert: catalogue.blogCategory.get(EXPERT_CATEGORY)?.posts.slice(0, IN_SIDEBAR.expert).map(postLink) ?? [],
        categories: [...catalogue.blogCategory.values()].map((group) => ({
          ...blogCategoryLink(group),
          count: group.posts.length,
        })),
        tags: tags.slice(0, IN_SIDEBAR.tags).map((group) => ({ ...tagLink(group), count: group.posts.length })),
      },
    },
  };
}

export const index: Loader = {
  params: ["q"],
  list: ({ posts }) => (posts.length > 0 ? [BLOG] : []),
  load(catalogue, { query }) {
    const { posts } = catalogue;
    const description =
      "Plain advice on locks, keys, doors and keeping your home secure, from people who work on them every day.";
    return posts.length > 0
      ? listPage(catalogue, { link: BLOG, title: "Blog & Resources", description, posts }, query)
      : null;
  },
};

export const category: Loader = {
  params: ["q"],
  list: ({ blogCategory }) => [...blogCategory.values()].map(blogCategoryLink),
  load(catalogue, { slug, query }) {
    const group = catalogue.blogCategory.get(slug);
    return group
      ? listPage(catalogue, { ...group, link: blogCategoryLink(group), title: `${group.name} Articles` }, query)
      : null;
  },
};

export const tag: Loader = {
  params: ["q"],
  list: ({ tag }) => [...tag.values()].map(tagLink),
  load(catalogue, { slug, query }) {
    const group = catalogue.tag.get(slug);
    if (!group) return null;
    const title = `Articles tagged "${group.name}"`;
    const description = `All the guides and answers from ${catalogue.firm.name} on one subject: ${group.name}.`;
    return listPage(catalogue, { link: tagLink(group), title, description, posts: group.posts }, query);
  },
};

export const post: Loader = {
  list: ({ posts }) => posts.map(postLink),
  load(catalogue, { slug }) {
    const post = catalogue.post.get(slug);
    if (!post) return null;
    const { date, author, image, shareImage, bodyHtml } = post;
    const link = postLink(post);
    const group = catalogue.blogCategory.get(post.category);
    return {
      view: "post",
      path: link.href,
      title: post.title,
      description: post.excerpt,
      crumbs: group ? [BLOG, blogCategoryLink(group), link] : [BLOG, link],
      props: {
        post: { date, author, image, shareImage, bodyHtml },
        tags: post.tags.map(tagLink),
        related: relatedPosts(post, catalogue.posts).map((other) => postCard(catalogue, other)),
      },
    };
  },
};
