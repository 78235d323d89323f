import type { PostCardData } from "../../components/PostCards.tsx";
import type { Post } from "../../generated.ts";
import type { LinkTo } from "../../page.ts";
import { relatedPosts } from "../../rules/related.ts";
import { BLOG, blogCategoryLink, postCard, postLink, tagLink } from "../../server/links.ts";
import type { Loader } from "../../server/loader.ts";
import { firmReference } from "../../server/structured-data.ts";

export interface Data {
  post: Pick<Post, "date" | "author" | "image" | "bodyHtml">;
  tags: LinkTo[];
  related: PostCardData[];
}

export const loader: Loader<Data> = {
  missing: "post",
  list: ({ posts }) =>
    posts.map((post) => ({ ...postLink(post), lastModified: post.updated ?? post.date, noindex: post.noindex })),
  load(catalogue, { slug = "" }) {
    const post = catalogue.post.get(slug);
    if (!post) return null;
    const { firm, brand } = catalogue;
    const { title, excerpt, date, author, image, bodyHtml } = post;
    const link = postLink(post);
    const group = catalogue.blogCategory.get(post.category);
    const shareImage = post.shareImage ?? brand.shareImage;
    return {
      path: link.href,
      title,
      description: excerpt,
      search: post.search,
      noindex: post.noindex || undefined,
      crumbs: group ? [BLOG, blogCategoryLink(group), link] : [BLOG, link],
      article: { shareImage },
      structuredData: [
        {
          "@type": "BlogPosting",
          headline: title,
          url: firm.baseUrl + link.href,
          description: excerpt,
          datePublished: date,
          dateModified: post.updated ?? undefined,
          image: firm.baseUrl + shareImage,
          author: { "@type": author === firm.name ? "Organization" : "Person", name: author },
          publisher: firmReference(firm),
        },
      ],
      data: {
        post: { date, author, image, bodyHtml },
        tags: post.tags.map(tagLink),
        related: relatedPosts(post, catalogue.posts).map((other) => postCard(catalogue, other)),
      },
    };
  },
};
