/** The size of the built wasm, as a browser downloads it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../lib/shell.ts";

function gzippedSize(): number {
  return gzipSync(readFileSync(join(ROOT, "pkg/plumbline.wasm")), { level: 9 }).length;
}

export function describeSize(): string {
  return `The wasm is ${gzippedSize().toLocaleString("en")} bytes gzipped.`;
}
