/** Sent to the document when the app has shown another page without a page load. */
export const PAGE_SHOWN = "pageshown";
