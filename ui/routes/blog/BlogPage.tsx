import type { ReactNode } from "react";
import { useRankedResults } from "../../browser/use-results.ts";
import { AskInstead, EmptyState } from "../../components/EmptyState.tsx";
import { Doorway, Hero } from "../../components/Hero.tsx";
import { Links } from "../../components/Links.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { PostCards } from "../../components/PostCards.tsx";
import { SearchBox } from "../../components/SearchBox.tsx";
import { blogPage, blogQuery, type SearchablePost } from "../../rules/blog.ts";
import { withQuery } from "../../rules/query.ts";
import { counted } from "../../rules/text.ts";
import { usePageData, useScreen } from "../../screen.ts";
import { BlogSidebar } from "./BlogSidebar.tsx";
import type { Data } from "./loader.server.ts";
import "./BlogPage.css";

export function BlogPage(): ReactNode {
  const { sidebar } = usePageData<Data>();
  const { page, query: typed } = useScreen();
  const query = blogQuery(typed);
  const { results, waiting } = useRankedResults(
    query,
    "blog",
    ({ searchPosts }) => searchPosts,
    (matching: SearchablePost[]) => blogPage(matching, page.path, query),
  );
  return (
    <>
      <Hero figure={<Doorway icon="clipboard-check" />}>
        <SearchBox label="Search articles" placeholder="Search articles..." action={page.path} />
        <nav className="category-chips" aria-label="Categories">
          <Links links={sidebar.categories} className="chips" />
        </nav>
      </Hero>
      <div className="section results wrap with-sidebar">
        <section>
          <h2 className="unseen">Articles</h2>
          <p className="count" role="status" id="results">
            {waiting ?? counted(results.total, "article")}
          </p>
          {results.total > 0 && <PostCards posts={results.items} hasLead={!query.q} />}
          {results.total === 0 && !waiting && (
            <EmptyState
              title="No articles found"
              action={{ href: page.path, name: "Clear search" }}
              after={<AskInstead />}
            >
              {page.path !== "/blog" && <a href={withQuery("/blog", { q: query.q })}>Search all articles</a>}
            </EmptyState>
          )}
          <Pagination of={results} query={query} />
        </section>
        <BlogSidebar {...sidebar} />
      </div>
    </>
  );
}
