/** What the output formats share. */

import type { Reader, Verdict } from "../reader.ts";

export interface Output {
  judged(verdict: Verdict, bytes: Uint8Array): void;
  /** A file could not be judged. Standard error has already said so. */
  failed?(file: string, reason: string): void;
  finish?(): void;
}

/** Of more models than this, the closing line names only the most frequent. */
const MODELS_NAMED = 5;

/** What a file holds and what is wrong with it, such as "1 error, 2 warnings (Node × 3)". */
export function summary({ valid, checked, problems, unchecked, found, skipped }: Verdict, { model }: Reader): string {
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

function counted(count: number, noun: string, rest = ""): string {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}
