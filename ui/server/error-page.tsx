import { renderToString } from "react-dom/server";
import { LaterStyles } from "../components/Markup.tsx";
import { CAUSE_MARKER } from "../generated.ts";
import { ErrorScreen } from "../root.tsx";
import { closing, opening, type Shell } from "./document.ts";
import { laterStylesHtml } from "./later-styles.ts";

/** The page for when nothing can be rendered. It is made once at start-up, and Rust puts the cause in it. */
export function errorPage(shell: Shell): string {
  const { name, phone } = shell.site.firm;
  const head = { title: `Sorry | ${name}`, tagsHtml: '<meta name="robots" content="noindex">' };
  const body = (
    <>
      <LaterStyles html={laterStylesHtml(shell.styles)} />
      <ErrorScreen phone={phone} cause={CAUSE_MARKER} />
    </>
  );
  return opening(shell, head) + renderToString(body) + closing(shell, null);
}
