/** Counts what a run has met, and sums it up. */

import { isFixable, type Verdict } from "../../project/index.ts";
import { counted } from "./output.ts";

/** The summary names only the most frequent reasons of each sort. */
const REASONS_NAMED = 3;
const SORTS_NAMED = 5;

export class Totals {
  errors = 0;
  warnings = 0;
  fixable = 0;
  unreadable = 0;
  #fixed = 0;
  #fixedFiles = 0;
  #checkedFiles = 0;
  /** Ours, but with nothing that could be judged. */
  #uncheckedFiles = 0;
  #values = 0;
  #byShape = 0;
  #unknowns = 0;
  /** Files, by what they seem to be. */
  readonly #passedOver = new Map<string, number>();
  /** Values, by the reason. */
  readonly #skipped = new Map<string, number>();

  add({ valid, checked, passedOver, problems, found, skipped, unchecked }: Verdict): void {
    const errors = problems.filter(({ severity }) => severity === "error").length;
    this.errors += errors;
    this.warnings += problems.length - errors;
    this.fixable += problems.filter(isFixable).length;
    if (passedOver) increment(this.#passedOver, passedOver);
    else if (checked || !valid) this.#checkedFiles++;
    else this.#uncheckedFiles++;
    this.#values += found.length;
    this.#byShape += found.filter(({ checks }) => checks === "shape").length;
    for (const { reason } of [...skipped, ...unchecked]) {
      if (reason) increment(this.#skipped, reason);
      else this.#unknowns++;
    }
  }

  addFixed(problems: number): void {
    this.#fixed += problems;
    this.#fixedFiles++;
  }

  /** For `--format json`. */
  get figures() {
    const { errors, warnings, fixable } = this;
    return { checked: this.#checkedFiles, notChecked: this.#notChecked, errors, warnings, fixable, fixed: this.#fixed };
  }

  get #notChecked(): number {
    return sum(byFrequency(this.#passedOver)) + this.#uncheckedFiles + this.unreadable;
  }

  /** What was not checked, and why. */
  gaps(): string[] {
    const [sorts, reasons] = [byFrequency(this.#passedOver), byFrequency(this.#skipped)];
    const named = sorts.slice(0, SORTS_NAMED).map(([what, count]) => (count > 1 ? `${what} × ${count}` : what));
    const others = sum(sorts.slice(SORTS_NAMED));
    const lines = [
      counted(sum(sorts), "file", ` not for Plumbline: ${named.join(", ")}${others > 0 ? ` and ${others} more` : ""}`),
      counted(this.unreadable, "file", " that could not be read"),
      counted(this.#uncheckedFiles, "file", " with nothing that Plumbline has a model for"),
      ...reasons.slice(0, REASONS_NAMED).map(([reason, count]) => counted(count, "value", `: ${reason}`)),
      counted(sum(reasons.slice(REASONS_NAMED)), "value", " for other reasons, which --format json lists"),
      counted(this.#unknowns, "place", " with a placeholder or another unknown"),
    ];
    return lines.filter(Boolean).map((line) => `Not checked: ${line}`);
  }

  /** The last lines of a run. */
  closing(): string[] {
    const fixed = `Fixed ${counted(this.#fixed, "problem")} in ${counted(this.#fixedFiles, "file")}`;
    const holdings = [counted(this.#values, "value"), this.#byShape > 0 ? `${this.#byShape} by shape only` : ""];
    const held = this.#values > 0 ? ` (${holdings.filter(Boolean).join(", ")})` : "";
    const results = [
      counted(this.errors, "error") || "no errors",
      counted(this.warnings, "warning") || "no warnings",
      this.fixable > 0 ? `${this.fixable} fixable with --fix` : "",
    ];
    const checked = `Checked ${counted(this.#checkedFiles, "file") || "no files"}${held}`;
    return [...(this.#fixed > 0 ? [fixed] : []), `${checked}: ${results.filter(Boolean).join(", ")}`];
  }

  get mood(): "error" | "warning" | "valid" {
    if (this.errors > 0 || this.unreadable > 0) return "error";
    return this.warnings > 0 || this.#checkedFiles === 0 ? "warning" : "valid";
  }
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

const byFrequency = (counts: Map<string, number>) => [...counts].sort(([, left], [, right]) => right - left);

const sum = (counts: [string, number][]) => counts.reduce((total, [, count]) => total + count, 0);
