import "./styles/index.css";
import type { ReactNode } from "react";
import { Layout } from "./root.tsx";
import { type Screen, ScreenContext } from "./screen.ts";
import { componentOf } from "./views.ts";

/** The whole page, inside `StaticRouter` in V8 and `BrowserRouter` in the browser. */
export function App({ screen, styles }: { screen: Screen; styles?: ReactNode }): ReactNode {
  const Content = componentOf(screen.page.view);
  return (
    <ScreenContext value={screen}>
      <Layout styles={styles}>
        <Content />
      </Layout>
    </ScreenContext>
  );
}
