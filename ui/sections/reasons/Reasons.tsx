import type { ReactNode } from "react";
import { WhyChoose } from "../../components/Points.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Reasons(data: Titled<Data>): ReactNode {
  return <WhyChoose {...data} />;
}
