import type { ReactNode } from "react";
import { EmergencyBanner } from "../../components/EmergencyBanner.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Emergency({ title }: Titled<Data>): ReactNode {
  return <EmergencyBanner title={title} />;
}
