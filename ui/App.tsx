import type { ComponentType, ReactNode } from "react";
import { EmergencyBanner } from "./components/EmergencyBanner.tsx";
import { Footer } from "./components/Footer.tsx";
import { Header } from "./components/Header.tsx";
import { Icon } from "./components/Icon.tsx";
import { views } from "./pages/index.ts";
import { type Screen, ScreenContext } from "./screen.ts";

export function App({ screen }: { screen: Screen }): ReactNode {
  const { page } = screen;
  // `Page` ties each view's name to its props, but TypeScript cannot follow that through a look-up.
  const View = views[page.view] as ComponentType<typeof page.props>;
  return (
    <ScreenContext value={screen}>
      <Header />
      <main id="main" key={page.path}>
        {page.cityBanner && (
          <p className="city-banner">
            <Icon name="badge-check" />
            {page.cityBanner}
          </p>
        )}
        <View {...page.props} />
        {!page.hidesEmergencyBanner && <EmergencyBanner />}
      </main>
      <Footer />
    </ScreenContext>
  );
}
