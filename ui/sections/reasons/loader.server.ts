import type { Accreditation, Point } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  points: Point[];
  marks: Accreditation[];
}

export const loader: SectionLoader<Data> = {
  words: ["trust"],
  load({ wording, trust }, _, all) {
    const marks = all.some(({ kind }) => kind === "memberships") ? [] : trust.accreditations;
    return wording.whyChoose.length + marks.length > 0 ? { points: wording.whyChoose, marks } : null;
  },
};
