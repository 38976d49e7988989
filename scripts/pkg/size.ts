/** The size of the built wasm, as a browser downloads it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../lib/shell.ts";
import { BUILDS } from "./builds.ts";

export function describeSize(): string {
  const sizes = BUILDS.map(({ wasm }) => {
    const { length } = gzipSync(readFileSync(join(ROOT, `pkg/${wasm}.wasm`)), { level: 9 });
    return `${wasm}.wasm is ${length.toLocaleString("en")} bytes gzipped.`;
  });
  return sizes.join(" ");
}
