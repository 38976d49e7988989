/** An organisation's rules. This runs their code, so the paths must come from the user, and never from a project's file. */

import { accessSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Model } from "plumbline-iac/kubernetes";
import { failure } from "./disk.ts";

/** The extended models that some JavaScript modules export: by name, as the default, or in an array or object there. */
export async function loadRules(paths: string[]): Promise<Model[]> {
  const models = new Set<Model>();
  for (const path of paths) {
    try {
      accessSync(path);
      const exported = Object.values(await import(pathToFileURL(path).href));
      const own = exported.flatMap((one) => (isExtended(one) ? one : Object.values(Object(one)).filter(isExtended)));
      if (own.length === 0)
        throw new Error("it exports no model with rules, as Deployment.extend({ rules }) gives one");
      for (const model of own) models.add(model);
    } catch (cause) {
      throw failure("load", path, cause);
    }
  }
  return [...models];
}

function isExtended(value: unknown): value is Model {
  return ((value as Partial<Model> | undefined)?.ownRules?.length ?? 0) > 0;
}
