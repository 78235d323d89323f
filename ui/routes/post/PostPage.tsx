import type { ReactNode } from "react";
import { Breadcrumbs } from "../../components/Hero.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Links } from "../../components/Links.tsx";
import { Prose } from "../../components/Markup.tsx";
import { Picture } from "../../components/Picture.tsx";
import { PostCards } from "../../components/PostCards.tsx";
import { Section } from "../../components/Section.tsx";
import { longDate } from "../../rules/text.ts";
import { usePageData, useScreen } from "../../screen.ts";
import type { Data } from "./loader.server.ts";
import "./PostPage.css";

export function PostPage(): ReactNode {
  const { post, tags, related } = usePageData<Data>();
  const { page } = useScreen();
  return (
    <>
      <article>
        <div className="hero post-head tinted">
          <div className="wrap">
            <div className="stack">
              <Breadcrumbs />
              <h1>{page.title}</h1>
              <p className="lead">{page.description}</p>
              <p className="note">
                <time dateTime={post.date}>{longDate(post.date)}</time>
                {` · By ${post.author}`}
              </p>
            </div>
            <Picture image={post.image} sizes="(min-width: 60rem) 34rem, 100vw" isEager />
          </div>
        </div>
        <div className="section wrap narrow stack">
          <Prose html={post.bodyHtml} />
          {tags.length > 0 && <Links links={tags} className="chips" />}
          <a className="more" href="/blog">
            <Icon name="back" />
            Back to Blog
          </a>
        </div>
      </article>
      {related.length > 0 && (
        <Section title="Related articles" isTinted>
          <PostCards posts={related} />
        </Section>
      )}
    </>
  );
}
