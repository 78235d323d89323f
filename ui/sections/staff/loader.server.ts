import type { Person } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  staff: Person[];
}

export const loader: SectionLoader<Data> = {
  words: ["about"],
  load: ({ trust: { staff } }) => (staff.length > 0 ? { staff } : null),
};
