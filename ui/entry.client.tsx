import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { Navigator } from "./browser/Navigator.tsx";
import { pageStore } from "./browser/page-store.ts";
import { reloadOnce } from "./browser/reload-once.ts";
import { BOOT_ID, type Boot, PAGE_CSS_ID, STYLES_ID } from "./page.ts";
import { ErrorBoundary } from "./root.tsx";
import { loadView } from "./views.ts";

const root = document.getElementById("root");
const json = document.getElementById(BOOT_ID)?.textContent;

if (root && json) {
  const boot: Boot = JSON.parse(json);
  boot.page.art = root.querySelector("[data-art]")?.innerHTML;
  boot.page.css = document.getElementById(PAGE_CSS_ID)?.textContent ?? undefined;
  // Outside React's root, the styles outlast whatever it renders.
  root.before(...root.querySelectorAll(`:scope > #${STYLES_ID}`));
  // Read before React starts: if even this is missing, the server's HTML stays as it is.
  const { display, international, charge } = boot.site.firm.phone;
  const app = (
    <ErrorBoundary phone={{ display, international, charge }} onError={reloadOnce}>
      {/* Without transitions, Back renders at once, in time for the browser to restore the scroll position. */}
      <BrowserRouter useTransitions={false}>
        <Navigator boot={boot} pages={pageStore(boot)} />
      </BrowserRouter>
    </ErrorBoundary>
  );
  // As a transition, hydration yields to taps instead of blocking a slow phone.
  loadView(boot.page.view).then(() => startTransition(() => void hydrateRoot(root, app)));
}
