import type { ReactNode } from "react";
import { RatingBadge } from "../../components/Rating.tsx";
import { ReviewCards } from "../../components/ReviewCards.tsx";
import { Section } from "../../components/Section.tsx";
import { useWords } from "../../screen.ts";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Reviews({ title, reviews }: Titled<Data>): ReactNode {
  const say = useWords();
  return (
    <Section title={title ?? say("trust.reviews")} more={{ href: "/reviews", name: "Read all reviews" }} isTinted>
      <RatingBadge />
      <ReviewCards reviews={reviews} />
    </Section>
  );
}
