/** The files that Terraform reads together with one that is checked. */

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { limits } from "plumbline-iac/kubernetes";
import { readFile } from "./disk.ts";

const SOURCE = /\.tf(\.json)?$/;
const SOURCE_OR_VALUES = /\.tf(vars)?(\.json)?$/;

/** By name. `null` stands for a file that cannot be read. */
type Files = Record<string, Uint8Array | null>;

export class Siblings {
  /** The files of one folder are usually checked one after another. */
  #last: { folder: string; files: Files } | undefined;

  of(path: string): Files | undefined {
    if (!SOURCE.test(path)) return undefined;
    const folder = dirname(path);
    if (this.#last?.folder !== folder) {
      const names = namesIn(folder).filter((name) => SOURCE_OR_VALUES.test(name));
      this.#last = { folder, files: Object.fromEntries(names.map((name) => [name, bytesOf(join(folder, name))])) };
    }
    return this.#last.files;
  }

  forget(): void {
    this.#last = undefined;
  }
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
    const bytes = readFile(path);
    return bytes.length <= limits.textBytes ? bytes : null;
  } catch {
    return null;
  }
}
