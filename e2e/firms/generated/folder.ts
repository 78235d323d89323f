// A generated firm as a content folder.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "smol-toml";
import { emptyFolder } from "../../support/binary.ts";

const markdown = (settings, body) => `+++\n${stringify(settings)}\n+++\n\n${body}\n`;

export function filesOf({ site, wording, services, towns, pages, hasReviews, hasBlog }) {
  const category = (slug) => ({ slug, name: `The ${slug} kind`, description: `All of the ${slug} kind.` });
  const files = {
    "site.toml": stringify(site),
    "wording.toml": stringify(wording),
    "categories.toml": stringify({
      service_category: ["first", "second"].map((id) => ({ id, ...category(id) })),
      blog_category: [category("useful")],
    }),
  };
  for (const [slug, service] of Object.entries(services)) files[`services/${slug}.toml`] = stringify(service);
  for (const [slug, town] of Object.entries(towns)) files[`locations/${slug}.toml`] = stringify(town);
  for (const [slug, body] of Object.entries(pages)) {
    if (body) files[`pages/${slug}.md`] = markdown({ title: `Page ${slug}`, description: "From {{name}}." }, body);
  }
  if (hasReviews) {
    files["reviews.csv"] = "name,city,service,rating,date,text\nSample customer,Otley,Alder work,5,2026-10-01,Good.\n";
    files["faqs.toml"] = stringify({ faq: [{ question: "Who are you?", answer: "We are {{name}}." }] });
  }
  if (hasBlog) {
    const post = { title: "On oil", excerpt: "Use little.", date: "2026-09-01", category: "useful", tags: ["Care"] };
    files["blog/oil.md"] = markdown(post, "Or ring {{phone}}.");
  }
  return files;
}

export function folderOf(firm) {
  const folder = emptyFolder();
  for (const [name, text] of Object.entries(filesOf(firm))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
