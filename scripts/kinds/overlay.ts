/** What we say of the types beyond the server's schema. `docs/architecture.md` explains the format. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT, ScriptError } from "../lib/shell.ts";

export interface FieldNotes {
  help?: string;
  /** The server refuses the field when it is absent, or empty. */
  required?: boolean;
  /** It refuses `""`, in the field or in its items, though the field may be absent. */
  notEmpty?: boolean;
  min?: number;
  max?: number;
  unit?: string;
  minItems?: number;
  maxItems?: number;
  /** The name of a `Format` in the crate's `formats`, or its path in the crate. */
  format?: string;
  keys?: string;
  /** In place of the schema's `enum`. With `false` the table takes any text, and a rule may judge it. */
  choices?: string[] | false;
  default?: unknown;
  /** The path in the crate of a function that works the default out. */
  defaultWith?: string;
  /** Go holds a pointer, which the recorded storage hides, since one kind always fills it in. */
  isPointer?: boolean;
  deprecated?: string;
  primary?: boolean;
  multiline?: boolean;
  secret?: boolean;
}

export interface TypeNotes {
  help: string;
  /** Another type, whose notes hold for the fields that have none here. */
  like?: string;
  fields?: Record<string, string | FieldNotes>;
}

export const FOLDER = join(ROOT, "crates/kinds/overlay");
/** It has a format of its own, which `form.ts` reads. */
export const FORM_FILE = "form.yaml";
const FIELD_KEYS = `help required notEmpty min max unit minItems maxItems format keys choices default defaultWith
  isPointer deprecated primary multiline secret`.split(/\s+/);

export function readOverlay(): Map<string, TypeNotes> {
  const overlay = new Map<string, TypeNotes>();
  for (const file of readdirSync(FOLDER).filter((name) => name !== FORM_FILE)) {
    for (const [type, notes] of Object.entries<TypeNotes>(parse(readFileSync(join(FOLDER, file), "utf8")))) {
      if (overlay.has(type)) throw new ScriptError(`${file}: another file of the overlay has ${type} too.`);
      for (const [field, given] of Object.entries(notes.fields ?? {})) {
        const stray = typeof given === "object" && Object.keys(given).find((key) => !FIELD_KEYS.includes(key));
        if (stray) throw new ScriptError(`${file}: ${type}.${field} has the unknown key "${stray}".`);
      }
      overlay.set(type, notes);
    }
  }
  return overlay;
}

export function notesOn(overlay: Map<string, TypeNotes>, type: string, field: string): FieldNotes {
  const { fields, like } = overlay.get(type) ?? {};
  const given = fields?.[field];
  if (given === undefined) return like ? notesOn(overlay, like, field) : {};
  return typeof given === "string" ? { help: given } : given;
}
