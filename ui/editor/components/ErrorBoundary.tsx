import { Component, type ReactNode } from "react";
import { messageOf } from "../store/request.ts";
import { Notice } from "./Notice.tsx";

export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Notice title="Something went wrong">
        <p>This screen could not be shown. Your changes are kept, and your site is as it was.</p>
        <p className="hint">{this.state.message}</p>
        <a className="button primary" href="/_editor/">
          Go to the first screen
        </a>
      </Notice>
    );
  }
}
