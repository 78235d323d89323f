import type { ReactNode } from "react";
import { counted } from "../../../rules/text.ts";
import { useDocument } from "../../store/index.ts";
import { Again } from "./Done.tsx";
import { isSampleReview, itemsOf, REVIEWS } from "./values.ts";

/** Offered once there are real reviews, which made-up ones must not sit beside. */
export function RemoveSampleReviews(): ReactNode {
  const reviews = useDocument(REVIEWS);
  const all = itemsOf(reviews?.value.row);
  const real = all.filter((review) => !isSampleReview(review));
  if (real.length === 0 || real.length === all.length) return null;
  const label = `Remove the ${counted(all.length - real.length, "sample review")}`;
  return <Again onClick={() => reviews?.set(["row"], real)}>{label}</Again>;
}
