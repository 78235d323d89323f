import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { Picture } from "./Picture.tsx";

export function Logo(): ReactNode {
  const { firm, brand } = useScreen().site;
  return (
    <a className={brand.wordmark ? "logo wordmark" : "logo"} href="/">
      <Picture image={brand.wordmark ? { ...brand.wordmark, alt: firm.name } : brand.logo} sizes="13rem" isEager />
      {!brand.wordmark && firm.name}
    </a>
  );
}
