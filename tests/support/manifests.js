// How the package differs from the API server's answer on a manifest. tests/manifest_cases.rs has the same measures.

import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";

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
  if (answer.stored && !answer.after && document.metadata?.name && model.checks === "rules") {
    const { status: _, ...ours } = model.dryRun(document).value ?? {};
    // Some records have the namespace that the request was sent to.
    const { namespace: _sentTo, ...metadata } = answer.stored.metadata;
    const theirs = document.metadata.namespace ? answer.stored : { ...answer.stored, metadata };
    differences.stored = !isDeepStrictEqual(ours, theirs) && `we store ${model.stringify(ours, "json")}`;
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

/** The recorded answers in tests/cases whose file names start like this. */
export function recordedManifests(start = "manifests-") {
  const folder = new URL("../cases/", import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.startsWith(start) && name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(new URL(name, folder), "utf8").trim().split("\n"))
    .map((line) => exactly(line));
}

/** `JSON.parse` would round an integer of 19 digits. */
const exactly = (line) => (/\d{16}/.test(line) ? parse(line, reviveSmall, { intAsBigInt: true }) : JSON.parse(line));
const reviveSmall = (_, value) =>
  typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** A sound Deployment. `container` is added to its only container. */
export const deployment = (container = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web", namespace: "shop" },
  spec: {
    selector: { matchLabels: { app: "web" } },
    template: {
      metadata: { labels: { app: "web" } },
      spec: { containers: [{ name: "web", image: "nginx:1.27", ...container }] },
    },
  },
});
