import type { Faq } from "../../generated.ts";
import type { SectionLoader } from "../sections.server.ts";

export interface Data {
  faqs: Faq[];
}

export const loader: SectionLoader<Data> = {
  words: ["trust"],
  load(catalogue, section) {
    const faqs = section.faqs.length > 0 ? section.faqs : catalogue.faqs;
    return faqs.length > 0 ? { faqs } : null;
  },
};
