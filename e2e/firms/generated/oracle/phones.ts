// Every number is the firm's, and a further line is only where the owner put it.

import { all } from "../pages.ts";
import { found } from "./subject.ts";

const digits = (number) => number.replace(/\D/g, "").replace(/^(44|0)/, "");

export function shownLines({ phones }, { path }) {
  return phones.line.filter(
    (it) => it.in_footer || path === "/trade" || (it.on_contact_page && /^\/contact/.test(path)),
  );
}

export function* phones({ site }, page) {
  const { emergency, main = emergency, office, whatsapp, text } = site.phones;
  const lines = shownLines(site, page).map(({ number }) => number);
  const given = [main, office, whatsapp, text, ...lines, ...site.branch.map(({ phone }) => phone)].filter(Boolean);
  const links = all(page.document, 'a[href^="tel:"], a[href^="sms:"], a[href*="wa.me"]');
  const shown = [
    ...found(page.text, /(?:\b0|\+44)\d[\d ]{7,10}\d/g),
    ...links.map((link) => link.getAttribute("href").split("?")[0]),
  ].map(digits);
  for (const number of shown) {
    if (number !== "999" && !given.map(digits).includes(number)) yield `a number that is not for this page: 0${number}`;
  }
  const own = site.branch.find(({ id }) => id === page.town?.branch)?.phone ?? main;
  for (const number of [own, ...lines]) if (!shown.includes(digits(number))) yield `${number} is missing`;
  for (const button of page.answer ? [] : all(page.document, 'a.call[href^="tel:"]')) {
    if (digits(button.getAttribute("href")) !== digits(own)) yield `a call button does not dial ${own}`;
  }
}
