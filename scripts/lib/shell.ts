/** Running other programs from the project's scripts. */

import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A failure that its message explains in full. */
export class ScriptError extends Error {}

/** Runs a script's work, and reports a `ScriptError` without a stack trace. */
export async function main(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof ScriptError ? `\n${error.message}` : error);
    process.exitCode = 1;
  }
}

/** Runs a program, by default in the project's root and on this terminal. Throws unless it succeeds. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", maxBuffer: 1 << 28, ...options });
  if (result.status === 0) return String(result.stdout ?? "");
  const reason = result.error?.message ?? result.signal ?? `exit code ${result.status}`;
  throw new ScriptError(`${result.stdout ?? ""}${result.stderr ?? ""}Failed (${reason}): ${program} ${args.join(" ")}`);
}

/** Like `run`, but quiet unless it fails. Returns the program's output. */
export function capture(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  return run(program, args, { stdio: "pipe", ...options }).trim();
}

/** The path of the first of these programs that is on `PATH`. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function addToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** Installs the locked dependencies of a folder that has its own package.json. */
export function installDependencies(folder: string): void {
  run(process.execPath, [join(ROOT, "scripts/install.js")], { cwd: folder });
}
