/** Bundles each entry of the package. docs/packaging.md says why they are as they are. */

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { ROOT } from "../lib/shell.ts";

/** Leaves the API out of a bundle, which then shares the instance of that entry. */
function apiFrom(entry: string): Plugin {
  return {
    name: "shared-api",
    setup: (bundler) => bundler.onResolve({ filter: /^plumbline-iac$/ }, () => ({ path: entry, external: true })),
  };
}

export async function writeBundles(outdir: string): Promise<void> {
  const shared: BuildOptions = { absWorkingDir: ROOT, outdir, bundle: true, format: "esm", target: "es2022" };
  const api: BuildOptions = { ...shared, entryPoints: ["src/js/index.ts", "src/js/slim.ts"] };
  const editor = (name: string, entry: string): BuildOptions => ({
    ...shared,
    entryPoints: { [name]: "www/editor/index.ts" },
    plugins: [apiFrom(entry)],
    splitting: true,
    // Chunks lie beside the entries, so that one relative path reaches the API from both.
    chunkNames: `${name}.[name]-[hash]`,
    minify: true,
  });
  const bundles: BuildOptions[] = [
    api,
    // For "node", esbuild lists the exports where Node's `import` of a CommonJS file looks for them.
    { ...api, format: "cjs", platform: "node", outExtension: { ".js": ".cjs" } },
    editor("editor", "./index.js"),
    editor("editor-slim", "./slim.js"),
    { ...shared, entryPoints: { cli: "src/cli/main.ts" }, platform: "node", plugins: [apiFrom("./index.js")] },
  ];
  await Promise.all(bundles.map((options) => build(options)));
  chmodSync(join(outdir, "cli.js"), 0o755);
}
