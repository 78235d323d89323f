import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { Picture } from "./Picture.tsx";

export function Logo(): ReactNode {
  const { firm, brand } = useScreen().site;
  return (
    <a className="logo" href="/">
      <Picture image={brand.logo} isEager />
      {firm.name}
    </a>
  );
}
