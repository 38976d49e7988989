/** What the output formats share. */

import type { Source } from "plumbline-iac/kubernetes";
import type { Verdict } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import type { Totals } from "./totals.ts";

export interface Output {
  /** A file that the user named gets a closing line of its own. */
  judged(verdict: Verdict, source: Source, isNamed: boolean): void;
  /** A file could not be judged. Standard error has already said so. */
  failed?(file: string, reason: string): void;
  /** Something could not be done, so that the exit code is 2. */
  complained?(reason: string): void;
  finish(totals: Totals, wantsSummary: boolean): void;
}

/** Of more models than this, the closing line names only the most frequent. */
const MODELS_NAMED = 5;

/** What a file holds and what is wrong with it, such as "1 error, 2 warnings (Node × 3)". */
export function summary(verdict: Verdict, { model }: Reader): string {
  const { valid, checked, passedOver, problems, unchecked, found, skipped } = verdict;
  if (passedOver) return `not checked: ${passedOver}`;
  const isByShape = (one: object) => "checks" in one && one.checks === "shape";
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const parts = [
    valid ? (checked ? "valid" : "not checked") : counted(errors, "error"),
    counted(problems.length - errors, "warning"),
    model && checked && isByShape(model)
      ? "checked by shape only"
      : counted(found.filter(isByShape).length, "value", " checked by shape only"),
    checked ? counted(unchecked.length + skipped.length, "value", " not checked") : "",
  ];
  return parts.filter(Boolean).join(", ") + (found.length > 0 ? ` (${holdings(found)})` : "");
}

function holdings(found: Verdict["found"]): string {
  const counts = new Map<string, number>();
  for (const { model } of found) counts.set(model, (counts.get(model) ?? 0) + 1);
  const models = [...counts];
  const named = models.length > MODELS_NAMED ? models.sort(([, a], [, b]) => b - a).slice(0, MODELS_NAMED - 1) : models;
  const others = found.length - named.reduce((sum, [, count]) => sum + count, 0);
  const names = named.map(([model, count]) => (count > 1 ? `${model} × ${count}` : model)).join(", ");
  return others > 0 ? `${names} and ${others} more` : names;
}

/** Nothing for none. */
export function counted(count: number, noun: string, rest = ""): string {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}
