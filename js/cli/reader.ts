/** Judges a file in the way that `--model` and `--package` ask for. */

import * as api from "plumbline-iac";
import type { Reading } from "./arguments.ts";
import { explain } from "./exit.ts";
import { displayName, readBytes } from "./files.ts";
import { withProgress } from "./terminal.ts";

export interface Verdict extends api.Report {
  file: string;
  /** What was recognised. Absent under `--model`, which recognises nothing. */
  found?: Pick<api.Found, "model" | "origin" | "valid" | "dropped">[];
  /** What was recognised, but could not be checked. */
  skipped?: api.Extraction["skipped"];
  /** What must not be shown of the file. */
  secrets: api.Range[];
}

export interface Reader {
  packages: api.Package[];
  /** The model that `--model` names. */
  model: api.Model | undefined;
}

const BUILT_IN = new Map<string, api.Model>(
  Object.entries({
    ...api.models,
    ClusterNodeGroupAckConfig: api.ClusterNodeGroupAckConfig,
    GetInstanceScheduling: api.GetInstanceScheduling,
    GetInstanceGroupManagerResult: api.GetInstanceGroupManagerResult,
    GetAllocationsAllocation: api.GetAllocationsAllocation,
  }),
);

export async function createReader(reading: Reading): Promise<Reader> {
  const packages: api.Package[] = [];
  for (const path of reading.packages) {
    const bytes = await readBytes(path);
    try {
      packages.push(api.loadPackage(bytes));
    } catch (cause) {
      throw new Error(`cannot load ${displayName(path)}: ${explain(cause)}`, { cause });
    }
  }
  return { packages, model: reading.model === undefined ? undefined : modelNamed(reading.model, packages) };
}

export function modelNamed(name: string, packages: api.Package[]): api.Model {
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return builtIn;
  // A package that lacks a token of its own name refuses it, and suggests the nearest.
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const names = Object.keys(api.models).join(", ");
  throw new Error(`there is no model named "${name}". Use one of ${names}, or a token of a schema given by --package.`);
}

export function judge({ model, packages }: Reader, file: string, bytes: Uint8Array): Verdict {
  return withProgress(file, bytes.length, (onProgress) =>
    model
      ? { file, ...model.check(bytes, { defaults: true, onProgress }), secrets: secretFields(model, bytes) }
      : verdictOn(file, api.extract(bytes, { packages, onProgress, values: false })),
  );
}

/** Where a text has values in fields that a schema marks secret. The built-in models have no such field. */
export function secretFields(model: api.Model, bytes: Uint8Array): api.Range[] {
  if (BUILT_IN.has(model.name)) return [];
  return Array.from({ length: model.inspect(bytes).documents }, (_, document) =>
    model.inspect(bytes, { document }).secrets.flatMap((pointer) => model.locate(bytes, pointer, { document }) ?? []),
  ).flat();
}

/** One report for a whole file, with the problems in the order of its lines. */
export function verdictOn(file: string, extraction: api.Extraction): Verdict {
  const offset = (problem: api.Problem) => problem.range?.start.offset ?? -1;
  const problems = [extraction, ...extraction.found].flatMap((part) => part.problems);
  return {
    file,
    valid: isValid(problems),
    problems: problems.sort((a, b) => offset(a) - offset(b)),
    unchecked: extraction.found.flatMap((one) => one.unchecked),
    found: extraction.found.map(({ model, origin, valid, dropped }) => ({ model, origin, valid, dropped })),
    skipped: extraction.skipped,
    secrets: extraction.secrets,
  };
}

export function isValid(problems: api.Problem[]): boolean {
  return problems.every(({ severity }) => severity !== "error");
}
