import { Fragment, type ReactNode } from "react";
import { CallButton } from "../../components/Buttons.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { useRateTerms, useVisitTerms } from "../../components/Rates.tsx";
import { useClosed } from "../../components/use-standing.ts";
import type { PageFacts } from "../../page.ts";
import type { Place } from "../../rules/coverage.ts";
import { visitsSentence } from "../../rules/standing.ts";
import { joined, placeNames } from "../../rules/words.ts";
import { useFirm, useRates, useWords } from "../../screen.ts";
import { useNow, useStatus } from "../../use-now.ts";
import type { Listing } from "./listing.ts";

type Props = NonNullable<Listing["answer"]>;

function label({ name, city, relation }: Place): string {
  const { place } = placeNames(city);
  const is = name === city.name ? place : name;
  return { is, in: `${name} (${city.name} area)`, near: `${name} (near ${place})` }[relation];
}

export function Sentence({ verdict, places, asksForPostcode, search }: Props & { search: string }): ReactNode {
  const say = useWords();
  const links = places.map((place, at) => (
    <Fragment key={place.href}>
      {at > 0 && " and "}
      {verdict === "near" && `${place.name} is near `}
      <a href={place.href}>{verdict === "near" ? placeNames(place.city).place : label(place)}</a>
    </Fragment>
  ));
  const unlisted = `"${search}" is not on our list`;
  const question = asksForPostcode ? "? If not, please type your postcode." : "?";
  const [before, after] = {
    yes: [`${say("areas.covered")} `],
    near: ["", `. ${say("areas.near")}`],
    guess: ["Do you mean ", question],
    alike: [`${unlisted}. Do you mean `, question],
    more: [`What comes after "${search}"? Please type the rest of your postcode or town.`],
    none: [say(asksForPostcode ? "areas.unknown_name" : "areas.not_covered", { search })],
  }[verdict];
  return (
    <>
      {before}
      {links}
      {after}
    </>
  );
}

/** Places of one name may differ in their time and price, and we cannot tell which is meant. */
function areAlike([first, ...others]: Place[]): boolean {
  return others.every(({ city }) => JSON.stringify(city.facts) === JSON.stringify(first?.city.facts));
}

/** Such a town's price and days say nothing of the places near it. */
function hasOwnTerms({ city: { facts } }: Place): boolean {
  return Boolean(facts?.rates || facts?.visitDays || facts?.words?.["prices.town_travel"]);
}

/** What holds for the place that was found, in the answer and in the banner below it. */
export function factsOf({ verdict, places }: Props): PageFacts | undefined {
  const [place] = places;
  if (!place || !areAlike(places) || verdict !== "yes") return undefined;
  return { ...place.city.facts, names: placeNames(place.city) };
}

/** The time, price and number. Only a place that is covered is given a time. */
export function Facts({ verdict, places }: Props): ReactNode {
  const [firm, say, rates, closed] = [useFirm(), useWords(), useRates(), useClosed()];
  const [{ rate, nextVisits }, rateTerms, visitTerms] = [useStatus(), useRateTerms(), useVisitTerms(true)];
  const city = places[0]?.city;
  const shared = places.every((place) => place.city.branch?.name === city?.branch?.name) ? city?.branch : undefined;
  const branch = shared?.phone.display === firm.phone.display ? undefined : shared;
  const everyRate = rates.map(({ amount, label }) => (label ? `${amount} (${label})` : amount)).join(" or ");
  const isFound = verdict === "yes" || verdict === "near";
  const isPriced = isFound && !closed && rates.length > 0 && (verdict === "yes" || !places.some(hasOwnTerms));
  const arrival = say("hours.town_days") || (!closed && say(nextVisits ? "hours.arrival" : "areas.arrival"));
  const now = useNow();
  const next = now && nextVisits && !closed && visitsSentence(say, now.date, nextVisits);
  const promise = joined(
    verdict === "yes" && areAlike(places) && joined(arrival, next),
    isFound && !isPriced && visitTerms,
  );
  return (
    <>
      {closed && <b>{closed.text}</b>}
      {(promise || isPriced) && (
        <p>
          {joined(promise, isPriced && `${say(rate ? "areas.rate_now" : "areas.rates")} `)}
          {isPriced && <b>{rate?.amount ?? everyRate}</b>}
          {isPriced && "."}
        </p>
      )}
      <p className="actions">
        <CallButton branch={branch} />
      </p>
      {branch && (
        <p>
          {`${say("areas.main_line")} `}
          <PhoneLink phone={firm.phone} />
        </p>
      )}
      {isPriced && <p className="note">{rateTerms}</p>}
    </>
  );
}
