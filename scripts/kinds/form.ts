/** Reads `overlay/form.yaml`, which says how a form lays the types out. `shape/facts.rs` describes each hint. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ScriptError } from "../lib/shell.ts";
import { FOLDER, FORM_FILE } from "./overlay.ts";
import type { Field, Type } from "./types.ts";

export interface FormHints {
  inline?: boolean;
  late?: boolean;
  oneOf?: string;
  when?: string;
  usualKeys?: string[];
}

interface Layout {
  /** Fields that are shown even when they are absent. */
  primary?: string[];
  /** Objects and lists that get no box of their own. */
  inline?: string[];
  /** Fields that come after the others. */
  late?: string[];
  /** Fields of which only one may be set, under the name of that choice. */
  oneOf?: Record<string, string[]>;
  /** Fields that apply only while a sibling has a value, as in `type=Resource`. */
  when?: Record<string, string>;
  /** The keys of a map that each get a control, set or not. */
  usualKeys?: Record<string, string[]>;
}

export function addFormHints(types: Map<string, Type>): void {
  const layouts: Record<string, Layout> = parse(readFileSync(join(FOLDER, FORM_FILE), "utf8"));
  for (const [typeName, layout] of Object.entries(layouts)) {
    const field = (name: string): Field => {
      const found = types.get(typeName)?.fields.find((field) => field.name === name);
      if (!found) throw new ScriptError(`${FORM_FILE} has ${typeName}.${name}, and the server has no such field.`);
      return found;
    };
    const { primary = [], inline = [], late = [], oneOf = {}, when = {}, usualKeys = {}, ...strays } = layout;
    const [stray] = Object.keys(strays);
    if (stray) throw new ScriptError(`${FORM_FILE}: ${typeName} has the unknown key "${stray}".`);

    for (const name of primary) field(name).primary = true;
    for (const name of inline) field(name).inline = true;
    for (const name of late) field(name).late = true;
    for (const [choice, names] of Object.entries(oneOf)) for (const name of names) field(name).oneOf = choice;
    for (const [name, keys] of Object.entries(usualKeys)) field(name).usualKeys = keys;
    for (const [name, condition] of Object.entries(when)) {
      const [sibling = "", value = ""] = condition.split("=");
      if (!field(sibling).values?.includes(value)) {
        throw new ScriptError(`${FORM_FILE}: ${typeName}.${sibling} has no choice "${value}".`);
      }
      field(name).when = condition;
    }
  }
  for (const { kind, fields } of types.values()) {
    for (const field of kind ? fields : []) field.inline ||= field.name === "metadata" || field.name === "spec";
  }
}
