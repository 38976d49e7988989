/** The facts that a real server gave. `tests/oracles/apiserver/record-types.js` records them. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/shell.ts";

export interface Schema {
  type?: string;
  format?: string;
  enum?: string[];
  default?: unknown;
  $ref?: string;
  allOf?: Schema[];
  items?: Schema;
  additionalProperties?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Kind {
  apiVersion: string;
  kind: string;
  namespaced: boolean;
}

export interface Storage {
  /** What the server makes of an empty object of the type. */
  empty: Record<string, unknown>;
  /** The fields in which `0`, `""`, `false` or `{}` is still there after decoding. */
  keepsZero: string[];
}

function read<Entry>(file: string): Record<string, Entry> {
  return JSON.parse(readFileSync(join(ROOT, "crates/kinds/source", file), "utf8"));
}

/** Each is keyed by the schema's full name, such as `io.k8s.api.core.v1.Pod`. */
export const SCHEMAS = read<Schema>("openapi.json");
export const KINDS = read<Kind>("kinds.json");
export const STORAGE = read<Storage>("storage.json");

/** The full name of the schema that this one refers to. */
export function referenceOf(schema: Schema): string | undefined {
  return (schema.$ref ?? schema.allOf?.[0]?.$ref)?.split("/").at(-1);
}
