import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { Screen } from "../../components/Screen.tsx";
import { asFields, asText } from "../../forms/shape.ts";
import { type Fields, SETTINGS } from "../../generated.ts";
import type { Editable } from "../../store/index.ts";
import { useDocument } from "../../store/index.ts";
import { Ask, AskWhether } from "../parts/Ask.tsx";
import { JobForm } from "../parts/JobForm.tsx";
import { type Answers, type Form, type Mistakes, needed, useForm } from "../parts/useForm.ts";
import { filled } from "../parts/values.ts";

const BLANK = {
  name: "",
  phone: "",
  texts: "",
  whatsapp: "",
  email: "",
  website: "",
  street: "",
  town: "",
  postcode: "",
  isPrivate: "",
  structure: "",
  owner: "",
  partners: "",
  registered_name: "",
  company_number: "",
  registered_office: "",
  registered_in: "England and Wales",
  vat_number: "",
};
type Name = keyof typeof BLANK;

const STRUCTURES = [
  { value: "sole-trader", label: "Sole trader" },
  { value: "partnership", label: "Partnership" },
  { value: "company", label: "Limited company" },
];
const REGISTERS = ["England and Wales", "Scotland", "Northern Ireland"].map((value) => ({ value, label: value }));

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
    owner: answers.structure === "sole-trader" && needed(answers.owner, "Give your own name."),
    partners: answers.structure === "partnership" && partnersIn(answers.partners).length < 2 && "Name every partner.",
    registered_name: isCompany && needed(answers.registered_name, "Give the company’s full name."),
    company_number: isCompany && needed(answers.company_number, "Give the company’s number."),
  };
}

function legalDetails(answers: Answers<Name>): Fields {
  const { structure, owner, partners, vat_number, registered_name, company_number, registered_in } = answers;
  if (structure === "sole-trader") return filled({ structure, owner, vat_number });
  if (structure === "partnership") return { structure, partners: partnersIn(partners), ...filled({ vat_number }) };
  const address = `${answers.street.trim()}, ${answers.town.trim()} ${answers.postcode.toUpperCase()}`;
  const registered_office = answers.registered_office.trim() || address;
  return filled({ structure, registered_name, company_number, registered_office, registered_in, vat_number });
}

function save(settings: Editable, answers: Answers<Name>): void {
  const { street, town, postcode } = answers;
  const phone = answers.phone.trim();
  const website = answers.website.trim().toLowerCase().replace(/\/$/, "");
  settings.set(["base_url"], website.includes("://") ? website : `https://${website}`);
  settings.set(["firm", "name"], answers.name.trim());
  settings.set(["firm", "email"], answers.email.trim());
  settings.set(
    ["phones"],
    filled({ emergency: phone, whatsapp: answers.whatsapp && phone, text: answers.texts && phone }),
  );
  settings.set(["address"], filled({ street, town, postcode: postcode.toUpperCase() }));
  if (answers.isPrivate) settings.set(["address", "private"], true);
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
          <Ask form={form} name="registered_in" label="Registered in" choices={REGISTERS} />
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

function DetailsForm({ settings }: { settings: Editable }): ReactNode {
  const navigate = useNavigate();
  const structure = asText(asFields(settings.value.legal).structure) || "sole-trader";
  const isPrivate = asFields(settings.value.address).private ? "yes" : "";
  const form = useForm("details", { ...BLANK, structure, isPrivate }, findMistakes);
  async function submit(): Promise<void> {
    save(settings, form.answers);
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
      <h2>Where you are based</h2>
      <Ask form={form} name="street" label="Number and street" />
      <div className="job-pair">
        <Ask form={form} name="town" label="Town" />
        <Ask form={form} name="postcode" label="Postcode" />
      </div>
      <AskWhether
        form={form}
        name="isPrivate"
        label="I work from home"
        hint="Your street is then shown only in your terms."
      />
      <Legal form={form} />
    </JobForm>
  );
}

export function Details(): ReactNode {
  const settings = useDocument(SETTINGS);
  return (
    <Screen title="About your firm">
      <div className="job">
        <p>Type each of these once, and every page follows.</p>
        {settings && <DetailsForm settings={settings} />}
      </div>
    </Screen>
  );
}
