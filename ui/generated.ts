// Generated from the Rust source by `npm run types`. Do not edit.

export const CAUSE_MARKER = "{{cause}}";

export const LONGEST_SEARCH = 200;

export type Accreditation = { name: string, logo: Image | null, url: string | null, };

export type Address = { street: string, town: string, postcode: string, };

export type BlogCategory = { slug: string, name: string, description: string, };

export type Brand = { colour: string, logo: Image, icon: string, shareImage: string, placeholder: Image, };

export type BundleIndex = { 
/**
 * The script that gives the isolate its globals.
 */
globals: string, server: string, client: string, 
/**
 * The chunk that the server's and the browser's entries share.
 */
app: string, font: string, 
/**
 * The files that browsers may download.
 */
public: Array<string>, 
/**
 * Present in development bundles, whose pages ask the server when to reload.
 */
reload: string | null, stylesheet: string, };

export type City = { slug: string, name: string, description: string, banner: string, postcodeAreas: Array<string>, nearbyAreas: Array<string>, image: Image | null, aboutHtml: string | null, suburbs: Array<Suburb>, };

export type Content = { firm: Firm, trust: Trust, brand: Brand, wording: Wording, serviceCategories: Array<ServiceCategory>, blogCategories: Array<BlogCategory>, services: Array<Service>, cities: Array<City>, posts: Array<Post>, pages: Array<TextPage>, reviews: Array<Review>, faqs: Array<Faq>, };

export type ContentIcon = "badge-check" | "building" | "clipboard-check" | "clock" | "cog" | "door-closed" | "door-open" | "droplet" | "fence" | "flame" | "hammer" | "house" | "key" | "key-square" | "lock" | "lock-open" | "map-pin" | "network" | "pound" | "shield" | "shield-alert" | "shield-check" | "siren" | "smartphone" | "user-check" | "vault" | "warehouse" | "wrench";

export type Faq = { question: string, answer: string, };

export type Firm = { sample: boolean, indexable: boolean, baseUrl: string, name: string, tagline: string, email: string, phone: Phone, officePhone: Phone | null, address: Address, hours: Hours, responseTime: string, noCallOutFee: boolean, prices: Prices, rating: Rating | null, legal: string | null, social: Social, };

export type Hours = { emergency: string, officeDays: string, officeTimes: string, weekends: string, night: string, 
/**
 * Minutes after midnight, UK time.
 */
nightStarts: number, nightEnds: number, };

export type Image = { src: string, srcset: string | null, width: number, height: number, alt: string, };

export type JobPrice = { id: string, label: string, amount: string, from: boolean, unit: string | null, };

export type ListedPage = { 
/**
 * The query parameters that the page reads.
 */
params: Array<string>, indexable: boolean, path: string, query: { [key in string]?: string }, };

export type Manifest = { pages: Array<ListedPage>, 
/**
 * The addresses of the JSON that client navigation loads.
 */
data: Array<string>, redirects: { [key in string]?: string }, 
/**
 * Slugs that a fixed route already uses, by content folder.
 */
reserved: { [key in string]?: Array<string> }, stylesheet: string, 
/**
 * The page for when nothing can be rendered, with `CAUSE_MARKER` in it.
 */
errorPage: string, 
/**
 * One of these must have the pattern `*`.
 */
notFound: Array<NotFoundRule>, };

export type NotFoundRule = { 
/**
 * A React Router pattern of fixed segments, parameters and a final `*`.
 */
pattern: string, 
/**
 * An address that renders, with status 404, the page for every unknown address that fits.
 */
path: string, };

export type Phone = { 
/**
 * Grouped as Ofcom writes it.
 */
display: string, 
/**
 * E.164, for `tel:` links and JSON-LD.
 */
international: string, };

export type Point = { icon: ContentIcon, title: string, text: string, };

export type Post = { slug: string, title: string, excerpt: string, date: string, author: string, category: string, tags: Array<Tag>, image: Image | null, 
/**
 * A JPEG of the image, since link previews do not show SVG.
 */
shareImage: string | null, bodyHtml: string, bodyText: string, };

export type Prices = { vat: Vat, day: string, night: string, ratesNote: string | null, tableNote: string | null, jobs: Array<JobPrice>, };

export type Rating = { score: number, count: number, source: string, url: string | null, };

export type Review = { id: number, name: string, city: string, service: string, rating: number, date: string, text: string, };

export type Service = { slug: string, title: string, category: string, icon: ContentIcon, description: string, callToAction: string | null, related: Array<string>, features: Array<string>, reviewLabels: Array<string>, emergency: boolean, price: string | null, responseTime: string, whatToDoNow: Array<string>, image: Image | null, aboutHtml: string | null, faqs: Array<Faq>, process: Array<Point>, };

export type ServiceCategory = { id: string, slug: string, name: string, description: string, icon: ContentIcon, };

export type Social = { facebook: string | null, instagram: string | null, x: string | null, };

export type Suburb = { slug: string, name: string, description: string, aboutHtml: string | null, };

export type Tag = { slug: string, name: string, };

export type TextPage = { slug: string, title: string, description: string, bodyHtml: string, };

export type Trust = { years: string | null, jobs: string | null, badges: Array<Point>, accreditations: Array<Accreditation>, };

export type Vat = "included" | "excluded" | "not-registered";

export type Wording = { headline: string, introduction: string, commonServices: Array<string>, whyChoose: Array<Point>, };
