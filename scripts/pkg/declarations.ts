/**
 * Writes the package's types. They are declared once, as CommonJS, which both module systems can import,
 * so a value from `require` fits a type from `import`.
 */

import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT, run } from "../lib/shell.ts";
import { BUILDS, SMALL } from "./builds.ts";

/** Each entry, with the module of `js/api` that declares it. */
const ENTRIES = BUILDS.flatMap(({ folder, inlined, slim }) => [
  { entry: inlined.api, module: join(folder, "index") },
  { entry: slim.api, module: join(folder, "slim") },
  { entry: inlined.editor, module: "editor" },
  { entry: slim.editor, module: "editor" },
]);

const WASM_FILE = `/** Whatever the bundler makes of a wasm file: its URL, its bytes or its module. */
declare const source: import("./slim.cjs").WasmSource;
export = source;
`;

const RELATIVE_IMPORT = /(?<=from |import\()"(\.[^"]*)\.[jt]s"/g;

export function writeDeclarations(outdir: string): void {
  const emitted = mkdtempSync(join(tmpdir(), "plumbline-types-"));
  const written = new Set<string>();

  /** Copies a module's declarations and those that they import. Modules that no public type needs stay behind. */
  function publish(module: string): void {
    if (written.has(module)) return;
    written.add(module);
    const text = readFileSync(join(emitted, `${module}.d.ts`), "utf8").replace(RELATIVE_IMPORT, (_, path: string) => {
      publish(join(dirname(module), path));
      return `"${path}.cjs"`;
    });
    const file = join(outdir, "types", `${module}.d.cts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  try {
    run(join(ROOT, "node_modules/.bin/tsc"), ["--project", "js/api", "--outDir", emitted]);
    copyFileSync(join(SMALL.generated, "crate.d.ts"), join(emitted, "generated/crate.d.ts"));
    copyFileSync(join(ROOT, "js/api/editor.d.ts"), join(emitted, "editor.d.ts"));
    for (const { entry, module } of ENTRIES) {
      publish(module);
      for (const extension of ["d.ts", "d.cts"]) {
        writeFileSync(join(outdir, `${entry}.${extension}`), `export * from "./types/${module}.cjs";\n`);
      }
    }
    for (const { wasm } of BUILDS) writeFileSync(join(outdir, `${wasm}.wasm.d.cts`), WASM_FILE);
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
