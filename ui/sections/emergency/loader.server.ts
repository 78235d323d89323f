import type { SectionLoader } from "../sections.server.ts";

export type Data = object;

export const loader: SectionLoader<Data> = {
  load: ({ firm }) => (firm.isEmergency ? {} : null),
};
