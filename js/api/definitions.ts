/** The loaded CustomResourceDefinitions that a call is given. Only `plumbline-iac/kubernetes` can load any. */

import type { CustomVersion, DefinitionLookup, Problem } from "./generated/types.ts";
import { badArgument } from "./package/errors.ts";

/** What `loadCrds` gives. */
export interface LoadedCrds {
  /** What is wrong with the definitions, at their lines in the text. Reading this parses every pattern and rule. */
  readonly problems: readonly Problem[];
  /** Frees the models at once. They are built again if they are used later. */
  dispose(): void;
}

export interface CrdOptions {
  /** Custom resources are judged by these, after the definitions that the text has itself. */
  crds?: readonly LoadedCrds[];
}

/** The versions that each loaded set defines, by their API groups. */
export const versionsOf = new WeakMap<LoadedCrds, Map<string, CustomVersion[]>>();

export function definitionLookup(options: CrdOptions | undefined): DefinitionLookup | undefined {
  const crds = options?.crds ?? [];
  if (!Array.isArray(crds) || !crds.every((set) => versionsOf.has(set))) {
    throw badArgument("crds must be an array of loaded definitions", "Give what loadCrds of this entry returned.");
  }
  const sets = crds.map((set) => versionsOf.get(set));
  return sets.length > 0 ? (group) => sets.flatMap((groups) => groups?.get(group) ?? []) : undefined;
}
