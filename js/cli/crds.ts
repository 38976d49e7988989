/** The CustomResourceDefinitions of `--crd`. */

import type { Crds, Model } from "plumbline-iac/kubernetes";
import { crdsAt, crdsIn, isFolder } from "../project/index.ts";
import { displayName, readBytes, STANDARD_INPUT } from "./files.ts";

/** A path that gives no usable definition is a mistake in the command. */
export async function crdsOfOption(path: string): Promise<Crds[]> {
  return path !== STANDARD_INPUT && isFolder(path) ? crdsAt(path) : crdsIn([await readBytes(path)], displayName(path));
}

/** Goes by what the object says it is, since a custom kind may have the name of a built-in one. */
export function customModelOf(object: unknown, sets: Crds[]): Model | undefined {
  const { apiVersion, kind } = Object(object);
  return sets.map((set) => set.kind(apiVersion, kind)).find(Boolean);
}
