// Keeps the visitor's place among a page's questions, which are `<details>`.

const questions = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>("main details")];

/** Without its open answer a page is shorter, so Back would return to the wrong place. */
export function noteOpenAnswers(): void {
  history.replaceState({ ...history.state, answers: questions().map(({ open }) => open) }, "");
}

export function reopenAnswers(): void {
  for (const [at, question] of questions().entries()) question.open ||= history.state?.answers?.[at] === true;
}

/** Opening one answer shuts another, which would pull the tapped question up the screen. */
export function steadyQuestions(): () => void {
  function onClick({ target }: MouseEvent): void {
    const question = target instanceof Element && target.closest("main summary");
    if (!question) return;
    const { top } = question.getBoundingClientRect();
    requestAnimationFrame(() => {
      window.scrollBy(0, question.getBoundingClientRect().top - top);
      noteOpenAnswers();
    });
  }

  document.addEventListener("click", onClick);
  return () => document.removeEventListener("click", onClick);
}
