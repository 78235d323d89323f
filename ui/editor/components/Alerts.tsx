import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";
import { abandon, catchUp } from "../store/documents.ts";
import { useStore } from "../store/state.ts";
import { Button } from "./Button.tsx";

/** What keeps the owner's work from being opened or saved, and the way out of each. */
export function Alerts(): ReactNode {
  const { documents, unopened, overview, connection, failure } = useStore((state) => state);
  const { pathname } = useLocation();
  const open = Object.values(documents);
  const refused = open.find(({ refusal }) => refusal);
  const trouble = Object.values(unopened).find(Boolean) ?? failure;

  if ((open.some(({ theirs }) => theirs) || overview?.conflicts.length) && pathname !== "/conflicts") {
    return (
      <div className="alert" role="alert">
        <p>Something you changed was also changed somewhere else.</p>
        <Button label="See both" to="/conflicts" />
      </div>
    );
  }
  if (refused) {
    return (
      <div className="alert" role="alert">
        <p>Your last change is not saved. {refused.refusal}</p>
        <Button label="Undo it" onClick={() => abandon(refused.base.file)} />
      </div>
    );
  }
  if (!trouble || connection !== "good") return null;
  return (
    <div className="alert" role="alert">
      <p>{trouble}</p>
      <Button label="Try again" onClick={catchUp} />
    </div>
  );
}
