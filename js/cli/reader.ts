/** What `--model`, `--package` and `--crd` ask for, loaded. */

import * as api from "plumbline-iac/kubernetes";
import { loadRules, packageIn, type Verdict } from "../project/index.ts";
import { MODEL_NAMES, type Reading } from "./arguments.ts";
import { crdsOfOption } from "./crds.ts";
import { displayName, readBytes } from "./files.ts";

export type { Verdict };

export interface Reader {
  packages: api.Package[];
  crds?: api.Crds[];
  /** The extended models of `--rules`. */
  models?: api.Model[];
  /** The model that `--model` names. */
  model: api.Model | undefined;
}

export async function createReader(reading: Reading): Promise<Reader> {
  const crds: api.Crds[] = [];
  for (const path of reading.crds) crds.push(...(await crdsOfOption(path)));
  const packages: api.Package[] = [];
  for (const path of reading.packages) packages.push(packageIn(await readBytes(path), displayName(path)));
  const models = await loadRules(reading.rules);
  return {
    packages,
    crds,
    models,
    model: reading.model === undefined ? undefined : modelNamed(reading.model, packages, crds),
  };
}

export function modelNamed(name: string, packages: api.Package[], crds: api.Crds[] = []): api.Model {
  const builtIn =
    [...Object.values(api.models), ...api.kinds].find((model) => model.name === name || model.aliases.includes(name)) ??
    api.kinds.find(({ apiVersion, kind }) => name === `${apiVersion}/${kind}`);
  if (builtIn) return builtIn;
  const customs = crds.flatMap(({ models }) => models);
  const custom = customs.find(({ apiVersion, kind }) => name === kind || name === `${apiVersion}/${kind}`);
  if (custom) return custom;
  // A package that lacks a token of its own name refuses it, and suggests the nearest.
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const meant = api.kinds.find((model) => model.name.toLowerCase() === name.toLowerCase());
  const advice = meant ? `Did you mean ${meant.name}?` : `Use one of ${MODEL_NAMES}.`;
  throw new Error(`there is no model named "${name}". ${advice}`);
}
