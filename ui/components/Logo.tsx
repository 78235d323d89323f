import type { ReactNode } from "react";
import { useScreen } from "../screen.ts";
import { Picture } from "./Picture.tsx";

/** In letters. A longer name would take more than two lines at the usual size. */
const LONG_NAME = 32;

export function Logo(): ReactNode {
  const { firm, brand } = useScreen().site;
  return (
    <a className={brand.wordmark ? "logo wordmark" : firm.name.length > LONG_NAME ? "logo long" : "logo"} href="/">
      <Picture image={brand.wordmark ? { ...brand.wordmark, alt: firm.name } : brand.logo} sizes="13rem" isEager />
      {!brand.wordmark && firm.name}
    </a>
  );
}
