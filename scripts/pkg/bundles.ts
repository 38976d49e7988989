/** Bundles each entry of the package. docs/packaging.md says why they are as they are. */

import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build as bundle, type Metafile, type Plugin } from "esbuild";
import { ROOT } from "../lib/shell.ts";
import { BUILDS, type Build, type Entries, LARGE } from "./builds.ts";
import { narrowMargin } from "./codemirror-margin.ts";

interface ModuleSystem {
  extension: string;
  options: BuildOptions;
}

const ESM: ModuleSystem = { extension: "js", options: { format: "esm" } };
const COMMONJS: ModuleSystem = {
  extension: "cjs",
  // For "node", esbuild lists the exports where Node's `import` of a CommonJS file looks for them.
  options: { format: "cjs", platform: "node", outExtension: { ".js": ".cjs" } },
};

/** V8 reads many strings of this length, a multiple of four, sooner than one of megabytes. */
const PIECE = /.{1,65536}/g;

/** Returns what went into each. */
export async function writeBundles(outdir: string): Promise<Metafile[]> {
  const bundles = [commandLine(), codeMirror(ESM), codeMirror(COMMONJS)];
  for (const build of BUILDS) {
    const base64Module = writeWasm(build, outdir);
    for (const system of [ESM, COMMONJS]) {
      bundles.push(api(build, base64Module, system), editor(build.inlined, system), editor(build.slim, system));
    }
  }
  const common = { absWorkingDir: ROOT, outdir, bundle: true, target: "es2022" };
  const results = await Promise.all(bundles.map((options) => bundle({ ...common, ...options, metafile: true })));
  chmodSync(join(outdir, "cli.js"), 0o755);
  const metafiles = results.map(({ metafile }) => metafile);
  writeNodeEntry(LARGE.inlined.api, metafiles, outdir);
  return metafiles;
}

/**
 * Node searches each script that is imported for its exports, which for the large inlined wasm takes 40 ms. It does not
 * search one that is required. So its `import` gets this short list of the CommonJS entry's exports.
 */
function writeNodeEntry(entry: string, metafiles: Metafile[], outdir: string): void {
  const outputs = metafiles.flatMap((metafile) => Object.entries(metafile.outputs));
  const names = outputs.filter(([path]) => basename(path) === `${entry}.js`).flatMap(([, output]) => output.exports);
  const lines = [`const api = require("./${entry}.cjs");`, ...names.map((name) => `exports.${name} = api.${name};`)];
  writeFileSync(join(outdir, `${entry}-node.cjs`), `${lines.join("\n")}\n`);
}

/**
 * Writes a build's wasm twice: as it is, and inlined in a script. Returns the source of a module that reads that script.
 *
 * One script serves `import`, `require` and a browser only if it has no exports of either kind. So it leaves its text
 * under a global symbol, whose name holds a hash to keep two versions of the package apart.
 */
function writeWasm({ wasm, generated }: Build, outdir: string): string {
  const source = join(generated, "plumbline.wasm");
  const base64 = readFileSync(source, "base64");
  const hash = createHash("sha256").update(base64).digest("hex").slice(0, 16);
  const slot = `globalThis[Symbol.for("plumbline.wasm.${hash}")]`;

  mkdirSync(join(outdir, "inlined"), { recursive: true });
  copyFileSync(source, join(outdir, `${wasm}.wasm`));
  // Node needs this to `require` a `.js` file. A `.cjs` file would not do: many servers give it a type that browsers refuse.
  writeFileSync(join(outdir, "inlined/package.json"), '{ "type": "commonjs", "sideEffects": true }\n');
  writeFileSync(join(outdir, `inlined/${wasm}.js`), `${slot} = ${JSON.stringify(base64.match(PIECE), null, 1)};\n`);
  return `import "./inlined/${wasm}.js"; export const base64 = ${slot};`;
}

function api(
  { folder, generated, inlined, slim }: Build,
  base64Module: string,
  { options }: ModuleSystem,
): BuildOptions {
  const ofThisBuild: Plugin = {
    name: "build",
    setup(bundler) {
      bundler.onResolve({ filter: /\/generated\/base64\.ts$/ }, () => ({ path: "base64", namespace: "inlined" }));
      bundler.onLoad({ filter: /^base64$/, namespace: "inlined" }, () => ({ contents: base64Module }));
      bundler.onResolve({ filter: /^\.\/inlined\// }, ({ path }) => ({ path, external: true }));
      bundler.onResolve({ filter: /\/generated\/glue\.ts$/ }, () => ({ path: join(generated, "glue.ts") }));
    },
  };
  const entryPoints = {
    [inlined.api]: join("js/api", folder, "index.ts"),
    [slim.api]: join("js/api", folder, "slim.ts"),
  };
  return { ...options, entryPoints, plugins: [ofThisBuild] };
}

/** The element, with Lit inside. As an ES module it has its text pane in a chunk, which alone imports CodeMirror. */
function editor(entries: Entries, system: ModuleSystem): BuildOptions {
  return {
    ...system.options,
    entryPoints: { [entries.editor]: "www/editor/index.ts" },
    minify: true,
    splitting: system === ESM,
    // Chunks lie beside the entries, so that one relative path reaches the shared files from both.
    chunkNames: `${entries.editor}.[name]-[hash]`,
    plugins: [
      shared(/^plumbline-iac$/, `./${entries.api}.${system.extension}`),
      shared(/^\.\/codemirror\.ts$/, `./codemirror.${system.extension}`),
    ],
  };
}

function codeMirror({ options }: ModuleSystem): BuildOptions {
  return { ...options, entryPoints: ["www/editor/text/codemirror.ts"], minify: true, plugins: [narrowMargin] };
}

/** On the slim entry, since reading the wasm as it is takes a tenth of a second less than reading it inlined. */
function commandLine(): BuildOptions {
  const plugins = [shared(/^plumbline-iac\/kubernetes(\/slim)?$/, `./${LARGE.slim.api}.js`)];
  return {
    ...ESM.options,
    entryPoints: { cli: "js/cli/main.ts" },
    platform: "node",
    // The language server gets a chunk of its own. Its libraries are CommonJS, and call `require` for Node's modules.
    splitting: true,
    chunkNames: "cli.[name]-[hash]",
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    plugins,
  };
}

/** Leaves a module out of a bundle, which imports that file of the package in its place. */
function shared(filter: RegExp, file: string): Plugin {
  return { name: file, setup: (bundler) => bundler.onResolve({ filter }, () => ({ path: file, external: true })) };
}
