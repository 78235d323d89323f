import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { Preview } from "../components/Preview.tsx";
import { Screen } from "../components/Screen.tsx";
import { SETTINGS } from "../generated.ts";

export function WholePreview(): ReactNode {
  const [query] = useSearchParams();
  return (
    <Screen title="Your site">
      <Preview file={query.get("file") ?? SETTINGS} />
    </Screen>
  );
}
