import { Fragment, type ReactNode } from "react";
import { CallButton } from "../../components/Buttons.tsx";
import { rateTerms } from "../../components/Rates.tsx";
import type { Place } from "../../rules/coverage.ts";
import { useFirm } from "../../screen.ts";
import { useStatus } from "../../use-now.ts";
import type { Listing } from "./listing.ts";

type Props = NonNullable<Listing["answer"]>;

function label({ name, city, relation }: Place): string {
  return { is: name, in: `${name} (${city.name} area)`, near: `${name} (near ${city.name})` }[relation];
}

export function Sentence({ verdict, places, search }: Props & { search: string }): ReactNode {
  const links = places.map((place, at) => (
    <Fragment key={place.href}>
      {at > 0 && " and "}
      {verdict === "near" && `${place.name} is near `}
      <a href={place.href}>{verdict === "near" ? place.city.name : label(place)}</a>
    </Fragment>
  ));
  const [before, after] = {
    yes: ["Yes, we cover "],
    near: ["", ". Please ring to confirm that we can reach you."],
    guess: ["Do you mean ", "?"],
    more: [`What comes after "${search}"? Please type the rest of your postcode or town.`],
    none: [`"${search}" is not on our list. Please ring, as we may still reach you.`],
  }[verdict];
  return (
    <>
      {before}
      {links}
      {after}
    </>
  );
}

/** The time, price and number. Only a place that is covered is given a time. */
export function Facts({ verdict, places }: Props): ReactNode {
  const firm = useFirm();
  const { rate, closed } = useStatus();
  const city = places[0]?.city;
  // Places of one name may differ in these, and we cannot tell which is meant.
  const time = places.every((place) => place.city.responseTime === city?.responseTime) && city?.responseTime;
  const phone = places.every((place) => place.city.phone?.display === city?.phone?.display) ? city?.phone : undefined;
  const everyRate = firm.prices.rates
    .map(({ amount, label }) => (label ? `${amount} (${label})` : amount))
    .join(" or ");
  const isPriced = !closed && (verdict === "yes" || verdict === "near");
  return (
    <>
      {closed && <b>{closed}</b>}
      {isPriced && (
        <p>
          {verdict === "yes" && time && `We aim to arrive in ${time}. `}
          {rate ? "The rate now is " : "A call-out is "}
          <b>{rate?.amount ?? everyRate}</b>.
        </p>
      )}
      <p className="actions">
        <CallButton phone={phone} />
      </p>
      {isPriced && <p className="note">{rateTerms(firm)}</p>}
    </>
  );
}
