import { CAUSE_MARKER } from "../generated.ts";
import { escapeHtml } from "../head/escape.ts";
import { closing, opening, type Shell } from "./document.ts";

/**
 * The page for when nothing can be rendered. It is made once at start-up, without React,
 * and src/http/failure.rs puts the cause in place of the marker.
 */
export function troublePage(shell: Shell): string {
  const { name, phone } = shell.site.firm;
  const head = { title: `Sorry | ${name}`, tagsHtml: '<meta name="robots" content="noindex">' };
  const main =
    '<main class="trouble night"><div class="wrap stack">' +
    `<p class="eyebrow">${escapeHtml(name)}</p><h1>Sorry, we can't show this page</h1>` +
    '<p class="lead">' +
    `${CAUSE_MARKER} If you need a locksmith, please ring us.</p>` +
    `<p class="actions"><a class="button call" href="tel:${phone.international}">Call ${phone.display}</a>` +
    '<a class="button" href="/">Return to Home</a></p></div></main>';
  return opening(shell, head) + main + closing(shell, null);
}
