import "./styles/index.css";
import type { ReactNode } from "react";
import { useRoutes } from "react-router-dom";
import { Layout } from "./root.tsx";
import { routes } from "./routes.tsx";
import { type Screen, ScreenContext } from "./screen.ts";

/** The whole page, inside `StaticRouter` in V8 and `BrowserRouter` in the browser. */
export function App({ screen }: { screen: Screen }): ReactNode {
  // The data's own path, since the address bar may be ahead of it, or spell it as a static host does.
  const page = useRoutes(routes, screen.page.path);
  return (
    <ScreenContext value={screen}>
      <Layout>{page}</Layout>
    </ScreenContext>
  );
}
