// What surrounds every page: the layout, and the error boundary.

import { Component, type ReactNode } from "react";
import { EmergencyBanner } from "./components/EmergencyBanner.tsx";
import { Footer } from "./components/Footer.tsx";
import { Header } from "./components/Header.tsx";
import { Icon } from "./components/Icon.tsx";
import { Notices } from "./components/Notices.tsx";
import { Charge } from "./components/PhoneLink.tsx";
import type { Phone } from "./generated.ts";
import { useScreen } from "./screen.ts";

/** `styles` follow the header, so that the phone number need not wait for them. */
export function Layout({ styles, children }: { styles?: ReactNode; children: ReactNode }): ReactNode {
  const { page } = useScreen();
  return (
    <>
      <Header />
      {styles}
      <Notices />
      <main id="main" key={page.path}>
        {page.cityBanner && (
          <p className="city-banner">
            <Icon name="badge-check" />
            {page.cityBanner}
          </p>
        )}
        {children}
        {!page.hidesEmergencyBanner && <EmergencyBanner />}
      </main>
      <Footer />
    </>
  );
}

interface BoundaryProps {
  phone: Phone;
  onError(): void;
  children: ReactNode;
}

/** Without a boundary, React answers an error with a blank page. On the server, Rust sends the error page instead. */
export class ErrorBoundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  componentDidCatch(): void {
    this.props.onError();
  }

  render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <ErrorScreen phone={this.props.phone} cause="Something went wrong on our side." />;
  }
}

/** It depends on nothing but its props, as anything else may be what has failed. */
export function ErrorScreen({ phone, cause }: { phone: Phone; cause: string }): ReactNode {
  return (
    <main className="error-page night">
      <div className="wrap stack">
        <h1>Sorry, we can't show this page</h1>
        <p className="lead">{`${cause} If you need us, please ring.`}</p>
        <p className="actions">
          <a className="button call" href={`tel:${phone.international}`}>
            Call <b>{phone.display}</b>
          </a>
          <a className="button" href="/">
            Return to Home
          </a>
        </p>
        <Charge phone={phone} />
      </div>
    </main>
  );
}
