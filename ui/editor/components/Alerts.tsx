import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { abandon, catchUp } from "../store/documents.ts";
import { useStore } from "../store/state.ts";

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
        <Link className="button" to="/conflicts">
          See both
        </Link>
      </div>
    );
  }
  if (refused) {
    return (
      <div className="alert" role="alert">
        <p>Your last change is not saved. {refused.refusal}</p>
        <button type="button" className="button" onClick={() => abandon(refused.base.file)}>
          Undo it
        </button>
      </div>
    );
  }
  if (!trouble || connection !== "good") return null;
  return (
    <div className="alert" role="alert">
      <p>{trouble}</p>
      <button type="button" className="button" onClick={catchUp}>
        Try again
      </button>
    </div>
  );
}
