/** Reads files, and knows where a repository starts. */

import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decodeText, limits, type Source, ValidationError } from "plumbline-iac/kubernetes";

/** The bytes of an ordinary file. Throws an error that names the file and the cause. */
export function readFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    // Reading a pipe could wait for ever.
    if (!stats.isFile()) throw new Error("it is no ordinary file");
    // Its size alone has it refused, and these pages take no memory until they are written.
    return stats.size > limits.textBytes ? new Uint8Array(limits.textBytes + 1) : readFileSync(path);
  } catch (cause) {
    throw failure("read", path, cause);
  }
}

/** For a file that is only consulted. Whoever checks it reports why it cannot be read. */
export function readIfAble(path: string): Uint8Array | undefined {
  try {
    return readFile(path);
  } catch {
    return undefined;
  }
}

export function readTextIfAble(path: string): string | undefined {
  const bytes = readIfAble(path);
  return bytes && textOf(bytes);
}

/** `undefined` for bytes that are no text, or too many. */
export function textOf(source: Source): string | undefined {
  try {
    return typeof source === "string" ? source : decodeText(source);
  } catch (error) {
    if (error instanceof ValidationError) return undefined;
    throw error;
  }
}

/** Looks for an ASCII word without decoding. In UTF-16 of either byte order, a zero stands between its letters. */
export function mentions(source: Source, word: string): boolean {
  if (typeof source === "string") return source.includes(word);
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  const mayBeWide = bytes[0] === 0xff || bytes[0] === 0xfe || bytes[0] === 0 || bytes[1] === 0;
  return bytes.includes(mayBeWide ? [...word].join("\0") : word);
}

export function failure(verb: string, path: string, cause: unknown): Error {
  const [, reason] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return new Error(`cannot ${verb} ${path}: ${reason ?? explain(cause)}`, { cause });
}

/** An error's message, with its help if it has any. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const help = error instanceof ValidationError ? error.problems[0]?.help : undefined;
  return help ? `${message}. ${help}` : message;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Works out the answer for each path once. */
export function remembering<Answer>(work: (path: string) => Answer): (path: string) => Answer {
  const answers = new Map<string, Answer>();
  return (path) => {
    if (!answers.has(path)) answers.set(path, work(path));
    return answers.get(path) as Answer;
  };
}
