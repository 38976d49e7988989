/** Reads the user's files. */

import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { limits } from "plumbline-iac/kubernetes";
import { messageOf } from "./exit.ts";

export const STANDARD_INPUT = "-";

/** One byte past the crate's limit. That is enough to be refused, so an endless input ends too. */
const MOST_BYTES = limits.textBytes + 1;

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}

/** What came through a pipe, which can be read only once. */
const piped = new Map<string, Uint8Array>();

export async function readBytes(path: string): Promise<Uint8Array> {
  const known = piped.get(path);
  if (known) return known;
  try {
    const stats = path === STANDARD_INPUT ? undefined : statSync(path);
    // The pages of a buffer take no memory until they are written.
    const bytes = Buffer.allocUnsafe(Math.min(stats?.size || MOST_BYTES, MOST_BYTES));
    let length = 0;
    for await (const chunk of stats ? createReadStream(path, { highWaterMark: 1 << 20 }) : process.stdin) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
    const read = bytes.subarray(0, length);
    if (!stats?.isFile()) piped.set(path, read);
    return read;
  } catch (cause) {
    const [code, reason] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    const why = code === "EISDIR" ? "it is a folder; name the files in it" : (reason ?? messageOf(cause));
    throw new Error(`cannot read ${displayName(path)}: ${why}`, { cause });
  }
}
