import {
  CalendarOff,
  Camera,
  Download,
  Eye,
  Files,
  History,
  type IconNode,
  Images,
  KeyRound,
  ListChecks,
  MapPin,
  Megaphone,
  PenLine,
  PoundSterling,
  Send,
  Star,
  Truck,
} from "lucide";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { counted } from "../../rules/text.ts";
import { Icon } from "../components/Icon.tsx";
import { Screen } from "../components/Screen.tsx";
import { SETTINGS } from "../generated.ts";
import { useOverview } from "../store/index.ts";

interface Way {
  to: string;
  icon: IconNode;
  label: string;
  hint?: string;
}

const JOBS: Way[] = [
  { to: "/jobs/price", icon: PoundSterling, label: "Change a price" },
  { to: "/jobs/holiday", icon: CalendarOff, label: "Close for a holiday" },
  { to: "/jobs/notice", icon: Megaphone, label: "Put up a notice" },
  { to: "/jobs/review", icon: Star, label: "Add a review" },
  { to: "/jobs/photo", icon: Camera, label: "Add a photo" },
  { to: "/jobs/article", icon: PenLine, label: "Write an article" },
  { to: "/jobs/town", icon: MapPin, label: "Add a town" },
];

const OTHERS: Way[] = [
  { to: "/content", icon: Files, label: "All content", hint: "Your details, services, towns and pages" },
  { to: "/pictures", icon: Images, label: "Pictures", hint: "Photos, logos and files for visitors" },
  { to: "/preview", icon: Eye, label: "See your site", hint: "As it will look once you publish" },
  { to: "/history", icon: History, label: "History", hint: "See what changed, and undo it" },
  { to: "/move-in", icon: Truck, label: "Move in", hint: "Bring your old site or your reviews" },
  { to: "/download", icon: Download, label: "Download", hint: "A backup, or the finished site" },
  { to: "/access", icon: KeyRound, label: "Access", hint: "Lost a phone? Change the locks" },
];

export function Home(): ReactNode {
  const { unpublished, isLive, problems } = useOverview();
  const mistakes = problems.filter(({ weight }) => weight === "error").length;
  const waiting: Way[] = [];
  if (unpublished.length || mistakes) {
    const label = unpublished.length
      ? `${counted(unpublished.length, "change")} not yet on your site`
      : "Your site needs attention";
    const hint = mistakes ? `${counted(mistakes, "mistake")} to put right` : "Look over what is new, then publish";
    waiting.push({ to: "/publish", icon: Send, label, hint });
  }
  if (!isLive) {
    waiting.push({
      to: "/checklist",
      icon: ListChecks,
      label: "Go-live checklist",
      hint: "Your site is still a sample. See what is left",
    });
  }
  return (
    <Screen title="What needs doing?" preview={SETTINGS}>
      <ul className="home-jobs">
        {JOBS.map(({ to, icon, label }) => (
          <li key={to}>
            <Link to={to}>
              <Icon icon={icon} />
              {label}
            </Link>
          </li>
        ))}
      </ul>
      {waiting.length > 0 && <Ways ways={waiting} className="rows ways waiting" />}
      <h2>Everything else</h2>
      <Ways ways={OTHERS} className="rows ways" />
    </Screen>
  );
}

function Ways({ ways, className }: { ways: Way[]; className: string }): ReactNode {
  return (
    <ul className={className}>
      {ways.map(({ to, icon, label, hint }) => (
        <li key={to}>
          <Link to={to}>
            <Icon icon={icon} />
            <span>
              <b>{label}</b> <span className="hint">{hint}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
