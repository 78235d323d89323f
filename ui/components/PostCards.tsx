import type { ReactNode } from "react";
import type { Post } from "../generated.ts";
import { longDate } from "../rules/text.ts";
import { Picture } from "./Picture.tsx";
import "./PostCards.css";

export interface PostCardData extends Pick<Post, "slug" | "title" | "excerpt" | "date" | "image"> {
  categoryName: string;
}

export function PostCards({ posts, hasLead }: { posts: PostCardData[]; hasLead?: boolean }): ReactNode {
  return (
    <ul className={hasLead ? "grid posts with-lead" : "grid posts"}>
      {posts.map(({ slug, title, excerpt, date, image, categoryName }, at) => (
        <li key={slug} className="card">
          <Picture image={image} sizes="(min-width: 60rem) 32rem, 100vw" isEager={hasLead && at === 0} />
          <p className="note">
            {`${categoryName} · `}
            <time dateTime={date}>{longDate(date)}</time>
          </p>
          <h3>
            <a href={`/blog/${slug}`}>{title}</a>
          </h3>
          <p>{excerpt}</p>
        </li>
      ))}
    </ul>
  );
}
