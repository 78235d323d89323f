import { Building, Car, type IconNode, KeyRound, Store, Van } from "lucide";
import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { post } from "../../api.ts";
import { Failure } from "../../components/Failure.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Screen } from "../../components/Screen.tsx";
import { useAction } from "../../components/useAction.ts";
import type { StarterName } from "../../generated.ts";
import { useOverview } from "../../store/index.ts";
import { useFetched } from "../../store/useFetched.ts";
import { Restore } from "../moving/Restore.tsx";
import { Details } from "./Details.tsx";

const STARTERS: { id: StarterName; icon: IconNode; name: string; text: string }[] = [
  { id: "sole-trader", icon: Van, name: "Just me and a van", text: "One mobile number, set hours and a few towns." },
  {
    id: "auto",
    icon: Car,
    name: "An auto locksmith",
    text: "Cars and vans, priced by the job, with no call-out rate.",
  },
  { id: "shop", icon: KeyRound, name: "One shop", text: "A counter and booked visits, with no emergency service." },
  { id: "branches", icon: Store, name: "A firm with shops", text: "Each branch has its own number and hours." },
  {
    id: "sample",
    icon: Building,
    name: "The large sample",
    text: "A national firm that never closes, with 30 services and 30 articles. There is more to rewrite.",
  },
];

function Choose(): ReactNode {
  const { run, isBusy, error } = useAction();
  const choose = (starter: StarterName): unknown => run(() => post("starter", { starter }));
  return (
    <Screen title="Start your site">
      <div className="job">
        <p>Which is closest to your firm? You get a whole site to make your own, and can change all of it later.</p>
        <div className="stack">
          {STARTERS.map(({ id, icon, name, text }) => (
            <button key={id} type="button" className="card job-choice" disabled={isBusy} onClick={() => choose(id)}>
              <Icon icon={icon} />
              <strong>{name}</strong>
              <span className="hint">{text}</span>
            </button>
          ))}
        </div>
        <p role="status">{isBusy && "Making your site…"}</p>
        <Failure message={error} />
        <Restore />
      </div>
    </Screen>
  );
}

function Unfinished(): ReactNode {
  const madeUp = useFetched("details", {});
  if (madeUp.data?.length === 0) return <Navigate to="/start/samples" replace />;
  return <Details madeUp={madeUp} />;
}

/** Picks up at the first step that is still to do. */
export function Start(): ReactNode {
  return useOverview().needsStarter ? <Choose /> : <Unfinished />;
}
