import type { ReactNode } from "react";
import { Stories } from "../../components/Stories.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";

export function Jobs(data: Titled<Data>): ReactNode {
  return <Stories {...data} />;
}
