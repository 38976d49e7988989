/** What the page is told of a file that a worker has checked. */

import { type Extraction, type Found, loadCrds, type Problem, stringify } from "plumbline-iac/kubernetes/slim";
import type { CrdSummary, FoundSummary, Listing } from "./protocol.ts";

const SHOWN = 20;

export function listingOf(extraction: Extraction, text: string): Listing {
  const { found, skipped, problems } = extraction;
  const reasons = skipped.slice(0, SHOWN).map(({ origin, reason }) => `${nameOf(origin)}: ${reason}`);
  return {
    kind: "listing",
    found: found.map(summarise),
    skipped: { total: skipped.length, reasons },
    problems: problems.slice(0, SHOWN),
    crds: crdsIn(extraction, text),
  };
}

function summarise({ model, origin, valid, problems, unchecked }: Found, index: number): FoundSummary {
  const errors = errorsAmong(problems);
  return {
    index,
    model,
    origin: nameOf(origin),
    valid,
    errors,
    warnings: problems.length - errors,
    unchecked: unchecked.length,
    problems: problems.slice(0, SHOWN),
  };
}

function crdsIn({ found, skipped, problems }: Extraction, text: string): CrdSummary | undefined {
  const own = found.filter(({ model, origin }) => model === "CustomResourceDefinition" && origin.format === "kubectl");
  if (own.length === 0) return undefined;
  const areWholeFile = own.length === found.length && skipped.length === 0 && errorsAmong(problems) === 0;
  const definitions = areWholeFile ? text : own.map(({ value }) => stringify(value, "yaml")).join("---\n");
  const names = loadCrds(definitions).models.map(({ kind, apiVersion }) => `${kind}.${apiVersion.split("/")[0]}`);
  const [first] = names;
  if (!first) return undefined;
  return {
    kinds: [...new Set(names)].sort(),
    group: first.slice(first.indexOf(".") + 1),
    errors: errorsAmong(own.flatMap(({ problems }) => problems)),
    areWholeFile,
    file: new Blob([definitions]),
  };
}

function errorsAmong(problems: Problem[]): number {
  return problems.filter(({ severity }) => severity === "error").length;
}

function nameOf({ name, range }: Found["origin"]): string {
  return name || `Line ${range.start.line}`;
}
