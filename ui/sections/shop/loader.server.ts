import type { Branch } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  /** The firm's own shop is in every page. */
  branches: Branch[];
}

export const loader: SectionLoader<Data> = {
  words: ["shop"],
  load({ firm, branches }, { isUsual }) {
    // Until the owner asks for them, branches are only on the contact page and their towns'.
    const shown = isUsual ? [] : branches;
    return firm.shop || shown.length > 0 ? { branches: shown } : null;
  },
};
