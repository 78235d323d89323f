import "./styles/index.css";
import type { ReactNode } from "react";
import { Layout } from "./root.tsx";
import { type Screen, ScreenContext } from "./screen.ts";
import { componentOf } from "./views.ts";

/** The whole page, inside `StaticRouter` in V8 and `BrowserRouter` in the browser. */
export function App({ screen }: { screen: Screen }): ReactNode {
  const Content = componentOf(screen.page.view);
  return (
    <ScreenContext value={screen}>
      <Layout>
        <Content />
      </Layout>
    </ScreenContext>
  );
}
