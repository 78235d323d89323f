import assert from "node:assert/strict";
import { test } from "node:test";
import { isLocal } from "./ignored.ts";
import { campaignOf, isDistrict, publicPath, sourceOf } from "./public.ts";
import { SERVICES } from "./services.ts";
import { wayOf } from "./taps.ts";

const SITE = "https://www.example.com";

test("only an advert's labels are kept of a query", () => {
  for (const [query, kept] of [
    ["utm_source=google&utm_medium=cpc", "utm_source=google&utm_medium=cpc"],
    ["q=LS17+8AB&ref=van&gclid=abc&source=leaflet&place=leeds#utm_id=1", "ref=van&source=leaflet"],
    ["href=a&resource=b&referrer=c&xutm_source=d&utm_source=", ""],
    ["q=a%26utm_source%3Db", ""],
    ["utm_campaign=keys+%26+locks", "utm_campaign=keys+%26+locks"],
    ["utm_term=locksmith+ls17+8ab+now", "utm_term=locksmith+ls17+now"],
  ]) {
    assert.equal(String(campaignOf(`${SITE}/?${query}`)), kept);
  }
});

test("a path loses any query or full postcode that was typed into it", () => {
  for (const [typed, sent] of [
    ["/locations?q=secret#secret", "/locations"],
    ["/locations&q=secret", "/locations"],
    ["/locations%3fq=secret", "/locations"],
    ["/old;jsessionid=1", "/old"],
    ["/locations/LS17 8AB", "/locations/LS17"],
    ["/locations/leeds ls178ab", "/locations/leeds%20ls17"],
    ["/near-ec1a-1bb/m1_1ae", "/near-ec1a/m1"],
    ["/blog/bs3621-and-ts007-3-star", "/blog/bs3621-and-ts007-3-star"],
    ["/services/24-hour-locksmith", "/services/24-hour-locksmith"],
  ]) {
    assert.equal(publicPath(SITE + typed), sent);
  }
});

test("a district is no more than a district", () => {
  for (const text of ["M1", "LS17", "EC1A"]) assert.ok(isDistrict(text), text);
  for (const text of ["", "LS17 8AB", "M11AE", "LS17 8", "Leeds", "22 High Street"]) assert.ok(!isDistrict(text), text);
});

test("a referrer is another site's name, and nothing more", () => {
  for (const [referrer, sent] of [
    ["https://directory.example/s/locksmith-ls17-8ab?q=secret#secret", "https://directory.example/"],
    ["android-app://com.example.mail/", "android-app://com.example.mail/"],
    [`${SITE}/locations?q=secret`, ""],
    ["", ""],
  ]) {
    assert.equal(sourceOf(`${SITE}/`, referrer).referrer, sent);
  }
});

test("after a whole page load within the site, GoatCounter credits the advert with the tap and no second visit", () => {
  const visit = { ...sourceOf(`${SITE}/contact`, `${SITE}/?q=secret&ref=van`), origin: SITE, site: "" };
  const sent = (hit) => Object.fromEntries(SERVICES.goatcounter.messages({ path: "/contact", ...hit }, visit)[0].query);
  assert.deepEqual(sent({ name: "pageview", isFirst: true }), { p: "/contact" });
  assert.deepEqual(sent({ name: "tap", way: "Call", button: "page" }), { p: "Call", e: "true", r: "van" });
});

test("another site's campaign is not taken for ours", () => {
  assert.equal(String(sourceOf(`${SITE}/`, "https://other.example/?utm_source=theirs").campaign), "");
});

test("each way of getting in touch is named, and a call to the police is not one", () => {
  for (const [href, way] of [
    ["tel:+448081570247", "Call"],
    ["tel:02079460123", "Call"],
    ["https://wa.me/447700900123?text=Hello", "WhatsApp"],
    ["sms:+447700900123?&body=Hello", "Text"],
    ["mailto:hello@example.com", "Email"],
    ["tel:999", undefined],
    ["tel:101", undefined],
    ["https://wa.me.example/", undefined],
    [`${SITE}/contact`, undefined],
  ]) {
    assert.equal(wayOf(href), way, href);
  }
});

test("this machine and its network are local, and names that resemble them are not", () => {
  for (const host of "localhost a.localhost 127.0.0.1 127.8.0.2 [::1] 0.0.0.0 10.0.0.5 172.31.0.1 192.168.1.9".split(
    " ",
  ))
    assert.ok(isLocal(host), host);
  for (const host of "www.example.com 10.example.com localhost.example.com 172.32.0.1 203.0.113.10".split(" "))
    assert.ok(!isLocal(host), host);
});
