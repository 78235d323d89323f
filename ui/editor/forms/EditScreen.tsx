import { type ReactNode, useEffect, useId, useState } from "react";
import { Link, Navigate, useLocation, useSearchParams } from "react-router-dom";
import { Screen } from "../components/Screen.tsx";
import type { Entry, Problem } from "../generated.ts";
import { slugAt } from "../jobs/parts/pages.ts";
import { editLink, fromField, getAt, isUpload, toField } from "../paths.ts";
import { PageFacts } from "../prose/facts.ts";
import { useDocument, useOverview, useSchemas, useStanding } from "../store/index.ts";
import { useStore } from "../store/state.ts";
import { focusSoon, makeForm, ShowPage, Target } from "./form.ts";
import { wordsFor } from "./kinds.ts";
import { PageActions } from "./PageActions.tsx";
import { Part } from "./Part.tsx";
import { Row } from "./Row.tsx";
import { type Section, sectionsOf, sectionWith } from "./sections.ts";
import { asText, isRequired, nearestDrawn, shownProperties } from "./shape.ts";

const MOST_IN_SUMMARY = 10;
/** A town's or service's field, and the fact that it gives that page's words. */
const PAGE_FACTS: [string, string][] = [
  ["response_minutes", "response_time"],
  ["travel_charge", "travel_charge"],
  ["visit_days", "visit_days"],
];

function Summary({ errors }: { errors: Problem[] }): ReactNode {
  const id = useId();
  if (errors.length === 0) return null;
  return (
    <section className="form-problems" aria-labelledby={id}>
      <h2 id={id}>{errors.length === 1 ? "There is a problem" : `There are ${errors.length} problems`}</h2>
      <ul>
        {errors.slice(0, MOST_IN_SUMMARY).map(({ file, field, place, message }) => (
          <li key={`${field} ${message}`}>
            <Link to={editLink(file, field)} replace>
              <b>{place}:</b> {message}
            </Link>
          </li>
        ))}
      </ul>
      {errors.length > MOST_IN_SUMMARY && <p className="hint">The rest will show as you mend these.</p>}
    </section>
  );
}

/** `asked` is the name that it was opened by, which stays while the page takes another. */
function Editor({ entry, asked }: { entry: Entry; asked: string }): ReactNode {
  const { file, kind } = entry;
  const document = useDocument(asked);
  const [query] = useSearchParams();
  const visit = `${useLocation().key} ${query}`;
  const root = useSchemas()[kind];
  const words = wordsFor(kind);
  const wanted = fromField(query.get("field") ?? "");
  const sections = sectionsOf(root);
  const section = sectionWith(sections, wanted) ?? sections.find(({ key }) => key === query.get("section"));
  const target = nearestDrawn(root, document?.value, wanted);
  const isLoaded = document !== undefined;
  const errors = useOverview().problems.filter(
    (problem) => problem.file === file && problem.weight !== "warning" && !problem.question,
  );
  // A summary that came and went above the form would move the field that is being typed in.
  const [cleanVisit, setCleanVisit] = useState<string>();
  if (errors.length === 0 && cleanVisit !== visit) setCleanVisit(visit);
  const isSummaryFirst = cleanVisit !== visit || (sections.length > 0 && !section);

  useEffect(() => {
    if (isLoaded && target.length) focusSoon(() => window.document.querySelector(`[data-field="${toField(target)}"]`));
  }, [visit, isLoaded]);

  // A document that is only a list, such as the reviews, has said its name in the heading.
  const [only, ...others] = shownProperties(root);
  const whole = only && others.length === 0 ? { path: [only[0]], schema: only[1] } : { path: [], schema: root };
  const { path, schema } = section ?? whole;
  const title = section?.title ?? (words?.one ? entry.title : (words?.name ?? entry.title));
  const back = section ? editLink(file) : words?.one ? `/list/${kind}` : "/content";
  const troubled = document?.problems.map(({ field }) => sectionWith(sections, fromField(field))?.key);
  const servicePage =
    wanted[0] === "service_page" && asText(getAt(document?.value, [...wanted.slice(0, 2), "service"]));
  const pageFacts = PAGE_FACTS.flatMap(([key, name]) => (document?.value[key] === undefined ? [] : name));
  const [shownPage, showPage] = useState<string>();
  const sectionRow = ({ key, title, about }: Section): ReactNode => (
    <Row
      key={key}
      to={`${editLink(file)}&section=${key}`}
      name={title}
      about={about}
      hasProblem={troubled?.includes(key)}
    />
  );
  return (
    <Screen
      key={section?.key}
      title={title}
      back={back}
      preview={servicePage ? `/services/${servicePage}/${slugAt(entry.address)}` : (shownPage ?? file)}
    >
      {!document && <Opening file={asked} />}
      {document && entry.isHidden && (
        <p className="form-warning">This {words?.one} is hidden, so visitors cannot see it.</p>
      )}
      {isSummaryFirst && <Summary errors={errors} />}
      {document && sections.length > 0 && !section && <ul className="rows">{sections.map(sectionRow)}</ul>}
      {document && (section || sections.length === 0) && (
        <Target value={target.length ? { path: target, visit } : undefined}>
          <PageFacts value={pageFacts}>
            <ShowPage value={showPage}>
              <Part
                form={{ ...makeForm(root, document.value, document.problems, document.set), file: asked }}
                {...{ path, schema }}
                value={getAt(document.value, path)}
                label=""
                hint={path.length ? schema.description : undefined}
                required={isRequired(root, path[0])}
              />
            </ShowPage>
          </PageFacts>
        </Target>
      )}
      {!isSummaryFirst && <Summary errors={errors} />}
      {words?.one && entry.address && <PageActions entry={entry} one={words.one} value={document?.value} />}
    </Screen>
  );
}

function Opening({ file }: { file: string }): ReactNode {
  const failure = useStore((state) => state.unopened[file]);
  return (
    <p className={failure ? "error" : "hint"} role="status">
      {failure ?? "Opening…"}
    </p>
  );
}

export function EditScreen(): ReactNode {
  const file = useSearchParams()[0].get("file") ?? "";
  return isUpload(file) ? <Navigate to="/pictures" replace /> : <Found key={file} asked={file} />;
}

/** Follows a page that has been renamed, and opens a new one that the server does not have yet. */
function Found({ asked }: { asked: string }): ReactNode {
  const document = useDocument(asked);
  const { entries } = useOverview();
  const { isKnown } = useStanding();
  const hasFailed = useStore((state) => Boolean(state.unopened[asked]));
  const entry = entries.find(({ file }) => file === (document?.file ?? asked));
  if (entry) return <Editor entry={entry} asked={asked} />;
  // The overview follows a rename by a moment, and the form must stay under the cursor meanwhile.
  if (document && Object.keys(document.value).length > 0) {
    const { file, kind, value } = document;
    const title = asText(value.title ?? value.name);
    return <Editor entry={{ file, kind, title, town: null, address: "", isHidden: false }} asked={asked} />;
  }
  if (!hasFailed && (!document || !isKnown)) {
    return (
      <Screen title="Opening…" back="/content">
        <Opening file={asked} />
      </Screen>
    );
  }
  return (
    <Screen title="This is not here any more" back="/content">
      <p>
        It may have been deleted, or given a new address. You can <Link to="/history">undo that in the history</Link>.
      </p>
    </Screen>
  );
}
