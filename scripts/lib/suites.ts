/** Running the project's JavaScript tests and benchmarks, a folder or a file at a time. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, ScriptError } from "./shell.ts";

/** Lets Node run and import TypeScript. */
export const WITH_TSX = ["--import", "tsx"];

export type Steps = Record<string, () => unknown>;

/** Runs the named steps, or all if none is named. A step that fails does not stop the others. */
export async function runSteps(steps: Steps, names: string[] = []): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown) throw new ScriptError(`"${unknown}" is not one of: ${Object.keys(steps).join(", ")}.`);

  const failed: string[] = [];
  for (const [name, step] of Object.entries(steps)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n=== ${name}`);
    try {
      await step();
    } catch (error) {
      console.error(error instanceof ScriptError ? error.message : error);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new ScriptError(`Failed: ${failed.join(", ")}.`);
}

/** The names of the folders in `parent` that hold JavaScript tests. */
export function suitesIn(parent: string): string[] {
  return readdirSync(join(ROOT, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && testFiles(join(parent, entry.name)).length > 0)
    .map(({ name }) => name);
}

/** Runs a folder's test files with node:test, one at a time, since many of them start a browser or a compiler. */
export function runTests(folder: string): void {
  run(process.execPath, [...WITH_TSX, "--test", "--test-concurrency=1", "--test-reporter=spec", ...testFiles(folder)]);
}

function testFiles(folder: string): string[] {
  return readdirSync(join(ROOT, folder))
    .filter((file) => /\.test\.(m?js|ts)$/.test(file))
    .map((file) => join(folder, file));
}
