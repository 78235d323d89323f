import { useEffect, useState } from "react";
import { reloadOnce } from "../../browser/reload-once.ts";
import { blogTextPath } from "../../page.ts";
import type { BlogText } from "../../rules/blog.ts";
import { useScreen } from "../../screen.ts";

/** Kept between visits to the list, so that Back shows the same results at once. */
let fetchedText: BlogText | null = null;

/** The articles' full text, fetched when first needed. If that fails, search reads their summaries. */
export function useBlogText(isNeeded: boolean): BlogText | null {
  const { version } = useScreen().site;
  const [text, setText] = useState<BlogText | null>(null);
  useEffect(() => {
    if (!isNeeded || fetchedText) return;
    const load = async (): Promise<BlogText> => {
      const response = await fetch(blogTextPath(version));
      // The site has changed since this page loaded. The search is in the address, so a reload keeps it.
      if (response.status === 404) reloadOnce();
      const loaded: BlogText = await response.json();
      fetchedText = loaded;
      return loaded;
    };
    load().then(setText, () => setText({}));
  }, [isNeeded, version]);
  return fetchedText ?? text;
}
