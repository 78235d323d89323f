import type { Point } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  badges: Point[];
}

export const loader: SectionLoader<Data> = {
  load: ({ trust: { badges } }) => (badges.length > 0 ? { badges } : null),
};
