import "./browser/skip-load-traces.ts";
import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { Navigator } from "./browser/Navigator.tsx";
import { pageStore } from "./browser/page-store.ts";
import { BOOT_ID, type Boot } from "./page.ts";

const root = document.getElementById("root");
const json = document.getElementById(BOOT_ID)?.textContent;

if (root && json) {
  const boot: Boot = JSON.parse(json);
  const app = (
    // Without transitions, Back renders at once, in time for the browser to restore the scroll position.
    <BrowserRouter useTransitions={false}>
      <Navigator boot={boot} pages={pageStore(boot)} />
    </BrowserRouter>
  );
  // In its own task and as a transition, hydration yields to taps instead of blocking a slow phone.
  setTimeout(() => startTransition(() => void hydrateRoot(root, app)));
}
