import { type ReactNode, useEffect, useState } from "react";
import { BlogSidebar, type BlogSidebarData } from "../components/BlogSidebar.tsx";
import { EmptyState } from "../components/EmptyState.tsx";
import { Doorway, Hero } from "../components/Hero.tsx";
import { type PostCardData, PostCards } from "../components/PostCards.tsx";
import { SearchBox } from "../components/SearchBox.tsx";
import { blogTextPath } from "../page.ts";
import { type BlogText, searchPosts } from "../rules/blog.ts";
import { counted } from "../rules/text.ts";
import { useScreen } from "../screen.ts";

interface Props {
  posts: PostCardData[];
  /** The server's answer to the search that it rendered, so that hydration needs no full text. */
  searched: { search: string; slugs: string[] } | null;
  sidebar: BlogSidebarData;
}

export function BlogPage({ posts, searched, sidebar }: Props): ReactNode {
  const { page, query } = useScreen();
  const search = query.q?.trim() ?? "";
  const answer = searched?.search === search ? searched.slugs : null;
  const needsText = search !== "" && !answer;
  const text = useBlogText(needsText);
  const found = answer ? posts.filter((post) => answer.includes(post.slug)) : searchPosts(posts, search, text ?? {});
  const isWaiting = needsText && !text;
  return (
    <>
      <Hero figure={<Doorway icon="clipboard-check" />}>
        <SearchBox label="Search articles" placeholder="Search articles..." action={page.path} />
      </Hero>
      <div className="section results wrap with-sidebar">
        <section>
          <h2 className="unseen">Articles</h2>
          <p className="count" role="status">
            {isWaiting ? "Searching…" : counted(found.length, "article")}
          </p>
          {found.length > 0 && <PostCards posts={found} hasLead={!search} />}
          {found.length === 0 && !isWaiting && (
            <EmptyState title="No articles found" action={{ href: page.path, name: "Clear search" }} />
          )}
        </section>
        <BlogSidebar {...sidebar} />
      </div>
    </>
  );
}

/** Kept between visits to the list, so that Back shows the same results at once. */
let fetchedText: BlogText | null = null;

/** The articles' full text, fetched when first needed. If that fails, search reads their summaries. */
function useBlogText(isNeeded: boolean): BlogText | null {
  const { version } = useScreen().site;
  const [text, setText] = useState<BlogText | null>(null);
  useEffect(() => {
    if (!isNeeded || fetchedText) return;
    const load = async (): Promise<BlogText> => {
      const loaded: BlogText = await (await fetch(blogTextPath(version))).json();
      fetchedText = loaded;
      return loaded;
    };
    load().then(setText, () => setText({}));
  }, [isNeeded, version]);
  return fetchedText ?? text;
}
