import assert from "node:assert/strict";
import { test } from "node:test";
import { emailLink, knownSubject, messageLinks } from "./contact.ts";

test("the two known subjects are kept", () => {
  for (const subject of ["Review", "Ask the Expert"]) assert.equal(knownSubject(subject), subject);
});

test("any other subject is ignored", () => {
  for (const subject of [undefined, "", "Refund", "constructor"]) assert.equal(knownSubject(subject), null);
});

test("an awkward name stays text in every kind of link", () => {
  const enquiry = {
    service: 'Locks & "keys"?cc=a@example.com #1 100% + <b>\r\nBcc: x',
    where: "in Tŷ-du",
    prompt: "My postcode is",
  };
  const message = `Hello, I would like a quote for ${enquiry.service} in Tŷ-du. My postcode is `;
  const phone = { display: "07700 900123", international: "+447700900123", charge: null };
  const messages = messageLinks({ whatsapp: phone, textPhone: phone }, enquiry).map(({ href }) => href);
  const links = [emailLink("hello@example.com", enquiry), ...messages];
  assert.deepEqual(
    links.map((href) => Object.fromEntries(new URL(href).searchParams)),
    [{ subject: `Quote for ${enquiry.service} in Tŷ-du`, body: message }, { text: message }, { body: message }],
  );
  assert.match(links[2], /^sms:\+447700900123\?&body=Hello%2C%20I/);
});
