/**
 * `npm run test:oracles [-- SUITE...]` tests `pkg/` against real tools. Each folder of tests/oracles is a suite.
 * One that needs npm packages has its own package.json, so that they stay out of the project's.
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { installDependencies, main, ROOT } from "./lib/shell.ts";
import { runSteps, runTests, suitesIn } from "./lib/suites.ts";

const FOLDER = "tests/oracles";

function runSuite(name: string): void {
  const folder = join(ROOT, FOLDER, name);
  if (existsSync(join(folder, "package.json"))) installDependencies(folder);
  runTests(join(FOLDER, name));
}

const steps = Object.fromEntries(suitesIn(FOLDER).map((name) => [name, () => runSuite(name)]));
await main(() => runSteps(steps, process.argv.slice(2)));
