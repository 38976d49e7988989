// How the package differs from the API server's answer on a manifest. tests/manifest_cases.rs has the same measures.

import { isDeepStrictEqual } from "node:util";

const isWithin = (pointer, parent) => `${pointer}/`.startsWith(`${parent}/`);
const placesOf = (problem) => [problem, ...(problem.related ?? [])].map(({ pointer }) => pointer);

const sets = new Map();

function loaded(api, crd) {
  const text = JSON.stringify(crd);
  if (!sets.has(text)) sets.set(text, api.loadCrds(text));
  return sets.get(text);
}

/** For each measure that applies, the difference, or `false` if there is none. */
export function manifestDifferences(api, answer) {
  const document = answer.after ?? answer.input;
  const model = (answer.crd ? loaded(api, answer.crd) : api).kind(document.apiVersion, document.kind);
  const { valid, problems } = answer.after ? model.validateUpdate(answer.before, document) : model.validate(document);
  const errors = problems.filter(({ severity }) => severity === "error");
  const verdict = valid !== answer.accepted && (valid ? "we accept" : `we refuse: ${errors[0].message}`);
  const differences = { verdict, places: verdict || otherPlace(errors, answer) };
  if (answer.accepted && answer.warnings.length > 0) differences.warning = problems.length === 0 && "we do not warn";
  if (answer.stored && document.metadata?.name && model.checks === "rules") {
    const { status: _, ...ours } = model.dryRun(document).value ?? {};
    differences.stored = !isDeepStrictEqual(ours, answer.stored) && `we store ${model.stringify(ours, "json")}`;
  }
  return differences;
}

function otherPlace(errors, { errors: faults, stage }) {
  const missed = faults.find((fault) => !errors.flatMap(placesOf).some((place) => isWithin(place, fault.pointer)));
  if (missed) return `we have no error at "${missed.pointer}"`;
  const isExpected = (place) => faults.some(({ pointer }) => isWithin(place, pointer) || isWithin(pointer, place));
  // A server that cannot decode a request looks no further.
  const stray = stage === "validate" && errors.find((error) => !placesOf(error).some(isExpected));
  return Boolean(stray) && `the server has no error at "${stray.pointer}": ${stray.message}`;
}
