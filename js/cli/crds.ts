/** Finds the CustomResourceDefinitions that a run knows: those of `--crd`, and those among the checked files. */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Crds, decodeText, loadCrds, type Model } from "plumbline-iac/kubernetes";
import { displayName, readBytes, STANDARD_INPUT } from "./files.ts";

const MANIFEST = /\.(ya?ml|json)$/i;

/** A path that gives no usable definition is a mistake in the command. */
export async function crdsAt(path: string): Promise<Crds[]> {
  const isFolder = path !== STANDARD_INPUT && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const sets = isFolder ? await crdsAmong(filesIn(path)) : [loadCrds(await readBytes(path))];
  if (sets.some(({ models }) => models.length > 0)) return sets;
  const error = sets.flatMap(({ problems }) => problems).find(({ severity }) => severity === "error");
  const line = error?.range ? `line ${error.range.start.line}: ` : "";
  const why = error ? line + error.message : "it holds no CustomResourceDefinition of apiextensions.k8s.io/v1";
  throw new Error(`cannot load ${displayName(path)}: ${why}`);
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => MANIFEST.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export async function crdsAmong(paths: string[]): Promise<Crds[]> {
  const sets: Crds[] = [];
  for (const path of paths) {
    // A file that cannot be read is reported when it is checked.
    const text = await readBytes(path)
      .then(decodeText)
      .catch(() => "");
    if (text.includes("CustomResourceDefinition")) sets.push(loadCrds(text));
  }
  return sets;
}

/** Goes by what the object says it is, since a custom kind may have the name of a built-in one. */
export function customModelOf(object: unknown, sets: Crds[]): Model | undefined {
  const { apiVersion, kind } = Object(object);
  return sets.map((set) => set.kind(apiVersion, kind)).find(Boolean);
}
