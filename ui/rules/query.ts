/** Every query parameter that any page reads. */
export type Param = "q" | "show" | "rating" | "page" | "subject" | "service" | "place";
export type Query = Partial<Record<Param, string>>;

export function wholeNumber(text: string | undefined): number | null {
  return text !== undefined && /^\d+$/.test(text) && Number(text) > 0 ? Number(text) : null;
}

export function withQuery(path: string, query: Partial<Record<Param, string | number | null>>): string {
  const pairs = Object.entries(query).filter(([, value]) => value);
  const search = pairs.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
  return search ? `${path}?${search}` : path;
}
