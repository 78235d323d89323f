import type { ChosenSection } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export type Data = Pick<ChosenSection, "textHtml" | "line">;

export const loader: SectionLoader<Data> = {
  words: ["home"],
  load: (_, { textHtml, line }) => ({ textHtml, line }),
};
