import type { Accreditation } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  marks: Accreditation[];
}

export const loader: SectionLoader<Data> = {
  words: ["trust"],
  load: ({ trust }) => (trust.accreditations.length > 0 ? { marks: trust.accreditations } : null),
};
