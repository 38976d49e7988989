/** Builds the playground, and the plain form beside it, into a folder of static files: `node build.mjs [FOLDER]`. */

import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundledPackages, NOTICES, noticesOf } from "../../scripts/pkg/notices.ts";

const here = fileURLToPath(new URL(".", import.meta.url));
const DIST = join(here, "../dist");

/** @param {string} [outdir] */
export async function buildSite(outdir = DIST) {
  if (outdir === DIST) await rm(DIST, { recursive: true, force: true });
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: here,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".yaml": "text", ".html": "copy", ".svg": "copy" },
    legalComments: "linked",
    metafile: true,
  };
  const bundles = await Promise.all([
    build({ ...options, entryPoints: ["main.ts", "style.css", "index.html", "icon.svg"], splitting: true }),
    build({ ...options, entryPoints: { worker: "reader/worker.ts" } }),
    build({ ...options, entryPoints: ["../plain-form/*"], outdir: join(outdir, "plain-form") }),
  ]);
  for (const wasm of ["plumbline.wasm", "kubernetes.wasm"]) {
    await copyFile(fileURLToPath(import.meta.resolve(`plumbline-iac/${wasm}`)), join(outdir, wasm));
  }
  // The site hands out the package's code, and a few libraries of its own.
  const own = bundledPackages(
    bundles.flatMap(({ metafile }) => metafile ?? []),
    here,
  );
  const notices = [await readFile(join(here, "../../pkg", NOTICES), "utf8"), noticesOf(own)];
  await writeFile(join(outdir, NOTICES), notices.join("\n"));
  return outdir;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`Built the playground in ${await buildSite(process.argv[2] && resolve(process.argv[2]))}`);
}
