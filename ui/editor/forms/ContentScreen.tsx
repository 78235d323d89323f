import { Images } from "lucide";
import type { ReactNode } from "react";
import { Screen } from "../components/Screen.tsx";
import { editLink } from "../paths.ts";
import { useOverview } from "../store/index.ts";
import { KINDS } from "./kinds.ts";
import { Row } from "./Row.tsx";

export function ContentScreen(): ReactNode {
  const { entries, problems } = useOverview();
  const troubled = new Set(problems.map(({ file }) => file));
  return (
    <Screen title="Everything on your site">
      <ul className="rows">
        {KINDS.map(({ kind, one, ...words }) => {
          const files = entries.filter((entry) => entry.kind === kind).map(({ file }) => file);
          const to = one ? `/list/${kind}` : files[0] && editLink(files[0]);
          return to && <Row key={kind} to={to} {...words} hasProblem={files.some((file) => troubled.has(file))} />;
        })}
        <Row to="/pictures" name="Pictures and downloads" about="Photos, logos and price lists" icon={Images} />
      </ul>
    </Screen>
  );
}
