// Generated from the Rust source by `npm run types`. Do not edit.

export const CAUSE_MARKER = "{{cause}}";

export const LONGEST_SEARCH = 200;

export type Phrase =
  | "everywhere.header_call"
  | "everywhere.call"
  | "everywhere.call_when_closed"
  | "everywhere.quote"
  | "everywhere.footer_services"
  | "everywhere.footer_links"
  | "everywhere.footer_contact"
  | "everywhere.contact_support"
  | "everywhere.based_in"
  | "hours.closed"
  | "hours.opens"
  | "hours.arrival"
  | "hours.arrival_when_away"
  | "hours.arrival_varies"
  | "hours.town_days"
  | "hours.next_visits"
  | "hours.shop_open"
  | "hours.shop_opens"
  | "hours.branch_open"
  | "hours.branch_opens"
  | "hours.calls_closed"
  | "emergency.title"
  | "emergency.title_when_closed"
  | "prices.rate"
  | "prices.applies_now"
  | "prices.call_out_fee"
  | "prices.no_call_out_fee"
  | "prices.vat"
  | "prices.vat_of_others"
  | "prices.travel"
  | "prices.town_travel"
  | "prices.rate_with_travel"
  | "price_list.title"
  | "price_list.link"
  | "price_list.on_request"
  | "price_list.unpriced"
  | "price_list.if_urgent"
  | "price_list.ways_to_pay"
  | "quote.title"
  | "quote.what_to_send"
  | "quote.promise"
  | "quote.message_end"
  | "quote.ring"
  | "quote.ring_office"
  | "quote.ring_branch"
  | "quote.lines_open"
  | "quote.lines_open_when_away"
  | "shop.title"
  | "shop.all"
  | "shop.branch_title"
  | "shop.hours"
  | "shop.directions"
  | "shop.only"
  | "shop.only_several"
  | "shop.too"
  | "shop.services"
  | "trust.why_choose"
  | "trust.reviews"
  | "trust.excellent"
  | "trust.jobs"
  | "trust.memberships"
  | "trust.questions"
  | "trust.charged"
  | "home.title"
  | "home.above_headline"
  | "home.above_headline_when_away"
  | "home.services"
  | "home.areas"
  | "home.postcode_button"
  | "home.closing_title"
  | "home.closing_text"
  | "services.title"
  | "services.introduction"
  | "services.prices_button"
  | "services.categories"
  | "services.popular"
  | "services.in_category"
  | "services.other_categories"
  | "service.what_to_do_now"
  | "service.by_post"
  | "service.about"
  | "service.features"
  | "service.questions"
  | "service.call"
  | "service.steps"
  | "service.related"
  | "service.towns"
  | "service.see_also"
  | "service.in_town"
  | "town.title"
  | "town.about"
  | "town.services"
  | "town.popular"
  | "town.common_services"
  | "town.areas"
  | "town.neighbourhoods"
  | "town.other_neighbourhoods"
  | "town.postcodes"
  | "town.nearby"
  | "town.nearby_note"
  | "town.emergency"
  | "town.emergency_danger"
  | "town.emergency_wait"
  | "town.emergency_ring"
  | "town.emergency_ring_when_closed"
  | "town.closing_title"
  | "town.closing_text"
  | "areas.title"
  | "areas.introduction"
  | "areas.description"
  | "areas.covered"
  | "areas.near"
  | "areas.unknown_name"
  | "areas.not_covered"
  | "areas.arrival"
  | "areas.no_match"
  | "areas.rate_now"
  | "areas.rates"
  | "areas.main_line"
  | "areas.postcodes"
  | "areas.closing_title"
  | "areas.closing_text"
  | "contact.wider_area"
  | "contact.title"
  | "contact.description"
  | "contact.introduction"
  | "contact.introduction_when_closed"
  | "contact.call"
  | "contact.quote"
  | "contact.call_text"
  | "contact.address"
  | "contact.hours"
  | "contact.call_hours"
  | "contact.all_hours"
  | "contact.visit_hours"
  | "contact.other_lines"
  | "contact.paying"
  | "contact.review"
  | "contact.branches"
  | "contact.areas"
  | "contact.review_introduction"
  | "contact.review_title"
  | "contact.review_text"
  | "contact.question_introduction"
  | "contact.question_title"
  | "contact.question_text"
  | "reviews.title"
  | "reviews.description"
  | "reviews.policy"
  | "reviews.questions"
  | "reviews.questions_text"
  | "about.years"
  | "about.jobs"
  | "about.staff"
  | "other.blog_title"
  | "other.blog_introduction"
  | "other.tag_introduction"
  | "other.sitemap_introduction"
  | "other.not_found";

export type Accreditation = { name: string, number: string | null, logo: Image | null, url: string | null, };

export type Address = { street: string | null, town: string, postcode: string | null, };

export type Analytics = { service: Counter, 
/**
 * The whole URL that counts are sent to.
 */
endpoint: string, site: string, };

export type Band = { 
/**
 * In order: 0 is Monday, 6 is Sunday, and 7 is any bank holiday.
 */
days: Array<number>, times: Array<Span>, };

export type BlogCategory = { slug: string, name: string, description: string, search: Search, };

export type Branch = { id: string, name: string, phone: Phone, address: Address, 
/**
 * When the shop is open. Calls are answered in the firm's hours.
 */
week: Week | null, finding: Finding, };

export type Brand = { colour: string, logo: Image, 
/**
 * Spells the name, so it is shown in place of the logo and the name.
 */
wordmark: Image | null, icon: string, shareImage: string, placeholder: Image, };

export type BundleIndex = { 
/**
 * The script that gives the isolate its globals.
 */
globals: string, server: string, client: string, 
/**
 * The chunk that the server's and the browser's entries share.
 */
app: string, 
/**
 * The chunks that each route or section needs, by its folder in `ui/`.
 */
chunks: { [key in string]?: Array<string> }, 
/**
 * The script that sends counts, loaded only by a site with analytics.
 */
counter: string, 
/**
 * The files that browsers may download, besides the theme's font.
 */
public: Array<string>, 
/**
 * Present in development bundles, whose pages ask the server when to reload.
 */
reload: string | null, 
/**
 * What the header needs.
 */
firstStyles: string, 
/**
 * What else the layout needs, and so every page.
 */
stylesheet: string, 
/**
 * The rest, in the order in which it applies.
 */
styles: Array<Styles>, themes: { [key in string]?: ThemeFiles }, };

export type ChosenSection = { kind: SectionKind, 
/**
 * The owner has listed no sections for its page.
 */
isUsual: boolean, title: string | null, textHtml: string | null, image: Image | null, 
/**
 * Slugs, of which some may be drafts.
 */
services: Array<string>, prices: Array<string>, faqs: Array<Faq>, line: Line | null, };

export type City = { slug: string, name: string, where: string | null, description: string, banner: string, postcodeAreas: Array<string>, nearbyAreas: Array<string>, neighbourhoods: Array<string>, otherNames: Array<string>, 
/**
 * The id of the branch that takes its calls.
 */
branch: string | null, local: Local, 
/**
 * Services' slugs.
 */
notOffered: Array<string>, stories: Array<Story>, servicePages: Array<ServiceInCity>, search: Search, image: Image | null, aboutHtml: string | null, suburbs: Array<Suburb>, };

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

export type Content = { firm: Firm, jobs: Array<JobPrice>, priceNotes: PriceNotes, trust: Trust, wording: Wording, posts: Array<Post>, 
/**
 * The start of the current stretch. An export has none, as it is read at any time.
 */
now: Moment | null, 
/**
 * Set by `--now`. Browsers then show that moment, and not their own.
 */
isClockSet: boolean, 
/**
 * An export lacks something that is announced after this day, so it then cannot say what applies.
 */
currentUntil: string | null, brand: Brand, look: Look, branches: Array<Branch>, 
/**
 * The whole address of a firm that works from home, to be shown once.
 */
privateAddress: string | null, 
/**
 * The token for Search Console's meta tag.
 */
verification: string | null, analytics: Analytics | null, serviceCategories: Array<ServiceCategory>, blogCategories: Array<BlogCategory>, services: Array<Service>, cities: Array<City>, pages: Array<TextPage>, reviews: Array<Review>, faqs: Array<Faq>, };

export type ContentIcon = "badge-check" | "building" | "car" | "clipboard-check" | "clock" | "cog" | "door-closed" | "door-open" | "droplet" | "fence" | "flame" | "hammer" | "house" | "key" | "key-square" | "lock" | "lock-open" | "map-pin" | "network" | "pen" | "pound" | "shield" | "shield-alert" | "shield-check" | "siren" | "smartphone" | "store" | "user-check" | "van" | "vault" | "warehouse" | "wrench";

export type Coordinates = { latitude: number, longitude: number, };

export type Counter = "plausible" | "goatcounter";

export type Dates = { from: string | null, to: string | null, };

export type DoneAt = "customer" | "shop" | "both" | "post";

export type Faq = { question: string, answer: string, };

export type Finding = { directions: string | null, parking: string | null, coordinates: Coordinates | null, };

export type Firm = { sample: boolean, indexable: boolean, baseUrl: string, name: string, trade: Trade, tagline: string, email: string, phone: Phone, 
/**
 * Whether it offers the public an emergency service.
 */
isEmergency: boolean, officePhone: Phone | null, whatsapp: Phone | null, textPhone: Phone | null, lines: Array<Line>, address: Address, shop: Shop | null, hours: Hours, responseTime: string | null, 
/**
 * Where else it travels, beyond its towns.
 */
widerArea: string | null, prices: Prices, ratings: Array<Rating>, legal: string | null, social: Social, reviewUrl: string | null, notices: Array<Notice>, };

export type Hex = string;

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

export type Image = { src: string, srcset: string | null, width: number, height: number, alt: string, };

export type JobPrice = { id: string, label: string, group: string | null, 
/**
 * Such as `£60` or `£120 to £180`. A price on request has none.
 */
amount: string | null, from: boolean, unit: string | null, 
/**
 * For business customers, and so not in the price list.
 */
plusVat: boolean, 
/**
 * Whether the amount is all that a member of the public pays, and not a price by the unit.
 */
isWhole: boolean, 
/**
 * The least and the most.
 */
pence: [number, number] | null, };

export type Line = { label: string, phone: Phone, hours: string | null, onContactPage: boolean, inFooter: boolean, };

export type ListedPage = { 
/**
 * The query parameters that the page reads.
 */
params: Array<string>, indexable: boolean, 
/**
 * Its place in `page_styles`.
 */
styles: number | null, 
/**
 * The day of its last change, where the content gives one.
 */
lastModified: string | null, path: string, query: { [key in string]?: string }, };

export type Local = { 
/**
 * By key. An empty sentence is one that cannot be said here.
 */
words?: { [key in string]?: Sentence }, tagline?: string, whyChoose?: Array<Point>, rates?: Array<Rate>, jobs?: Array<JobPrice>, 
/**
 * The only days on which the town is visited. 0 is Monday.
 */
visitDays?: Array<number>, 
/**
 * The only times at which it is.
 */
visitTimes?: Array<Span>, 
/**
 * Services' summaries by slug. An empty one cannot be said here.
 */
summaries?: { [key in string]?: string }, };

export type Look = { theme: Theme, palette: Palette, 
/**
 * Safe inside a `<style>` element.
 */
customCss: string, };

export type Manifest = { pages: Array<ListedPage>, 
/**
 * The addresses of the JSON that client navigation loads.
 */
data: Array<string>, redirects: { [key in string]?: string }, 
/**
 * Slugs that a fixed route already uses, by content folder.
 */
reserved: { [key in string]?: Array<string> }, 
/**
 * The inline styles of every page.
 */
sharedStyles: Array<string>, 
/**
 * Each set of styles that some pages have as well.
 */
pageStyles: Array<string>, 
/**
 * The page for when nothing can be rendered, with `CAUSE_MARKER` in it.
 */
errorPage: string, 
/**
 * One of these must have the pattern `*`.
 */
notFound: Array<NotFoundRule>, };

export type MenuItem = { name: string, href: string, };

export type Moment = { date: string, 
/**
 * After midnight.
 */
minute: number, };

export type NotFoundRule = { 
/**
 * A React Router pattern of fixed segments, parameters and a final `*`.
 */
pattern: string, 
/**
 * An address that renders, with status 404, the page for every unknown address that fits.
 */
path: string, };

export type Notice = { dates: Dates, text: string, };

export type OfficeHours = { days: string, times: string, };

export type Palette = { brand: Hex, "on-brand": Hex, deep: Hex, dusk: Hex, night: Hex, tint: Hex, accent: Hex, "on-accent": Hex, bright: Hex, glow: Hex, };

export type Pause = { time: number, until: Moment, };

export type Person = { name: string, role: string | null, about: string | null, image: Image | null, };

export type Phone = { 
/**
 * Grouped as Ofcom writes it.
 */
display: string, 
/**
 * E.164, for `tel:` links and JSON-LD.
 */
international: string, 
/**
 * What a call costs, to be shown wherever the number is.
 */
charge: string | null, };

export type Photo = { image: Image, caption: string, };

export type Point = { icon: ContentIcon, title: string, text: string, };

export type Post = { slug: string, title: string, excerpt: string, date: string, updated: string | null, author: string, category: string, tags: Array<Tag>, search: Search, noindex: boolean, image: Image | null, 
/**
 * A JPEG of the image, since link previews do not show SVG.
 */
shareImage: string | null, bodyHtml: string, bodyText: string, };

export type PriceNotes = { tableNote: string | null, discounts: Array<string>, waysToPay: Array<string>, isVatExtra: boolean, };

export type Prices = { 
/**
 * The standard one is first, and applies when no other does. Among others, the highest wins.
 */
rates: Array<Rate>, ratesOverlap: boolean, ratesNote: string | null, };

export type Rate = { amount: string, pence: number, label: string, bands: Array<Band>, 
/**
 * Whether it is `prices.night` and nothing else.
 */
isNight: boolean, };

export type Rating = { score: number, outOf: number, 
/**
 * What the score is a percentage of, such as "positive".
 */
percent: string | null, count: number, source: string, url: string | null, };

export type Region = "england-and-wales" | "scotland" | "northern-ireland";

export type Review = { id: number, name: string, city: string, service: string, rating: number, date: string, text: string, 
/**
 * The review site on which it was written.
 */
source?: string, };

export type Search = { title: string | null, description: string | null, };

export type SectionKind = "emergency" | "badges" | "services" | "prices" | "reviews" | "jobs" | "areas" | "shop" | "staff" | "memberships" | "reasons" | "questions" | "text" | "call";

export type Sentence = string | Array<string>;

export type Service = { slug: string, title: string, category: string, icon: ContentIcon, description: string, doneAt: DoneAt, 
/**
 * Branches' ids, or `main`. With none, every shop does it.
 */
shops: Array<string>, local: Local, related: Array<string>, reviewLabels: Array<string>, emergency: boolean, price: string | null, whatToSend: string | null, image: Image | null, aboutHtml: string | null, faqs: Array<Faq>, search: Search, callToAction: string | null, features: Array<string>, whatToDoNow: Array<string>, process: Array<Point>, };

export type ServiceCategory = { id: string, slug: string, name: string, description: string, icon: ContentIcon, search: Search, };

export type ServiceInCity = { 
/**
 * Its slug.
 */
service: string, description: string, aboutHtml: string, image: Image | null, faqs: Array<Faq>, price: string | null, search: Search, local: Local, 
/**
 * The service's own, with this town's facts.
 */
shared: ServiceText, };

export type ServiceText = { callToAction: string | null, features: Array<string>, whatToDoNow: Array<string>, process: Array<Point>, };

export type Shop = { address: Address, week: Week, 
/**
 * Whether calls are answered in the same hours, so that a date's own hours are the shop's too.
 */
isCallHours: boolean, finding: Finding, };

export type Social = { facebook: string | null, instagram: string | null, x: string | null, };

export type Span = { start: number, end: number, };

export type Story = { title: string, 
/**
 * A slug. That service may be a draft.
 */
service: string | null, date: string, text: string | null, charged: string | null, before: Image | null, after: Image | null, };

export type Styles = { css: string, 
/**
 * The routes and sections that need it, by their folders in `ui/`.
 */
users: Array<string>, };

export type Suburb = { slug: string, name: string, where: string | null, description: string, aboutHtml: string | null, search: Search, };

export type Tag = { slug: string, name: string, };

export type TextPage = { slug: string, title: string, description: string, search: Search, noindex: boolean, image: Image | null, photos: Array<Photo>, sections: Array<ChosenSection>, bodyHtml: string, };

export type Theme = "classic" | "bold" | "clean";

export type ThemeFiles = { 
/**
 * Its tokens and its header.
 */
first: string, css: string, font: string, };

export type Trade = "general" | "auto" | "commercial" | "safes" | "other";

export type Trust = { years: string | null, jobs: string | null, badges: Array<Point>, accreditations: Array<Accreditation>, staff: Array<Person>, };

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

export type Wording = { headline: string, introduction: string, commonServices: Array<string>, whyChoose: Array<Point>, image: Image | null, reviewsPolicy: string | null, 
/**
 * Empty for the automatic menu.
 */
mainMenu: Array<MenuItem>, footerMenu: Array<MenuItem>, pages: { [key in string]?: Search }, words: { [key in string]?: Sentence }, sections: Array<ChosenSection>, };
