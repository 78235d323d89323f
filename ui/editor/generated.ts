// Generated from the Rust source by `npm run types`. Do not edit.

export const SETTINGS = "site.toml";
export const WORDING = "wording.toml";
export const CATEGORIES = "categories.toml";
export const REVIEWS = "reviews.csv";
export const GALLERY = "pages/gallery.md";

export const UPLOAD_FOLDERS = {"images":"images/","files":"files/"};

export const UPLOAD_LIMITS_MB = {"images":80,"files":200,"import":2000};

export const BORDER_DISTRICTS = ["CA6", "DG14", "DG16", "TD5", "TD8", "TD9", "TD12", "TD14", "TD15"];

export const SCOTTISH_AREAS = ["AB", "DD", "DG", "EH", "FK", "G", "HS", "IV", "KA", "KW", "KY", "ML", "PA", "PH", "TD", "ZE"];

export const BERWICK = "TD15";

export const REPEATABLE_SECTIONS = ["services","prices","questions","text","call"];

export type Json = string | number | boolean | null | Json[] | Fields;

export type Fields = { [name: string]: Json | undefined };

export type Routes = {
  download: {
    "picture": { request: Named, answer: Binary },
    "download": { request: OfParcel, answer: Binary },
  },
  get: {
    "overview": { request: Empty, answer: Overview },
    "checklist": { request: Empty, answer: Array<Problem> },
    "schemas": { request: Empty, answer: Schemas },
    "document": { request: OfFile, answer: Document },
    "uses": { request: OfItem, answer: Array<Use> },
    "changes": { request: Empty, answer: Array<Change> },
    "conflicts": { request: Empty, answer: Array<Conflict> },
    "history": { request: Empty, answer: Array<Step> },
    "step": { request: OfStep, answer: Array<Change> },
    "right-now": { request: Empty, answer: Availability },
    "leftovers": { request: Empty, answer: Array<Leftover> },
    "details": { request: Empty, answer: Array<string> },
    "import/todos": { request: Empty, answer: Array<Todo> },
  },
  post: {
    "edit": { request: Edited, answer: Saved },
    "confirm": { request: Question, answer: Empty },
    "mend": { request: Mend, answer: Empty },
    "rescue": { request: Orphan, answer: Empty },
    "create": { request: NewPage, answer: OfFile },
    "rename": { request: NewAddress, answer: OfFile },
    "delete": { request: OfFile, answer: Empty },
    "resolve": { request: Resolution, answer: Empty },
    "later": { request: Postponement, answer: Empty },
    "publish": { request: OfRevision, answer: Empty },
    "discard": { request: OfChangeOrAll, answer: Empty },
    "undo": { request: Undo, answer: Undone },
    "right-now/change": { request: NewAvailability, answer: Availability },
    "starter": { request: NewSite, answer: Empty },
    "leftovers/clear": { request: OfExamples, answer: Empty },
    "import/plan": { request: OfParcel, answer: Report },
    "import/accept": { request: Acceptance, answer: Empty },
    "import/tick": { request: Tick, answer: Array<Todo> },
    "restore/plan": { request: OfParcel, answer: Restoration },
    "restore/accept": { request: Acceptance, answer: Empty },
    "cancel": { request: OfParcel, answer: Empty },
    "pack/site": { request: Empty, answer: Packed },
    "pack/backup": { request: Empty, answer: Packed },
    "pass": { request: Empty, answer: Pass },
    "revoke": { request: Pass | null, answer: Link },
  },
  upload: {
    "upload": { request: NewFile, answer: Named },
    "import/upload": { request: ImportFile, answer: OfParcel },
    "restore/upload": { request: Empty, answer: OfParcel },
  },
};

export type Acceptance = { id: string, shown: string, };

export type Action = "added" | "changed" | "deleted" | "moved" | "readdressed";

export type Availability = { now: number, 
/**
 * What the owner has asked for. The public site may not have it yet.
 */
state: RightNow, changedAt: number, 
/**
 * Where the public site says what it has, unless its address is unknown or an example.
 */
checkUrl: string | null, 
/**
 * As published. There are none while `site.toml` cannot be read.
 */
hours: Hours | null, notices: Array<Notice>, 
/**
 * With any lateness added.
 */
responseTime: string | null, 
/**
 * Whether any page promises one, which running late would lengthen.
 */
hasArrivalTime: boolean, hasShop: boolean, };

export type AvailabilityChange = { "closeUntil": number } | "reopen" | { "late": Late } | "onTime";

export type Binary = Blob;

export type Cause = "device" | "disk" | "undo" | "deleted";

export type Change = { id: string, 
/**
 * Such as "Weekend rate £90 to £100".
 */
title: string, 
/**
 * Of the change as a whole.
 */
action: Action, parts: Array<Part>, 
/**
 * How many further parts there are, which are too many to show.
 */
more: number, isPostponed: boolean, 
/**
 * Where it can be edited.
 */
file: string | null, field: string, };

export type Choice = { value: string, label: string, };

export type Closure = { dates: Dates, 
/**
 * The minute of the first day at which it starts, unless that is midnight.
 */
starts?: number, 
/**
 * The minute of the last day at which it ends, unless it takes the rest of that day's hours.
 */
ends?: number, 
/**
 * The date's own hours, in place of the usual ones.
 */
open?: Array<Span>, 
/**
 * Its line beside the opening hours.
 */
label: string, 
/**
 * Shown on every page, from `noticeDays` before the closure to its end.
 */
notice: string, noticeDays: number, };

export type Conflict = { cause: Cause, 
/**
 * From what the draft has to the other version.
 */
change: Change, };

export type Dates = { from: string | null, to: string | null, };

export type Document = { 
/**
 * Where it is now, which may not be where it was asked for.
 */
file: string, kind: Kind, value: Fields, };

export type Edit = { 
/**
 * The keys that lead to the field, or to the item's list.
 */
path: Array<string>, isItem?: boolean, before?: Json, after?: Json, 
/**
 * Where the item stood, which only tells apart two that are alike. For a field that holds
 * part of a long list, where that part starts.
 */
index: number, 
/**
 * Where a new or moved item goes: 1.5 is between the second and the third.
 */
place?: number, };

export type Edited = { edits: { [key in string]?: Array<Edit> }, };

export type Empty = Record<string, never>;

export type Entry = { file: string, kind: Kind, title: string, 
/**
 * A town's name, as it was typed.
 */
town: string | null, 
/**
 * Its own page, or the page that shows it best.
 */
address: string, 
/**
 * It has `draft = true`.
 */
isHidden: boolean, };

export type Example = "reviews" | "drawings" | "logo" | "reviewLink" | "claims" | "staff" | "stories" | "lines" | "finding" | "priceList" | "towns" | "shops" | "shopWords";

export type Fact = { name: string, label: string, value: string, };

export type HostNote = { text: string, 
/**
 * The addresses or files that it is true of.
 */
items: Array<string>, };

export type Hours = { emergency: string, 
/**
 * Unknown when the hours are free text that does not plainly mean always open.
 */
week: Week | null, 
/**
 * Set when visits have hours of their own.
 */
visits?: Week, closures: Array<Closure>, 
/**
 * Set while the owner cannot take calls.
 */
pause?: Pause, region: Region, extraBankHolidays: Array<string>, office: OfficeHours | null, weekends: string | null, };

export type ImportFile = { part: ImportPart, 
/**
 * Of the export that these are the pictures for.
 */
id?: string, name: string, };

export type ImportPart = "export" | "uploads";

export type Item = { 
/**
 * In the singular.
 */
kind: string, name: string, outcome: Outcome, };

export type Kind = "settings" | "wording" | "categories" | "faqs" | "reviews" | "redirects" | "service" | "city" | "article" | "page";

export type Late = { 
/**
 * Added to every arrival time.
 */
minutes: number, until: number, };

export type Leftover = { example: Example, 
/**
 * One for each review, town, shop and so on. It is empty where the thing has no name.
 */
names: Array<string>, 
/**
 * The owner has others of the sort, which stay.
 */
hasOwn: boolean, 
/**
 * The name and postcode district of the town that takes the examples' place.
 */
replacement: [string, string] | null, };

export type Link = { link: string, };

export type Mend = { 
/**
 * For its button, such as "Change it to £85".
 */
label: string, file: string, field: string, 
/**
 * A digest of the field's text when the fault was found.
 */
seen: string, remedy: Remedy, };

export type Moment = { date: string, 
/**
 * After midnight.
 */
minute: number, };

export type Named = { name: string, };

export type NewAddress = { file: string, suburb?: Suburb, slug: string, };

export type NewAvailability = { 
/**
 * When the owner tapped, so that a request which was held up on its way does nothing.
 */
askedAt: number, change: AvailabilityChange, };

export type NewFile = { to: UploadFolder, name: string, };

export type NewPage = { kind: Kind, title: string, value: Fields, 
/**
 * What a tab calls its file until it knows, which later requests may use too.
 */
alias: string | null, 
/**
 * What comes with it, such as a link in the menu.
 */
edits: { [key in string]?: Array<Edit> }, };

export type NewSite = { starter: StarterName, };

export type Note = { about: string, text: string, };

export type Notice = { dates: Dates, text: string, };

export type Obstacle = "conflict" | "mistakes" | "checklist";

export type OfChangeOrAll = { change?: string, 
/**
 * The one whose changes the owner was shown.
 */
revision?: string, };

export type OfExamples = { examples: Array<Example>, };

export type OfFile = { file: string, };

export type OfItem = { file: string, 
/**
 * Such as `prices.job[1]`. Empty for the file as a whole.
 */
field: string, };

export type OfParcel = { id: string, };

export type OfRevision = { revision: string, };

export type OfStep = { id: string, };

export type OfficeHours = { days: string, times: string, };

export type Orphan = { file: string, value: Fields, };

export type Outcome = { "result": "imported" } | { "result": "draft", why: string, } | { "result": "alreadyHere" } | { "result": "leftOut", why: string, };

export type Overview = { 
/**
 * Changes whenever the draft or the folder does.
 */
revision: string, needsStarter: boolean, firm: string, baseUrl: string, isLive: boolean, 
/**
 * In the UK, as `2027-03-04`.
 */
today: string, entries: Array<Entry>, 
/**
 * Names inside `images/`.
 */
pictures: Array<string>, 
/**
 * Names inside `files/`.
 */
downloads: Array<string>, problems: Array<Problem>, 
/**
 * Postponed work that the preview does without, because it has a mistake.
 */
leftOut: Array<string>, 
/**
 * The files that differ from what is published.
 */
unpublished: Array<string>, 
/**
 * The documents that postponed changes touch.
 */
later: Array<string>, standing: Standing, 
/**
 * Each placeholder's name, what to call it, and what it says now.
 */
facts: Array<Fact>, 
/**
 * What a field with `x-choices` may hold, by that name.
 */
choices: { [key in string]?: Array<Choice> }, 
/**
 * The usual words of each phrase that this firm's site says, with their placeholders.
 */
phrases: { [key in string]?: string }, };

export type Packed = { id: string, notes: Array<HostNote>, };

export type Part = { file: string, kind: Kind | null, 
/**
 * The file's.
 */
title: string, action: Action, 
/**
 * An address, or a document that holds only this part. A picture or download has neither.
 */
before: Json, after: Json, };

export type Pass = { pass: string, };

export type Pause = { time: number, until: Moment, };

export type Postponement = { change: string, isPostponed: boolean, };

export type Problem = { file: string, 
/**
 * Such as `prices.job[1].amount`, `row[0].date` or `body`. Empty for the file as a whole.
 */
field: string, 
/**
 * Such as "Prices, Lock change".
 */
place: string, 
/**
 * The parts of `place`, outermost first.
 */
trail: Array<string>, message: string, weight: Weight, mend?: Mend, question?: Question, };

export type Question = { says: string, despite: string, };

export type Refusal = { message: string, };

export type Region = "england-and-wales" | "scotland" | "northern-ireland";

export type Remedy = { "replace": { start: number, end: number, text: string, } } | "takeOut" | { "bringBack": { picture: string, } };

export type Report = { 
/**
 * Changes whenever the report, or a file that it is of, does.
 */
shown: string, format: string, hasReviews: boolean, items: Array<Item>, 
/**
 * The most pressing come first.
 */
notes: Array<Note>, };

export type Resolution = { id: string, 
/**
 * The other version, in place of the draft's.
 */
takesOther: boolean, };

export type Restoration = { 
/**
 * Changes whenever what it would do does.
 */
shown: string, 
/**
 * The firm's name in the backup, if that is not this site's.
 */
otherFirm: string | null, added: Array<string>, changed: Array<string>, removed: Array<string>, 
/**
 * Those of them that hold work which is not published.
 */
unpublished: Array<string>, };

export type RightNow = { closedUntil: number | null, late: Late | null, };

export type Saved = { was: string, revision: string, };

export type Schemas = Record<Kind, import('./schema.ts').Schema>;

export type Span = { start: number, end: number, };

export type Standing = { 
/**
 * What is published, whatever the draft says.
 */
isLive: boolean, 
/**
 * While the published settings cannot be read, it is neither.
 */
isSample: boolean, 
/**
 * Publishing would take a live site back to that.
 */
becomesSample: boolean, 
/**
 * Part of the draft or history has been set aside.
 */
wasDamaged: boolean, 
/**
 * How many changes publishing would take.
 */
waiting: number, postponed: number, conflicts: number, 
/**
 * Why it would be refused.
 */
obstacle: Obstacle | null, 
/**
 * What stops it.
 */
mistakes: Array<Problem>, 
/**
 * Some of those would go if the postponed changes came too.
 */
needsPostponed: boolean, 
/**
 * What else it would bring, in whichever file, that the published site is free of.
 */
findings: Array<Problem>, 
/**
 * How many things fail `check` on the published site.
 */
faultsOnSite: number, 
/**
 * The revision that was last published, for a tab that never got its answer.
 */
published: string | null, };

export type StarterName = "sole-trader" | "branches" | "auto" | "shop" | "sample";

export type Step = { id: string, 
/**
 * In the UK, as `2027-03-04T09:15:00`.
 */
time: string, wasDiscarded: boolean, titles: Array<string>, };

export type Suburb = { index: number, name: string, };

export type Tick = { ids: Array<string>, isDone: boolean, };

export type Todo = { id: string, about: string, text: string, 
/**
 * The file of the site that it is about.
 */
file: string | null, isDone: boolean, };

export type Undo = { 
/**
 * The step's.
 */
id: string, 
/**
 * One of its changes, if not all.
 */
change?: string, };

export type Undone = { hasChanged: boolean, 
/**
 * Part of it has changed since, and waits as a conflict.
 */
asks: boolean, };

export type UploadFolder = "images" | "files";

export type Use = { file: string, field: string, place: string, 
/**
 * Its title is in the words there, which nothing else ties to it.
 */
isMention: boolean, 
/**
 * It is the only service of a section, which deleting it hides.
 */
hidesSection: boolean, };

export type Week = { 
/**
 * Seven, from Monday.
 */
days: Array<Array<Span>>, 
/**
 * Without them, a bank holiday has the hours of its weekday.
 */
bankHolidays: Array<Span> | null, lines: Array<WeekLine>, };

export type WeekLine = { days: string, times: string, };

export type Weight = "error" | "failsCheck" | "question" | "warning";
