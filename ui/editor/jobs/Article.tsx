import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { Screen } from "../components/Screen.tsx";
import { asText } from "../forms/shape.ts";
import { CATEGORIES } from "../generated.ts";
import { editLink } from "../paths.ts";
import { createDocument, useDocument, useOverview } from "../store/index.ts";
import { Ask } from "./parts/Ask.tsx";
import { JobForm } from "./parts/JobForm.tsx";
import { needed, useForm } from "./parts/useForm.ts";
import { itemsOf } from "./parts/values.ts";

const FIRST_CATEGORY = { slug: "advice", name: "Advice", description: "Plain answers about locks, keys and doors." };

export function Article(): ReactNode {
  const navigate = useNavigate();
  const { today, entries, unpublished } = useOverview();
  const categories = useDocument(CATEGORIES);
  const form = useForm("article", { title: "", summary: "" }, ({ title }) => ({
    title: needed(title, "Give the article a title."),
  }));
  const begun = entries.filter(({ kind, file }) => kind === "article" && unpublished.includes(file)).slice(0, 5);

  async function start(): Promise<void> {
    const [first] = itemsOf(categories?.value.blog_category);
    if (!first) categories?.set(["blog_category"], [FIRST_CATEGORY]);
    const title = form.answers.title.trim();
    const excerpt = form.answers.summary.trim() || title;
    const category = asText((first ?? FIRST_CATEGORY).slug);
    const file = await createDocument("article", title, { title, excerpt, date: today, category, body: "" });
    await navigate(editLink(file, "body"), { replace: true });
  }

  return (
    <Screen title="Write an article" back="/">
      {categories && (
        <div className="job">
          <JobForm form={form} action="Start writing" onSubmit={start}>
            <Ask form={form} name="title" label="Title" hint="Try a question that customers ask you." />
            <Ask
              form={form}
              name="summary"
              label="Summary"
              hint="One sentence for search results. The title stands in until you write one."
              optional
            />
          </JobForm>
          {begun.length > 0 && (
            <section className="stack">
              <h2>Or carry on with</h2>
              <ul className="card job-list">
                {begun.map(({ file, title }) => (
                  <li key={file}>
                    <Link to={editLink(file, "body")}>{title}</Link>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      )}
    </Screen>
  );
}
