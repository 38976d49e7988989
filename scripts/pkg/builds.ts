/** The builds of the crate that the package holds. Each has its own wasm, and its own copy of every entry. */

import { GENERATED } from "./crate.ts";

export interface Build {
  /** The name of its wasm file in `pkg/`, without the extension. */
  wasm: string;
  /** The folder that holds its wasm, glue and declarations. It stands in for `js/api/generated`. */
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

const SMALL: Build = {
  wasm: "plumbline",
  generated: GENERATED,
  inlined: { api: "index", editor: "editor" },
  slim: { api: "slim", editor: "editor-slim" },
};

export const BUILDS: Build[] = [SMALL];

/** The build that the command line runs on. */
export const CLI_BUILD = SMALL;
