import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { Screen } from "../../components/Screen.tsx";
import { Field } from "../../forms/Field.tsx";
import { asFields, asList, asText } from "../../forms/shape.ts";
import { BERWICK, BORDER_DISTRICTS, type Fields, SCOTTISH_AREAS, SETTINGS } from "../../generated.ts";
import { Waiting } from "../../screens/Waiting.tsx";
import type { Editable } from "../../store/index.ts";
import { together, useDocument } from "../../store/index.ts";
import type { Fetched } from "../../store/useFetched.ts";
import { Ask, AskWhether } from "../parts/Ask.tsx";
import { JobForm } from "../parts/JobForm.tsx";
import { type Answers, type Form, type Mistakes, needed, useForm } from "../parts/useForm.ts";
import { filled } from "../parts/values.ts";

type Name =
  | "name"
  | "phone"
  | "texts"
  | "whatsapp"
  | "email"
  | "website"
  | "street"
  | "town"
  | "postcode"
  | "isPrivate"
  | "bank_holidays"
  | "structure"
  | "owner"
  | "partners"
  | "registered_name"
  | "company_number"
  | "registered_office"
  | "registered_in"
  | "vat_number";

const STRUCTURES = [
  { value: "sole-trader", label: "Sole trader" },
  { value: "partnership", label: "Partnership" },
  { value: "company", label: "Limited company" },
];
const REGISTERS = ["England and Wales", "Scotland", "Northern Ireland"].map((value) => ({ value, label: value }));

const NEIGHBOURS = [
  { value: "england-and-wales", label: "England’s" },
  { value: "scotland", label: "Scotland’s" },
];

function districtOf(postcode: string): string {
  return postcode
    .toUpperCase()
    .replace(/\d[A-Z]{2}\s*$/, "")
    .trim();
}

/** Anywhere else, the site tells whose bank holidays apply from the postcode. */
function isOnBorder(postcode: string): boolean {
  return BORDER_DISTRICTS.includes(districtOf(postcode));
}

/** It follows the postcode until the owner chooses. */
function registerOf({ registered_in, postcode }: Answers<Name>): string {
  if (registered_in) return registered_in;
  const district = districtOf(postcode);
  const area = district.replace(/\d.*/, "");
  if (area === "BT") return "Northern Ireland";
  return SCOTTISH_AREAS.includes(area) && district !== BERWICK ? "Scotland" : "England and Wales";
}

/** One section of the settings, without what a starter made up. */
function ownIn(settings: Fields, section: string, madeUp: string[]): Fields {
  const fields = Object.entries(asFields(settings[section]));
  return Object.fromEntries(fields.filter(([key]) => !madeUp.includes(`${section}.${key}`)));
}

/** A firm with no emergency service has a main number in its place. */
function dialled({ phones }: Fields): "emergency" | "main" {
  const { emergency, main } = asFields(phones);
  return main !== undefined && !emergency ? "main" : "emergency";
}

/** What the owner has given already, in whichever browser. */
function answersSoFar(settings: Fields, madeUp: string[]): Answers<Name> {
  const own = (section: string, key: string): string => asText(ownIn(settings, section, madeUp)[key]);
  const legal = (key: Name): string => own("legal", key);
  return {
    name: own("firm", "name"),
    phone: own("phones", dialled(settings)),
    texts: own("phones", "text") && "yes",
    whatsapp: own("phones", "whatsapp") && "yes",
    email: own("firm", "email"),
    website: madeUp.includes("base_url") ? "" : asText(settings.base_url),
    street: own("address", "street"),
    town: own("address", "town"),
    postcode: own("address", "postcode"),
    isPrivate: asFields(settings.address).private ? "yes" : "",
    bank_holidays: own("hours", "bank_holidays"),
    structure: legal("structure") || "sole-trader",
    owner: legal("owner"),
    partners: asList(ownIn(settings, "legal", madeUp).partners)
      .map(asText)
      .join(", "),
    registered_name: legal("registered_name"),
    company_number: legal("company_number"),
    registered_office: legal("registered_office"),
    registered_in: legal("company_number") && legal("registered_in"),
    vat_number: legal("vat_number"),
  };
}

function partnersIn(typed: string): string[] {
  return typed.split(/,| and /).flatMap((name) => name.trim() || []);
}

/** Only slips of the thumb. The checklist, which comes next, has the last word. */
function findMistakes(answers: Answers<Name>): Mistakes<Name> {
  const unlike = (name: Name, shape: RegExp, message: string): string | false =>
    !shape.test(answers[name].trim()) && message;
  const isCompany = answers.structure === "company";
  return {
    name: needed(answers.name, "Give the name that you trade under."),
    phone: unlike("phone", /^\+?([\s()-]*\d){10,13}$/, "Give the whole number, with its code."),
    email: unlike("email", /^\S+@\S+\.\S+$/, "Give an email address, like hello@your-firm.co.uk."),
    website: unlike(
      "website",
      /^(https?:\/\/)?[^\s/@]+\.[^\s/]+\/?$/i,
      "Give a web address, like www.your-firm.co.uk.",
    ),
    street: needed(answers.street, "Give your number and street."),
    town: needed(answers.town, "Give your town."),
    postcode: unlike("postcode", /^[A-Z]{1,2}\d[A-Z\d]? *\d[A-Z]{2}$/i, "Give a whole postcode."),
    bank_holidays:
      isOnBorder(answers.postcode) && needed(answers.bank_holidays, "Choose whose bank holidays you keep."),
    owner: answers.structure === "sole-trader" && needed(answers.owner, "Give your own name."),
    partners: answers.structure === "partnership" && partnersIn(answers.partners).length < 2 && "Name every partner.",
    registered_name: isCompany && needed(answers.registered_name, "Give the company’s full name."),
    company_number: isCompany && needed(answers.company_number, "Give the company’s number."),
  };
}

function legalDetails(answers: Answers<Name>): Fields {
  const { structure, owner, partners, vat_number, registered_name, company_number } = answers;
  if (structure === "sole-trader") return filled({ structure, owner, vat_number });
  if (structure === "partnership") return { structure, partners: partnersIn(partners), ...filled({ vat_number }) };
  const address = `${answers.street.trim()}, ${answers.town.trim()} ${answers.postcode.toUpperCase()}`;
  const registered_office = answers.registered_office.trim() || address;
  const registered_in = registerOf(answers);
  return filled({ structure, registered_name, company_number, registered_office, registered_in, vat_number });
}

function save(settings: Editable, answers: Answers<Name>, madeUp: string[]): void {
  const { street, town, postcode } = answers;
  const phone = answers.phone.trim();
  const website = answers.website.trim().toLowerCase().replace(/\/$/, "");
  settings.set(["base_url"], website.includes("://") ? website : `https://${website}`);
  settings.set(["firm", "name"], answers.name.trim());
  settings.set(["firm", "email"], answers.email.trim());
  const { whatsapp, text, ...others } = ownIn(settings.value, "phones", madeUp);
  settings.set(["phones"], {
    ...others,
    ...filled({
      [dialled(settings.value)]: phone,
      whatsapp: answers.whatsapp && (asText(whatsapp) || phone),
      text: answers.texts && (asText(text) || phone),
    }),
  });
  settings.set(["address"], filled({ street, town, postcode: postcode.toUpperCase() }));
  if (answers.isPrivate && !settings.value.shop) settings.set(["address", "private"], true);
  if (isOnBorder(postcode)) settings.set(["hours", "bank_holidays"], answers.bank_holidays);
  else if (madeUp.includes("address.postcode") && asFields(settings.value.hours).bank_holidays) {
    // They were the starter's, and would not follow the owner's postcode.
    const { bank_holidays: _, ...rest } = asFields(settings.value.hours);
    settings.set(["hours"], Object.keys(rest).length > 0 ? rest : undefined);
  }
  settings.set(["legal"], legalDetails(answers));
  settings.set(["prices", "vat"], answers.vat_number.trim() ? "included" : "not-registered");
}

function Legal({ form }: { form: Form<Name> }): ReactNode {
  const { structure } = form.answers;
  return (
    <>
      <h2>What the law asks you to show</h2>
      <Ask form={form} name="structure" label="Kind of business" choices={STRUCTURES} />
      {structure === "sole-trader" && <Ask form={form} name="owner" label="Your own name" />}
      {structure === "partnership" && (
        <Ask form={form} name="partners" label="Partners’ names" hint="With commas between." />
      )}
      {structure === "company" && (
        <>
          <Ask form={form} name="registered_name" label="Registered name" hint="As at Companies House." />
          <Ask form={form} name="company_number" label="Company number" />
          <Ask
            form={form}
            name="registered_office"
            label="Registered office"
            hint="If it is not the address above."
            optional
          />
          <Ask
            form={{ ...form, answers: { ...form.answers, registered_in: registerOf(form.answers) } }}
            name="registered_in"
            label="Registered in"
            choices={REGISTERS}
          />
        </>
      )}
      <Ask
        form={form}
        name="vat_number"
        label="VAT number"
        hint="If you have one, your prices must include VAT."
        optional
      />
    </>
  );
}

function DetailsForm({ settings, madeUp }: { settings: Editable; madeUp: string[] }): ReactNode {
  const navigate = useNavigate();
  const form = useForm("details", answersSoFar(settings.value, madeUp), findMistakes);
  const hasShop = settings.value.shop !== undefined;
  async function submit(): Promise<void> {
    together(() => save(settings, form.answers, madeUp));
    await navigate("/start/samples");
  }
  return (
    <JobForm form={form} action="Save and carry on" onSubmit={submit}>
      <Ask form={form} name="name" label="Firm’s name" />
      <Ask form={form} name="phone" label="Phone number" hint="Every call button dials this." widget="phone" />
      <div>
        <AskWhether form={form} name="texts" label="It takes texts" />
        <AskWhether form={form} name="whatsapp" label="It takes WhatsApp" />
      </div>
      <Ask form={form} name="email" label="Email" widget="email" />
      <Ask form={form} name="website" label="Web address" hint="Where customers will find this site." widget="url" />
      <h2>{hasShop ? "Your shop" : "Where you are based"}</h2>
      <Ask form={form} name="street" label="Number and street" />
      <div className="job-pair">
        <Ask form={form} name="town" label="Town" />
        <Ask form={form} name="postcode" label="Postcode" />
      </div>
      {isOnBorder(form.answers.postcode) && (
        <Ask
          form={form}
          name="bank_holidays"
          label="Whose bank holidays do you keep?"
          hint="Your postcode is on the border."
          choices={NEIGHBOURS}
        />
      )}
      {hasShop ? (
        <Field file={SETTINGS} path={["shop", "opening_hours"]} hint="These are examples. Put in your own." />
      ) : (
        <AskWhether
          form={form}
          name="isPrivate"
          label="I work from home"
          hint="Your street is then shown only in your terms."
        />
      )}
      <Legal form={form} />
    </JobForm>
  );
}

/** `madeUp` has the keys of the settings that are still a starter's, such as `firm.name`. */
export function Details({ madeUp }: { madeUp: Fetched<string[]> }): ReactNode {
  const settings = useDocument(SETTINGS);
  return (
    <Screen title="About your firm">
      <div className="job">
        <p>Type each of these once, and every page follows.</p>
        <Waiting {...madeUp} />
        {settings && madeUp.data && <DetailsForm settings={settings} madeUp={madeUp.data} />}
      </div>
    </Screen>
  );
}
