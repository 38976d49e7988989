/** Loads CustomResourceDefinitions and Pulumi packages from files. */

import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { type Crds, loadCrds, loadPackage, type Package, type Source } from "plumbline-iac/kubernetes";
import { failure, isFolder, mentions, readFile, readTextIfAble } from "./disk.ts";

export const mayDefineKinds = (source: Source) => mentions(source, "CustomResourceDefinition");

/** The definitions in a file, or anywhere in a folder. Throws if there is no usable one. */
export function crdsAt(path: string): Crds[] {
  if (!isFolder(path)) return crdsIn([readFile(path)], path);
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(ya?ml|json)$/i.test(name),
  );
  const texts = names.sort().flatMap((name) => readTextIfAble(join(path, name)) ?? []);
  return crdsIn(texts.filter(mayDefineKinds), path);
}

export function crdsIn(sources: Source[], name: string): Crds[] {
  const sets = sources.map((source) => loadCrds(source));
  if (sets.some(({ models }) => models.length > 0)) return sets;
  const error = sets.flatMap(({ problems }) => problems).find(({ severity }) => severity === "error");
  const line = error?.range ? `line ${error.range.start.line}: ` : "";
  const why = error ? line + error.message : "it holds no CustomResourceDefinition of apiextensions.k8s.io/v1";
  throw new Error(`cannot load ${name}: ${why}`);
}

export function packageIn(source: Source, name: string): Package {
  try {
    return loadPackage(source);
  } catch (cause) {
    throw failure("load", name, cause);
  }
}

/** The definitions that were met among a project's files, by their absolute paths. */
export class FoundCrds {
  readonly #sets = new Map<string, Crds>();
  /** The files of one folder are checked one after another. */
  #last: { folder: string; sets: Crds[] } | undefined;

  /** Tells whether anything changed. */
  update(path: string, source: Source | undefined): boolean {
    const old = this.#sets.get(path);
    if (!old && !source) return false;
    old?.dispose();
    this.#sets.delete(path);
    if (source) this.#sets.set(path, loadCrds(source));
    this.#last = undefined;
    return true;
  }

  /** The nearest come first, since a repository may keep several releases of one definition, each with its examples. */
  seenFrom(folder: string): Crds[] {
    if (this.#last?.folder !== folder) {
      const steps = folder.split(sep);
      const sharedSteps = (path: string) => path.split(sep).findIndex((step, index) => step !== steps[index]);
      const ranked = [...this.#sets].map(([path, set]) => ({ set, nearness: sharedSteps(path) }));
      this.#last = { folder, sets: ranked.sort((left, right) => right.nearness - left.nearness).map(({ set }) => set) };
    }
    return this.#last.sets;
  }
}
