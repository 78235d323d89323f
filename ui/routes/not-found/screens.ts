import type { Page } from "../../page.ts";

/** Every unknown address shows a page with this path. An export's hosts know it as `404.html`. */
export const NOT_FOUND_PATH = "/404";

const NOT_FOUND = {
  page: ["Page Not Found", "The page may have moved, or the address may be mistyped."],
  location: ["Location not found", "Sorry, we couldn't find information about this location."],
  service: ["Service not found", "Sorry, we couldn't find information about this service."],
  category: ["Category Not Found", "The service category you're looking for doesn't exist."],
  post: ["Blog Post Not Found", "The blog post you're looking for doesn't exist."],
} as const;

export type Missing = keyof typeof NOT_FOUND;

export interface Data {
  missing: Missing;
}

export function notFound(missing: Missing): Page<Data> {
  const [title, description] = NOT_FOUND[missing];
  return {
    path: NOT_FOUND_PATH,
    view: "routes/not-found",
    title,
    description,
    crumbs: [],
    noindex: true,
    data: { missing },
  };
}

export function isNotFound(page: Page): boolean {
  return page.path === NOT_FOUND_PATH;
}
