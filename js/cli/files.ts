/** Reads the user's files. */

import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { limits } from "plumbline-iac/kubernetes";
import { readFile } from "../project/index.ts";
import { messageOf } from "./exit.ts";

export const STANDARD_INPUT = "-";

/** One byte past the crate's limit. That is enough to be refused, so an endless input ends too. */
const MOST_BYTES = limits.textBytes + 1;

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}

/** What came through a pipe, which can be read only once. */
const piped = new Map<string, Uint8Array>();

function isOrdinaryFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path may lead to a pipe. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const known = piped.get(path);
  if (known) return known;
  if (path !== STANDARD_INPUT && isOrdinaryFile(path)) return readFile(path);
  try {
    // The pages of a buffer take no memory until they are written.
    const bytes = Buffer.allocUnsafe(MOST_BYTES);
    let length = 0;
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
    const read = bytes.subarray(0, length);
    piped.set(path, read);
    return read;
  } catch (cause) {
    const [code, reason] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    const why = code === "EISDIR" ? "it is a folder; name the files in it" : (reason ?? messageOf(cause));
    throw new Error(`cannot read ${displayName(path)}: ${why}`, { cause });
  }
}
