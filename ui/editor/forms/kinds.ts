import {
  BookOpen,
  CircleHelp,
  FileText,
  FolderOpen,
  type IconNode,
  MapPin,
  Signpost,
  Star,
  Store,
  Type,
  Wrench,
} from "lucide";
import type { Kind } from "../generated.ts";

export interface KindWords {
  kind: Kind;
  name: string;
  about: string;
  icon: IconNode;
  /** Only a kind with a page for each document has a singular. */
  one?: string;
}

export const KINDS: KindWords[] = [
  { kind: "settings", name: "Your firm", about: "Numbers, hours, prices and more", icon: Store },
  { kind: "wording", name: "Home page and menus", about: "The headline and shared words", icon: Type },
  { kind: "service", name: "Services", about: "The work that you do", icon: Wrench, one: "service" },
  { kind: "city", name: "Towns", about: "The places that you cover", icon: MapPin, one: "town" },
  { kind: "article", name: "Articles", about: "Advice and news", icon: BookOpen, one: "article" },
  { kind: "page", name: "Other pages", about: "Such as About, Gallery and Terms", icon: FileText, one: "page" },
  { kind: "reviews", name: "Reviews", about: "What customers have said", icon: Star },
  { kind: "faqs", name: "Common questions", about: "Shown with your reviews", icon: CircleHelp },
  { kind: "categories", name: "Categories", about: "How services and articles are grouped", icon: FolderOpen },
  { kind: "redirects", name: "Old web addresses", about: "Where each one now leads", icon: Signpost },
];

export const wordsFor = (kind: string | undefined): KindWords | undefined => KINDS.find((words) => words.kind === kind);
