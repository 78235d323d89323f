import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { Navigator } from "./browser/Navigator.tsx";
import { pageStore } from "./browser/page-store.ts";
import { reloadOnce } from "./browser/reload-once.ts";
import { LaterStyles } from "./components/Markup.tsx";
import { BOOT_ID, type Boot, PAGE_CSS_ID, STYLES_ID } from "./page.ts";
import { ErrorBoundary } from "./root.tsx";
import { loadView } from "./views.ts";

const root = document.getElementById("root");
const json = document.getElementById(BOOT_ID)?.textContent;

if (root && json) {
  const boot: Boot = JSON.parse(json);
  boot.page.art = root.querySelector("[data-art]")?.innerHTML;
  boot.page.css = document.getElementById(PAGE_CSS_ID)?.textContent ?? undefined;
  const sheets = document.getElementById(STYLES_ID);
  // As the server wrote them, so that React leaves them be. Moving them would have the whole page styled again.
  const styles = <LaterStyles html={sheets?.innerHTML ?? ""} />;
  const onError = (): void => {
    // The error screen has replaced them, along with the rest.
    if (sheets) root.before(sheets);
    reloadOnce();
  };
  // Read before React starts: if even this is missing, the server's HTML stays as it is.
  const { display, international, charge } = boot.site.firm.phone;
  const app = (
    <ErrorBoundary phone={{ display, international, charge }} onError={onError}>
      {/* Without transitions, Back renders at once, in time for the browser to restore the scroll position. */}
      <BrowserRouter useTransitions={false}>
        <Navigator boot={boot} pages={pageStore(boot)} styles={styles} />
      </BrowserRouter>
    </ErrorBoundary>
  );
  // As a transition, hydration yields to taps instead of blocking a slow phone.
  loadView(boot.page.view).then(() => startTransition(() => void hydrateRoot(root, app)));
}
