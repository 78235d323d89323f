import { Eye, LayoutList } from "lucide";
import { type ReactNode, useSyncExternalStore } from "react";
import { Frames, Stage } from "../components/Frames.tsx";
import { Screen } from "../components/Screen.tsx";
import { isWideNow, watchWidth } from "../components/width.ts";
import { Field } from "../forms/Field.tsx";
import { Row } from "../forms/Row.tsx";
import { asText, fixedChoices } from "../forms/shape.ts";
import { SETTINGS, WORDING } from "../generated.ts";
import { editLink, getAt } from "../paths.ts";
import { schemaAt } from "../schema.ts";
import { FIELD } from "../sections/kinds.ts";
import { useDocument, useOverview, useSchemas } from "../store/index.ts";
import "./look.css";

const THEME = ["firm", "theme"];
const OVERRIDDEN = "Your header shows “Logo with your name in it” in place of this. Remove that one to show this.";

/** A visitor's page goes without a font that is late, but here it is what is being chosen. */
function waitForFont(page: Document): void {
  for (const sheet of page.styleSheets) {
    const faces = Array.from(sheet.cssRules, (rule) => rule.cssText).filter((rule) => rule.startsWith("@font-face"));
    for (const face of faces) sheet.insertRule(face.replace("optional", "swap"), sheet.cssRules.length);
  }
}

export function Look(): ReactNode {
  const settings = useDocument(SETTINGS);
  const themes = fixedChoices(schemaAt(useSchemas().settings, THEME)) ?? [];
  const chosen = asText(getAt(settings?.value, THEME)) || themes[0]?.value;
  const hasWordmark = asText(getAt(settings?.value, ["firm", "wordmark"])).trim() !== "";
  const isWide = useSyncExternalStore(watchWidth, isWideNow);
  const { problems, leftOut } = useOverview();
  const mistake = problems.find((it) => it.weight === "error" && !leftOut.includes(it.file));
  return (
    <Screen title="Look">
      <fieldset className="form-set">
        <legend>Your home page, three ways</legend>
        <div className="looks">
          {themes.map(({ value, label }) => {
            const [name, about] = label.split(": ");
            return (
              <label key={value} className="look">
                <div className="look-page" aria-hidden inert>
                  <Stage width={isWide ? 1280 : 390}>
                    <Frames
                      src={`/_editor/look?theme=${value}`}
                      title={`Your home page in ${name}`}
                      isStill
                      onShow={waitForFont}
                    />
                  </Stage>
                </div>
                <span className="look-name">
                  <input
                    type="radio"
                    name="theme"
                    checked={value === chosen}
                    onChange={() => settings?.set(THEME, value)}
                  />
                  {name}
                </span>{" "}
                <span className="hint">{about}</span>
              </label>
            );
          })}
        </div>
      </fieldset>
      <div className="look-fields">
        {["brand_colour", "accent_colour", "logo", "wordmark"].map((key) => (
          <Field
            key={key}
            file={SETTINGS}
            path={["firm", key]}
            hint={key === "logo" && hasWordmark ? OVERRIDDEN : undefined}
          />
        ))}
      </div>
      <div role="status">
        {mistake && <p className="alert">These pages are behind until a mistake is put right: {mistake.place}.</p>}
      </div>
      <ul className="rows">
        <Row
          to={editLink(WORDING, FIELD)}
          icon={LayoutList}
          name="Sections of the home page"
          about="Order, hide and add them"
        />
        <Row to="/preview" icon={Eye} name="See your site" about="Every page, at full size" />
      </ul>
    </Screen>
  );
}
