// Generated from the Rust source by `npm run types`. Do not edit.

export const UPLOAD_LIMITS_MB = {"images":80,"files":200,"import":2000};

export type Json = string | number | boolean | null | Json[] | Fields;

export type Fields = { [name: string]: Json | undefined };

export type Action = "added" | "changed" | "deleted";

export type Change = { file: string, kind: Kind | null, title: string, action: Action, before: Fields | null, after: Fields | null, };

export type Choice = { value: string, label: string, };

export type Document = { file: string, kind: Kind, 
/**
 * Changes with the file's bytes. `None` if there is no such file.
 */
version: string | null, value: Fields, };

export type Entry = { file: string, kind: Kind, title: string, 
/**
 * Its own page, or the page that shows it best.
 */
address: string, 
/**
 * It has `draft = true`.
 */
isHidden: boolean, };

export type Fact = { name: string, label: string, value: string, };

export type Item = { 
/**
 * In the singular.
 */
kind: string, name: string, outcome: Outcome, };

export type Kind = "settings" | "wording" | "categories" | "faqs" | "reviews" | "redirects" | "service" | "city" | "article" | "page";

export type Note = { about: string, text: string, };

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
 * Work for later that the preview does without, because it has a mistake.
 */
leftOut: Array<string>, 
/**
 * The files that differ from what is published.
 */
unpublished: Array<string>, 
/**
 * Those of them that publishing leaves in the draft.
 */
later: Array<string>, 
/**
 * Those of them that have also changed on disk.
 */
conflicts: Array<string>, 
/**
 * Each placeholder's name, what to call it, and what it says now.
 */
facts: Array<Fact>, 
/**
 * What a field with `x-choices` may hold, by that name.
 */
choices: { [key in string]?: Array<Choice> }, };

export type Problem = { file: string, 
/**
 * Such as `prices.job[1].amount`, `row[0].date` or `body`. Empty for the file as a whole.
 */
field: string, 
/**
 * Such as "Prices, Lock change".
 */
place: string, message: string, weight: Weight, };

export type Report = { format: string, hasReviews: boolean, items: Array<Item>, 
/**
 * The most pressing come first.
 */
notes: Array<Note>, };

export type Step = { id: string, 
/**
 * In the UK, as `2027-03-04T09:15:00`.
 */
time: string, wasDiscarded: boolean, titles: Array<string>, };

export type Use = { file: string, field: string, place: string, };

export type Weight = "error" | "failsCheck" | "warning";
