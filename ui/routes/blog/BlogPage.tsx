import type { ReactNode } from "react";
import { useJson } from "../../browser/use-json.ts";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { PostCards } from "../../components/PostCards.tsx";
import { SearchBox } from "../../components/SearchBox.tsx";
import { searchFilePath } from "../../page.ts";
import type { BlogText } from "../../rules/blog.ts";
import { searchPosts } from "../../rules/blog.ts";
import { counted } from "../../rules/text.ts";
import { usePageData, useScreen } from "../../screen.ts";
import { BlogSidebar } from "./BlogSidebar.tsx";
import type { Data } from "./loader.server.ts";

export function BlogPage(): ReactNode {
  const { posts, searched, sidebar } = usePageData<Data>();
  const { site, page, query } = useScreen();
  const search = query.q?.trim() ?? "";
  const answer = searched?.search === search ? searched.slugs : null;
  const needsText = search !== "" && !answer;
  const text = useJson<BlogText>(needsText ? searchFilePath(site.version, "blog") : null).value;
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
