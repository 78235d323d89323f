import type { ReactNode } from "react";
import { Navigate, useLocation, useRoutes } from "react-router-dom";
import { Button } from "./components/Button.tsx";
import { Notice } from "./components/Notice.tsx";
import { routes } from "./routes.tsx";
import { catchUp } from "./store/documents.ts";
import { useStore } from "./store/state.ts";

export function App(): ReactNode {
  const needsStarter = useStore((state) => state.overview?.needsStarter);
  const hasEnded = useStore((state) => state.connection === "ended");
  const failure = useStore((state) => state.failure);
  const { pathname } = useLocation();
  const screen = useRoutes(routes);

  if (hasEnded) {
    return (
      <Notice title="Your access has ended">
        <p>Open the editor with its newest link to carry on.</p>
        <p>
          Any changes that were not yet saved are kept on this device, and will be saved when you are back in at{" "}
          {location.host}. If the newest link has another address, you will need to make them again.
        </p>
      </Notice>
    );
  }
  if (needsStarter !== undefined)
    return needsStarter && pathname !== "/start" ? <Navigate to="/start" replace /> : screen;
  if (!failure) {
    return (
      <main className="notice-page hint">
        <p role="status">Opening your site…</p>
      </main>
    );
  }
  return (
    <Notice title="The editor could not open">
      <p>{failure}</p>
      <Button label="Try again" look="primary" onClick={catchUp} />
    </Notice>
  );
}
