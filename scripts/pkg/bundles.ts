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

const ESM: BuildOptions = { format: "esm" };
// For "node", esbuild lists the exports where Node's `import` of a CommonJS file looks for them.
const COMMONJS: BuildOptions = { format: "cjs", platform: "node", outExtension: { ".js": ".cjs" } };

const API: BuildOptions = { entryPoints: ["js/api/index.ts", "js/api/slim.ts"] };

/** The element, with Lit and CodeMirror inside. Only an ES module can keep CodeMirror in a chunk of its own. */
function editor(name: string, api: string): BuildOptions[] {
  const element: BuildOptions = { entryPoints: { [name]: "www/editor/index.ts" }, minify: true };
  return [
    // Chunks lie beside the entries, so that one relative path reaches the API from both.
    { ...element, ...ESM, plugins: [apiFrom(`./${api}.js`)], splitting: true, chunkNames: `${name}.[name]-[hash]` },
    { ...element, ...COMMONJS, plugins: [apiFrom(`./${api}.cjs`)] },
  ];
}

export async function writeBundles(outdir: string): Promise<void> {
  const bundles: BuildOptions[] = [
    { ...API, ...ESM },
    { ...API, ...COMMONJS },
    ...editor("editor", "index"),
    ...editor("editor-slim", "slim"),
    { entryPoints: { cli: "js/cli/main.ts" }, ...ESM, platform: "node", plugins: [apiFrom("./index.js")] },
  ];
  await Promise.all(
    bundles.map((options) => build({ absWorkingDir: ROOT, outdir, bundle: true, target: "es2022", ...options })),
  );
  chmodSync(join(outdir, "cli.js"), 0o755);
}
