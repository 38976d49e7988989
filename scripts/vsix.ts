/** `npm run vsix` packs the extension for VS Code, with the language server of `pkg/`, as `target/plumbline.vsix`. */

import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import manifest from "../js/vscode/package.json";
import { version } from "../package.json";
import { installDependencies, main, ROOT, run } from "./lib/shell.ts";
import { LARGE } from "./pkg/builds.ts";
import { bundledPackages, NOTICES, noticesOf } from "./pkg/notices.ts";

const SOURCE = join(ROOT, "js/vscode");
const STAGE = join(ROOT, "target/vscode");

await main(() => {
  installDependencies(SOURCE);
  rmSync(STAGE, { recursive: true, force: true });
  mkdirSync(STAGE, { recursive: true });
  const entryPoints = [join(SOURCE, "extension.ts")];
  const bundling = {
    absWorkingDir: ROOT,
    entryPoints,
    outdir: STAGE,
    bundle: true,
    minify: true,
    external: ["vscode"],
  };
  const { metafile } = buildSync({ ...bundling, platform: "node", metafile: true });
  writeFileSync(join(STAGE, NOTICES), noticesOf(bundledPackages([metafile])));

  const commandLine = readdirSync(join(ROOT, "pkg")).filter((name) => name.startsWith("cli."));
  const server = [...commandLine, `${LARGE.slim.api}.js`, `${LARGE.wasm}.wasm`, NOTICES];
  for (const name of server) cpSync(join(ROOT, "pkg", name), join(STAGE, "server", name));
  writeFileSync(join(STAGE, "server/package.json"), '{ "type": "module" }\n');
  cpSync(join(SOURCE, "README.md"), join(STAGE, "README.md"));
  cpSync(join(ROOT, "LICENSE"), join(STAGE, "LICENSE"));
  const packed = {
    ...manifest,
    version,
    devDependencies: undefined,
    files: ["*.js", "*.md", "LICENSE", NOTICES, "server/**"],
  };
  writeFileSync(join(STAGE, "package.json"), JSON.stringify(packed, null, 2));

  const options = ["--no-dependencies", "--allow-missing-repository", "--out", join(ROOT, "target/plumbline.vsix")];
  run(process.execPath, [join(SOURCE, "node_modules/@vscode/vsce/vsce"), "package", ...options], { cwd: STAGE });
});
