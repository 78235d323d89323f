import type { ChosenSection } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export type Data = Pick<ChosenSection, "textHtml" | "image">;

export const loader: SectionLoader<Data> = {
  load: (_, { textHtml, image }) => (textHtml || image ? { textHtml, image } : null),
};
