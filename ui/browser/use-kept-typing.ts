import { useLayoutEffect, useState } from "react";

const searchBox = (): HTMLInputElement | null => document.querySelector("input[type=search]");

/**
 * If an extension or translator has changed the markup, hydration fails and React builds the page again.
 * This carries what the visitor had typed, with the focus and caret, over to the new search box.
 */
export function useKeptTyping(): void {
  const [{ old, hadFocus }] = useState(() => ({ old: searchBox(), hadFocus: document.activeElement === searchBox() }));
  useLayoutEffect(() => {
    const box = searchBox();
    if (!old || !box || box === old) return;
    box.value = old.value;
    if (!hadFocus) return;
    box.focus({ preventScroll: true });
    box.setSelectionRange(old.selectionStart, old.selectionEnd);
  }, [old, hadFocus]);
}
