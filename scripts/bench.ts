/** `npm run bench [-- NAME...]` measures `pkg/`. Each benches/NAME.bench.ts runs in a process of its own. */

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { installDependencies, main, ROOT, run } from "./lib/shell.ts";
import { runSteps, type Steps, WITH_TSX } from "./lib/suites.ts";
import { describeSize } from "./pkg/size.ts";

await main(() => {
  const folder = join(ROOT, "benches");
  installDependencies(folder);
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}. ${describeSize()}`);

  const steps: Steps = {};
  for (const file of readdirSync(folder)) {
    const name = /^(.+)\.bench\.(m?js|ts)$/.exec(file)?.[1];
    if (name) steps[name] = () => run(process.execPath, [...WITH_TSX, "--expose-gc", join(folder, file)]);
  }
  return runSteps(steps, process.argv.slice(2));
});
