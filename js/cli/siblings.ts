/** The files that Terraform reads together with one that is checked. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { limits } from "plumbline-iac/kubernetes";

const SOURCE = /\.tf(\.json)?$/;
const SOURCE_OR_VALUES = /\.tf(vars)?(\.json)?$/;

/** By name. `null` stands for a file that cannot be read. */
type Siblings = Record<string, Uint8Array | null>;

/** The files of one folder are usually named one after another. */
let last: { folder: string; files: Siblings } | undefined;

export function siblingsOf(path: string): Siblings | undefined {
  if (!SOURCE.test(path)) return undefined;
  const folder = dirname(path);
  if (last?.folder !== folder) {
    const names = namesIn(folder).filter((name) => SOURCE_OR_VALUES.test(name));
    last = { folder, files: Object.fromEntries(names.map((name) => [name, bytesOf(join(folder, name))])) };
  }
  return last.files;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // A folder may let a file be read and not be listed. The file is then checked by itself.
    return [];
  }
}

function bytesOf(path: string): Uint8Array | null {
  try {
    const stats = statSync(path);
    // Reading a pipe could wait for ever.
    return stats.isFile() && stats.size <= limits.textBytes ? readFileSync(path) : null;
  } catch {
    return null;
  }
}
