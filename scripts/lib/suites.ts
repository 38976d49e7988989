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

/** Runs a folder's test files with node:test, one at a time, since many of them start a browser or a compiler. */
export function runTests(folder: string): void {
  const files = readdirSync(join(ROOT, folder)).filter((file) => /\.test\.(m?js|ts)$/.test(file));
  if (files.length === 0) throw new ScriptError(`${folder} holds no test.`);
  const flags = [...WITH_TSX, "--test", "--test-concurrency=1", "--test-reporter=spec"];
  run(process.execPath, [...flags, ...files.map((file) => join(folder, file))]);
}
