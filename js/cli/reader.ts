/** Judges a file in the way that `--model`, `--package` and `--crd` ask for. */

import * as api from "plumbline-iac/kubernetes";
import { MODEL_NAMES, type Reading } from "./arguments.ts";
import { crdsAmong, crdsAt } from "./crds.ts";
import { explain } from "./exit.ts";
import { displayName, readBytes } from "./files.ts";
import { siblingsOf } from "./siblings.ts";
import { withProgress } from "./terminal.ts";

/** The report on a file, with the name by which it is shown. */
export interface Verdict extends api.FileReport {
  file: string;
}

export interface Reader {
  packages: api.Package[];
  crds?: api.Crds[];
  /** The model that `--model` names. */
  model: api.Model | undefined;
}

/** `files` are searched for definitions, which then hold in all of them. */
export async function createReader(reading: Reading, files: string[] = []): Promise<Reader> {
  const crds = files.length > 1 ? await crdsAmong(files) : [];
  for (const path of reading.crds) crds.push(...(await crdsAt(path)));
  const packages: api.Package[] = [];
  for (const path of reading.packages) {
    const bytes = await readBytes(path);
    try {
      packages.push(api.loadPackage(bytes));
    } catch (cause) {
      throw new Error(`cannot load ${displayName(path)}: ${explain(cause)}`, { cause });
    }
  }
  return { packages, crds, model: reading.model === undefined ? undefined : modelNamed(reading.model, packages) };
}

export function modelNamed(name: string, packages: api.Package[]): api.Model {
  const builtIn =
    [...Object.values(api.models), ...api.kinds].find((model) => model.name === name || model.aliases.includes(name)) ??
    api.kinds.find(({ apiVersion, kind }) => name === `${apiVersion}/${kind}`);
  if (builtIn) return builtIn;
  // A package that lacks a token of its own name refuses it, and suggests the nearest.
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const meant = api.kinds.find((model) => model.name.toLowerCase() === name.toLowerCase());
  const advice = meant ? `Did you mean ${meant.name}?` : `Use one of ${MODEL_NAMES}.`;
  throw new Error(`there is no model named "${name}". ${advice}`);
}

export function judge(reader: Reader, file: string, bytes: Uint8Array, { values = false } = {}): Verdict {
  const opened = api.openFile(bytes, { ...reader, fileName: file });
  const siblings = reader.model ? undefined : siblingsOf(file);
  return withProgress(file, bytes.length, (onProgress) => ({
    file,
    ...opened.check({ onProgress, values, siblings }),
  }));
}
