/**
 * Builds `pkg/` from the sources.
 *
 *   npm run pkg               what is committed and published
 *   npm run pkg -- --quick    without the slow optimisations, for development
 *   npm run pkg -- --names    optimised, but with the names of functions, for a profiler
 *   npm run pkg -- --js-only  on the wasm of the last build
 */

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { main, ROOT } from "./lib/shell.ts";
import { BUILDS } from "./pkg/builds.ts";
import { writeBundles } from "./pkg/bundles.ts";
import { writeConstants } from "./pkg/constants.ts";
import { buildCrate } from "./pkg/crate.ts";
import { writeDeclarations } from "./pkg/declarations.ts";
import { bundledPackages, linkedCrates, NOTICES, noticesOf } from "./pkg/notices.ts";
import { describeSize } from "./pkg/size.ts";

await main(async () => {
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({ options: { quick: flag, names: flag, "js-only": flag } });
  for (const build of values["js-only"] ? [] : BUILDS) buildCrate(build, values);
  await writeConstants();

  const pkg = join(ROOT, "pkg");
  rmSync(pkg, { recursive: true, force: true });
  const bundles = await writeBundles(pkg);
  writeFileSync(join(pkg, NOTICES), noticesOf([...bundledPackages(bundles), ...linkedCrates()]));
  writeDeclarations(pkg);
  console.log(`Built pkg/. ${describeSize()}`);
});
