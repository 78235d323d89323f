import { LayoutList } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useLocation, useNavigate, useSearchParams } from "react-router-dom";
import { Icon } from "../components/Icon.tsx";
import { asList } from "../forms/shape.ts";
import { editLink, fromField, toField } from "../paths.ts";
import { useDocument, useOverview } from "../store/index.ts";
import { FIELD, hasSections } from "./kinds.ts";
import { elementsOf, placesOf, useDraftPage } from "./shown.ts";
import "./sections.css";

const CONTROLS = "a, button, input, select, textarea, label, summary";
const OUTLINE = { outline: "3px dashed #2b7de9", outlineOffset: "-5px", cursor: "pointer" };

interface Props {
  /** The preview's own. */
  shown: Document;
  onLeave?: (() => void) | undefined;
}

/** Leads from the page in the preview to its sections' forms, whichever page that has become. */
export function TapToEdit(props: Props): ReactNode {
  const { shown } = props;
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const look = (): void => setAddress(new URL(shown.URL).pathname);
    // A link inside the preview changes the page with no load.
    const observer = new MutationObserver(look);
    observer.observe(shown, { childList: true, subtree: true });
    look();
    return () => observer.disconnect();
  }, [shown]);
  const entry = useOverview().entries.find((it) => hasSections(it.kind) && it.address === address);
  return entry && <OfPage key={entry.file} file={entry.file} {...props} />;
}

function OfPage({ file, shown, onLeave }: Props & { file: string }): ReactNode {
  const [{ entries }, { page }] = [useOverview(), useDraftPage(file)];
  const listed = asList(useDocument(file)?.value[FIELD]);
  const places = page ? placesOf(page, listed, entries) : [];
  const [navigate, [query], visit] = [useNavigate(), useSearchParams(), useLocation().key];

  useEffect(() => {
    if (!page) return;
    const sectionAt = ({ target }: Event): { element: Element; place: number } | undefined => {
      // The frame has its own `Element`, so `instanceof` cannot tell.
      const inner = target as Element;
      if (inner.closest?.(CONTROLS) !== null) return undefined;
      const all = elementsOf(page, shown).map((element, at) => ({ element, place: places[at] ?? -1 }));
      return all.find(({ element, place }) => place >= 0 && element.contains(inner));
    };
    const open = (event: Event): void => {
      const section = sectionAt(event);
      if (!section || shown.getSelection()?.isCollapsed === false) return;
      onLeave?.();
      void navigate(editLink(file, toField([FIELD, section.place])));
    };
    // An animation styles an element without changing it, and the page's policy allows that.
    let outline: Animation | undefined;
    const unmark = (): void => outline?.cancel();
    const mark = (event: PointerEvent): void => {
      unmark();
      if (event.pointerType === "mouse") outline = sectionAt(event)?.element.animate(OUTLINE, { fill: "forwards" });
    };
    shown.addEventListener("click", open);
    shown.addEventListener("pointerover", mark);
    shown.addEventListener("pointerout", unmark);
    return () => {
      unmark();
      shown.removeEventListener("click", open);
      shown.removeEventListener("pointerover", mark);
      shown.removeEventListener("pointerout", unmark);
    };
  });

  // The form comes with a fresh preview, which should show the section that was tapped.
  const scrolledAt = useRef("");
  useEffect(() => {
    if (!page || scrolledAt.current === visit) return;
    scrolledAt.current = visit;
    const [field, place] = query.get("file") === file ? fromField(query.get("field") ?? "") : [];
    const element = field === FIELD ? elementsOf(page, shown)[places.indexOf(Number(place))] : undefined;
    const top = (element?.getBoundingClientRect().top ?? 0) - (shown.querySelector("header")?.offsetHeight ?? 0);
    if (element) shown.defaultView?.scrollBy({ top, behavior: "instant" });
  });

  return (
    <>
      <span>{places.length > 0 && "Tap a section to change it."}</span>
      <Link className="button quiet" to={editLink(file, FIELD)} onClick={() => onLeave?.()}>
        <Icon icon={LayoutList} />
        All sections
      </Link>
    </>
  );
}
