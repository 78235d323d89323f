// What a starter made up and the owner can simply do without. Each is found by the go-live check, or by its label.

import { counted } from "../../../rules/text.ts";
import { get, post } from "../../api.ts";
import { asFields, asText } from "../../forms/shape.ts";
import type { Document, Fields, Overview, Problem, Use } from "../../generated.ts";
import { flush, refresh } from "../../store/documents.ts";
import type { Editable } from "../../store/index.ts";
import { createDocument } from "../../store/index.ts";
import { request } from "../../store/request.ts";
import { keep, readKept } from "../parts/kept.ts";
import { removeFromMenus } from "../parts/menus.ts";
import { GALLERY, isSampleReview, itemsOf, listed, SETTINGS, unlessEmpty } from "../parts/values.ts";

export type Site = { overview: Overview; checklist: Problem[] } & Record<
  "settings" | "wording" | "reviews" | "gallery",
  Editable
>;

/** `emptied` has the addresses that will be gone afterwards. */
export type Leftover = { name: string; hint: string; emptied?: string[]; remove(): void | Promise<void> };

/** No check can tell a starter's town from the owner's, so they are noted while there are no others. */
export function rememberExampleTowns({ entries }: Overview): void {
  keep("starter", { towns: entries.filter(({ kind }) => kind === "city").map(({ file }) => file) });
}

/** Changes a document that no screen has open. */
async function amend(file: string, change: (value: Fields) => Fields): Promise<void> {
  const { version, value } = await get<Document>(`document?${new URLSearchParams({ file })}`);
  if (version) await request("PUT", "document", { file, version, value: change(value) });
}

function isFlagged({ checklist }: Site, file: string, field: string): boolean {
  return checklist.some((problem) => problem.file === file && problem.field === field && problem.weight !== "warning");
}

function reviews({ reviews }: Site): Leftover | false {
  const all = itemsOf(reviews.value.row);
  const real = all.filter((review) => !isSampleReview(review));
  return (
    real.length < all.length && {
      name: counted(all.length - real.length, "sample review"),
      hint: "It is against the law to publish made-up reviews. Real ones stay.",
      emptied: real.length === 0 ? ["/reviews"] : [],
      remove: () => reviews.set(["row"], real),
    }
  );
}

function drawings(site: Site): Leftover | false {
  const all = itemsOf(site.gallery.value.photo);
  const own = all.filter((_, index) => !isFlagged(site, GALLERY, `photo[${index}].image`));
  return (
    own.length < all.length && {
      name: "The drawings in the gallery",
      hint: own.length === 0 ? "The gallery comes back when you add a photo." : "Your own photos stay.",
      emptied: own.length === 0 ? ["/gallery"] : [],
      remove: () => (own.length === 0 ? post<void>("delete", { file: GALLERY }) : site.gallery.set(["photo"], own)),
    }
  );
}

function logo(site: Site): Leftover | false {
  return (
    isFlagged(site, SETTINGS, "firm.wordmark") && {
      name: "The made-up firm’s logo",
      hint: "Your own name is shown in its place.",
      remove: () => site.settings.set(["firm", "wordmark"], undefined),
    }
  );
}

function reviewLink(site: Site): Leftover | false {
  return (
    isFlagged(site, SETTINGS, "firm.review_url") && {
      name: "The example review link",
      hint: "It is where Leave a Review leads. You can add your own later.",
      remove: () => site.settings.set(["firm", "review_url"], undefined),
    }
  );
}

function claims(site: Site): Leftover | false {
  const { value, set } = site.settings;
  const single = [["rating"], ["claims", "years"], ["claims", "jobs"]].filter(([first, second = "score"]) =>
    isFlagged(site, SETTINGS, `${first}.${second}`),
  );
  const lists = Object.entries({ badge: "text", accreditation: "name" })
    .map(([list, field]) => ({
      list,
      own: itemsOf(value[list]).filter((_, index) => !isFlagged(site, SETTINGS, `${list}[${index}].${field}`)),
    }))
    .filter(({ list, own }) => own.length < itemsOf(value[list]).length);
  return (
    single.length + lists.length > 0 && {
      name: "The made-up claims",
      hint: "A rating, badges and memberships. You can add true ones later.",
      remove() {
        for (const path of single) set(path, undefined);
        for (const { list, own } of lists) set([list], unlessEmpty(own));
      },
    }
  );
}

function priceList(site: Site): Leftover | false {
  const file = "files/price-list.pdf";
  return (
    isFlagged(site, file, "") && {
      name: "The example price list",
      hint: "Only the file to download goes. Your prices stay on the site.",
      emptied: [`/${file}`],
      async remove() {
        // The words that offer it go too, as a link to nothing would stop publishing.
        const without = (body: string): string =>
          body.replace(/, and there is a \[[^\]]*\]\(\/files\/price-list\.pdf\)/, "");
        await amend("pages/about.md", (page) => ({ ...page, body: without(asText(page.body)) }));
        await post("delete", { file });
      },
    }
  );
}

function towns({ overview, settings }: Site): Leftover | false {
  const address = asFields(settings.value.address);
  const [name, district] = [asText(address.town), asText(address.postcode).slice(0, -3).trim()];
  const noted = readKept<{ towns: string[] }>("starter").towns ?? [];
  const all = overview.entries.filter(({ kind }) => kind === "city");
  const home = all.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  const examples = all.filter((town) => town !== home && noted.includes(town.file));
  const names = examples.map(({ title }) => title);
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return (
    !overview.isLive &&
    examples.length > 0 && {
      name: "The example towns",
      hint: `Visitors in ${listed(shown)} would be told that you cover them.${home ? "" : ` ${name} (${district}) takes their place.`}`,
      async remove() {
        const description = `Locks opened, mended and changed in ${name}. Ring {{phone}}.`;
        if (!home) await createDocument("city", name, { name, description, postcode_areas: [district] });
        // Not by `post`, which would have the whole site checked again after each.
        for (const { file } of examples) await request("POST", "delete", { file });
        keep("starter", {});
      },
    }
  );
}

/** The towns that named it go back to the firm's own number. */
async function unlinkShop(index: number): Promise<void> {
  const uses = await get<Use[]>(`uses?${new URLSearchParams({ file: SETTINGS, field: `branch[${index}]` })}`);
  for (const { file, field } of uses) if (field === "branch") await amend(file, ({ branch: _, ...rest }) => rest);
}

function shops(site: Site): Leftover | false {
  const all = itemsOf(site.settings.value.branch);
  const own = all.filter((_, index) => !isFlagged(site, SETTINGS, `branch[${index}].street`));
  const gone = all.filter((shop) => !own.includes(shop));
  return (
    gone.length > 0 && {
      name: "The made-up shops",
      hint: `${listed(gone.map(({ name }) => asText(name)))}. Add your own afterwards, under All content.`,
      async remove() {
        for (const shop of gone) await unlinkShop(all.indexOf(shop));
        site.settings.set(["branch"], unlessEmpty(own));
      },
    }
  );
}

export function findLeftovers(site: Site): Leftover[] {
  return [reviews, drawings, logo, reviewLink, claims, priceList, towns, shops].flatMap((find) => find(site) || []);
}

export async function removeLeftovers(wording: Editable, leftovers: Leftover[]): Promise<void> {
  removeFromMenus(
    wording,
    leftovers.flatMap(({ emptied }) => emptied ?? []),
  );
  try {
    for (const leftover of leftovers) await leftover.remove();
    await flush();
  } finally {
    await refresh();
  }
}
