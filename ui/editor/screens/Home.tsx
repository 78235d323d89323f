import {
  CalendarOff,
  Camera,
  Download,
  Eye,
  Files,
  History,
  Images,
  KeyRound,
  ListChecks,
  MapPin,
  Megaphone,
  Palette,
  PenLine,
  PoundSterling,
  Send,
  Signpost,
  Star,
  TriangleAlert,
  Truck,
  Wrench,
} from "lucide";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { counted } from "../../rules/text.ts";
import { Icon } from "../components/Icon.tsx";
import { Screen } from "../components/Screen.tsx";
import { Row, type RowProps } from "../forms/Row.tsx";
import { SETTINGS } from "../generated.ts";
import { useStanding } from "../store/index.ts";
import { RightNow } from "./RightNow.tsx";
import { summaryOf } from "./standing.ts";

const JOBS = [
  { to: "/jobs/price", icon: PoundSterling, name: "Change a price" },
  { to: "/jobs/holiday", icon: CalendarOff, name: "Close for a holiday" },
  { to: "/jobs/notice", icon: Megaphone, name: "Put up a notice" },
  { to: "/jobs/review", icon: Star, name: "Add a review" },
  { to: "/jobs/story", icon: Wrench, name: "Show a job you did" },
  { to: "/jobs/photo", icon: Camera, name: "Add a photo" },
  { to: "/jobs/article", icon: PenLine, name: "Write an article" },
  { to: "/jobs/town", icon: MapPin, name: "Add a town" },
  { to: "/jobs/local-page", icon: Signpost, name: "Write a local page" },
];

const OTHERS: RowProps[] = [
  { to: "/content", icon: Files, name: "All content", about: "Your details, services, towns and pages" },
  { to: "/look", icon: Palette, name: "Look", about: "Your theme, colours and logo" },
  { to: "/pictures", icon: Images, name: "Pictures", about: "Photos, logos and files for visitors" },
  { to: "/preview", icon: Eye, name: "See your site", about: "As it will look once you publish" },
  { to: "/history", icon: History, name: "History", about: "See what changed, and undo it" },
  { to: "/move-in", icon: Truck, name: "Move in", about: "Bring your old site or your reviews" },
  { to: "/download", icon: Download, name: "Download", about: "A backup, or the finished site" },
  { to: "/access", icon: KeyRound, name: "Access", about: "Lost a phone? Change the locks" },
];

const row = (props: RowProps): ReactNode => <Row key={props.to} {...props} />;

export function Home(): ReactNode {
  const standing = useStanding();
  const summary = summaryOf(standing);
  const waiting: RowProps[] = summary ? [{ to: "/publish", icon: Send, ...summary }] : [];
  if (standing.wasDamaged) {
    const about = "It has been set aside, and your published site is unharmed. Check your latest changes";
    waiting.push({ to: "/history", icon: TriangleAlert, name: "Some saved work was damaged", about });
  }
  if (!standing.isSample && standing.faultsOnSite > 0) {
    const name = `${counted(standing.faultsOnSite, "thing")} to put right on your site`;
    waiting.push({ to: "/checklist", icon: ListChecks, name, about: "Found by checking what is published" });
  }
  if (standing.isSample) {
    waiting.push({
      to: "/checklist",
      icon: ListChecks,
      name: "Go-live checklist",
      about: "Your site is still a sample. See what is left",
    });
  }
  return (
    <Screen title="What needs doing?" preview={SETTINGS}>
      <RightNow />
      <ul className="home-jobs">
        {JOBS.map(({ to, icon, name }) => (
          <li key={to}>
            <Link to={to}>
              <Icon icon={icon} />
              {name}
            </Link>
          </li>
        ))}
      </ul>
      {waiting.length > 0 && <ul className="rows waiting">{waiting.map(row)}</ul>}
      <h2>Everything else</h2>
      <ul className="rows">{OTHERS.map(row)}</ul>
    </Screen>
  );
}
