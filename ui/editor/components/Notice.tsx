import type { ReactNode } from "react";

/** A whole page, for when no screen can be shown. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="notice-page stack">
      <title>{`${title} – Site editor`}</title>
      <h1 tabIndex={-1} ref={focus}>
        {title}
      </h1>
      {children}
    </main>
  );
}

function focus(heading: HTMLElement | null): void {
  heading?.focus();
}
