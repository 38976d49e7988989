/** The builds of the crate that the package holds. Each has its own wasm, and its own copy of every entry. */

import { join } from "node:path";
import { ROOT } from "../lib/shell.ts";

export interface Build {
  /** The name of its wasm file in `pkg/`, without the extension. */
  wasm: string;
  /** The crate's features. */
  features: string[];
  /** The crates that its release is optimised for speed in, beyond those of `Cargo.toml`. They add to its size. */
  fastCrates: string[];
  /** The folder in `js/api` that has its `index.ts` and `slim.ts`. */
  folder: string;
  /** The folder that gets its wasm and its glue. */
  generated: string;
  /** The names in `pkg/` of the API and of the element, with the wasm inlined. */
  inlined: Entries;
  /** The same for the entries that wait for `init`. */
  slim: Entries;
}

export interface Entries {
  api: string;
  editor: string;
}

/** The shared TypeScript is checked against this build's declarations. */
export const SMALL: Build = {
  wasm: "plumbline",
  features: [],
  fastCrates: [],
  folder: ".",
  generated: join(ROOT, "js/api/generated"),
  inlined: { api: "index", editor: "editor" },
  slim: { api: "slim", editor: "editor-slim" },
};

/** It adds every other kind of Kubernetes. The command line runs on it. */
export const LARGE: Build = {
  wasm: "kubernetes",
  features: ["kubernetes"],
  fastCrates: ["plumbline", "plumbline-file", "plumbline-kinds", "plumbline-kubernetes"],
  folder: "kubernetes",
  generated: join(ROOT, "js/api/kubernetes/generated"),
  inlined: { api: "kubernetes", editor: "kubernetes-editor" },
  slim: { api: "kubernetes-slim", editor: "kubernetes-editor-slim" },
};

export const BUILDS: Build[] = [SMALL, LARGE];
