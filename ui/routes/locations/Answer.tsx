import { Fragment, type ReactNode } from "react";
import { CallButton } from "../../components/Buttons.tsx";
import { PhoneLink } from "../../components/PhoneLink.tsx";
import { rateTerms } from "../../components/Rates.tsx";
import type { Place } from "../../rules/coverage.ts";
import { useFirm } from "../../screen.ts";
import { useStatus } from "../../use-now.ts";
import type { Listing } from "./listing.ts";

type Props = NonNullable<Listing["answer"]>;

function label({ name, city, relation }: Place): string {
  return { is: name, in: `${name} (${city.name} area)`, near: `${name} (near ${city.name})` }[relation];
}

export function Sentence({ verdict, places, asksForPostcode, search }: Props & { search: string }): ReactNode {
  const links = places.map((place, at) => (
    <Fragment key={place.href}>
      {at > 0 && " and "}
      {verdict === "near" && `${place.name} is near `}
      <a href={place.href}>{verdict === "near" ? place.city.name : label(place)}</a>
    </Fragment>
  ));
  const unlisted = `"${search}" is not on our list`;
  const question = asksForPostcode ? "? If not, please type your postcode." : "?";
  const [before, after] = {
    yes: ["Yes, we cover "],
    near: ["", ". Please ring to confirm that we can reach you."],
    guess: ["Do you mean ", question],
    alike: [`${unlisted}. Do you mean `, question],
    more: [`What comes after "${search}"? Please type the rest of your postcode or town.`],
    none: [
      asksForPostcode
        ? `${unlisted} by name, but we may still cover it. Please type your postcode, or ring.`
        : `${unlisted}. Please ring, as we may still reach you.`,
    ],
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
  const shared = places.every((place) => place.city.branch?.name === city?.branch?.name) ? city?.branch : undefined;
  const branch = shared?.phone.display === firm.phone.display ? undefined : shared;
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
        <CallButton branch={branch} />
      </p>
      {branch && (
        <p>
          {"Or ring our main line on "}
          <PhoneLink phone={firm.phone} />
        </p>
      )}
      {isPriced && <p className="note">{rateTerms(firm)}</p>}
    </>
  );
}
