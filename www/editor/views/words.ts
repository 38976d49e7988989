import type { OutlineResource, Problem } from "plumbline-iac";

export type Tone = Problem["severity"] | "valid";

export function count(amount: number, noun: string): string {
  // Each key counts many things, and formatting is slow.
  const figure = amount < 1000 ? amount : amount.toLocaleString("en");
  return `${figure} ${noun}${amount === 1 ? "" : "s"}`;
}

/** How bad the worst of the problems is. */
export function severityOf(problems: Pick<Problem, "severity">[]): Problem["severity"] | undefined {
  return problems.some((problem) => problem.severity === "error") ? "error" : problems[0]?.severity;
}

export interface Verdict {
  tone: Tone;
  words: string;
}

/** "Valid" is said only of what has no error and was checked in full. */
export function verdictOf(
  problems: Pick<Problem, "code" | "severity">[],
  unchecked: number,
  resources?: OutlineResource[],
): Verdict {
  const gaps = gapsIn(unchecked, resources);
  const severity = severityOf(problems);
  const isCutShort = problems.some(({ code }) => code === "limit/problems");
  const lead = severity === "error" ? "" : gaps.length > 0 ? "No errors" : "Valid";
  return {
    tone: severity ?? (gaps.length > 0 ? "warning" : "valid"),
    words: [lead, tally(problems), isCutShort && "more not listed", ...gaps].filter(Boolean).join(", "),
  };
}

/** What was not checked, in words. `unchecked` counts the `resources` that were not checked, among other places. */
function gapsIn(unchecked: number, resources?: OutlineResource[]): string[] {
  const skipped = resources?.filter(({ model }) => model === undefined).length ?? 0;
  const missed = [
    skipped > 0 && count(skipped, "resource"),
    unchecked > skipped && count(unchecked - skipped, "value"),
  ];
  // A loaded package checks the whole of a resource, of which a built-in model has only a block.
  const whole = new Set(
    resources?.filter(({ model, block }) => model && !block).map(({ range }) => range.start.offset),
  );
  const isPartial = ({ checks, block, range }: OutlineResource) =>
    checks === "shape" || (block !== undefined && !whole.has(range.start.offset));
  const partial = resources?.filter(isPartial).length ?? 0;
  return [
    resources?.length === 0 && "nothing checked",
    missed.some(Boolean) && `${missed.filter(Boolean).join(" and ")} not checked`,
    partial > 0 && `${count(partial, "resource")} checked in part`,
  ].filter((gap) => gap !== false);
}

/** Empty for a document that says nothing of what it is. */
export function resourceName({ format, kind, name }: OutlineResource): string {
  // Manifests of several kinds often share a name.
  return format === "kubectl" ? `${kind} ${name}`.trim() : name || kind;
}

/** In few words, for a row of the outline. */
export function resourceVerdict(
  resource: OutlineResource,
  problems: Problem[],
): { tone: Tone | "unchecked"; words: string } {
  const severity = severityOf(problems);
  if (severity === "error") return { tone: severity, words: tally(problems) };
  // Past the limit on problems, a resource's own are not listed.
  if (!resource.valid) return { tone: "error", words: "Not valid" };
  const gap =
    (resource.model === undefined && "Not checked") ||
    (resource.checks === "shape" && "Shape only") ||
    (resource.unchecked > 0 && "Partly checked");
  const words = [tally(problems), gap].filter(Boolean).join(", ");
  return { tone: severity ?? (gap ? "unchecked" : "valid"), words: words || "Valid" };
}

/** "2 errors, 1 warning", or "" for none. */
export function tally(problems: Pick<Problem, "severity">[]): string {
  return ["error", "warning"]
    .map((severity) => ({ severity, amount: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ severity, amount }) => count(amount, severity))
    .join(", ");
}
