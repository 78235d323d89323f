// A reporter that says why tests were skipped. Playwright's own give only the number.

import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export default class Skips implements Reporter {
  private readonly counts = new Map<string, number>();

  onTestEnd(test: TestCase, { status }: TestResult): void {
    const skip = test.annotations.find(({ type }) => type === "skip");
    if (status !== "skipped" || !skip) return;
    const [, , file] = test.titlePath();
    const reason = `${file}: ${skip.description ?? "no reason is given"}`;
    this.counts.set(reason, (this.counts.get(reason) ?? 0) + 1);
  }

  onEnd(): void {
    for (const [reason, count] of this.counts) console.log(`  Skipped ${count} in ${reason}`);
  }
}
