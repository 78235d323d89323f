import type { ReactNode } from "react";
import { Staff } from "../../components/Staff.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Team(data: Titled<Data>): ReactNode {
  return <Staff {...data} />;
}
