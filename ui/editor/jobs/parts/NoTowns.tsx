import type { ReactNode } from "react";
import { Button } from "../../components/Button.tsx";

/** `children` says why one is needed. */
export function NoTowns({ children }: { children: string }): ReactNode {
  return (
    <div className="card stack">
      <p>{children} You have no towns yet.</p>
      <Button label="Add a town" look="primary" to="/jobs/town" />
    </div>
  );
}
