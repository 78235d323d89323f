import type { ReactNode } from "react";
import { Points } from "../../components/Points.tsx";
import type { Titled } from "../sections.server.ts";
import type { Data } from "./loader.server.ts";
import "./Badges.css";

export function Badges({ badges }: Titled<Data>): ReactNode {
  return (
    <div className="badges wrap">
      <Points points={badges} />
    </div>
  );
}
