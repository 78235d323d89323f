import { ChevronLeft, Eye, House } from "lucide";
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Link, useLocation } from "react-router-dom";
import { UnsentPictures } from "../forms/UnsentPictures.tsx";
import { useOverview, useStanding } from "../store/index.ts";
import { Alerts } from "./Alerts.tsx";
import { Button } from "./Button.tsx";
import { Modal } from "./Modal.tsx";
import { Preview } from "./Preview.tsx";
import { SaveState } from "./SaveState.tsx";
import { isWideNow, watchWidth } from "./width.ts";

interface Props {
  title: string;
  /** Where Back leads, if not to the first screen. */
  back?: string;
  /** The file whose page to show, or an address of the site. */
  preview?: string;
  /** Takes the place of the bar's Publish. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Screen({ title, back: above = "/", preview, action, children }: Props): ReactNode {
  const { firm, needsStarter } = useOverview();
  const { waiting, hasUnsent } = useStanding();
  const { pathname, search, state } = useLocation();
  // A link from a list of things to do asks for Back to lead to that list.
  const back: string = state?.back ?? above;
  const isWide = useSyncExternalStore(watchWidth, isWideNow);
  const [isPreviewOpen, setPreviewOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const address = pathname + (new URLSearchParams(search).get("file") ?? "");
  const shown = useRef("");

  useEffect(() => {
    const isNew = shown.current !== address;
    shown.current = address;
    // A form that was opened at one of its fields has focused it already.
    const isAtField = search.includes("field=") && heading.current?.parentElement?.contains(document.activeElement);
    if (!isNew || isAtField) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [address, search]);

  return (
    <div className="screen">
      <title>{`${title} – Site editor`}</title>
      <header className="top night">
        {pathname === "/" || needsStarter ? (
          <b>{firm || "Site editor"}</b>
        ) : (
          <Button label="Back" icon={ChevronLeft} look="quiet" to={back} />
        )}
        {back !== "/" && <Button label="Home" icon={House} look="quiet" to="/" />}
      </header>
      <main className="stack">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
      {preview && isWide && (
        <aside aria-label="Preview">
          <Preview file={preview} />
        </aside>
      )}
      {preview && !isWide && isPreviewOpen && (
        <Modal className="whole-screen" aria-label="Preview" onClose={() => setPreviewOpen(false)}>
          <Preview file={preview} onClose={() => setPreviewOpen(false)} />
        </Modal>
      )}
      {!needsStarter && (
        <footer className="bar">
          <Alerts />
          <UnsentPictures />
          <SaveState />
          {preview && !isWide && <Button label="Preview" icon={Eye} onClick={() => setPreviewOpen(true)} />}
          {action ?? (
            <Link className={waiting || hasUnsent ? "button publish" : "button"} to="/publish">
              Publish
            </Link>
          )}
        </footer>
      )}
    </div>
  );
}
