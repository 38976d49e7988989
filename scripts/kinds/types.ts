/** Joins the server's facts and the overlay into the types that are written out. */

import { isDeepStrictEqual } from "node:util";
import { ScriptError } from "../lib/shell.ts";
import { addFormHints, type FormHints } from "./form.ts";
import { nameOf, partsOf, pulumiTokenOf } from "./names.ts";
import { type FieldNotes, notesOn, readOverlay, type TypeNotes } from "./overlay.ts";
import { inSdks } from "./pulumi.ts";
import { KINDS, type Kind, referenceOf, SCHEMAS, type Schema, STORAGE } from "./source.ts";
import { mayGoUnjudged } from "./unjudged.ts";

export interface Type {
  name: string;
  /** The folder of its Go package, such as `apps`. */
  group: string;
  token: string;
  /** Absent for a type that the overlay lacks, which is checked by its shape alone. */
  help?: string;
  kind?: Kind;
  fields: Field[];
}

export interface Field extends Omit<FieldNotes, "choices">, FormHints {
  name: string;
  container?: "list" | "map";
  /** The name of a Rust scalar, or a type. */
  item: string | Type;
  /** The values that the schema or the overlay names. */
  values?: string[];
  /** Whether the table refuses any other. */
  isChoice: boolean;
  /** The schema calls it required, which is not the server's verdict. */
  isPromised: boolean;
  /** Go holds the object itself and no pointer to it, so an absent one is an empty one. */
  isInline: boolean;
  isAlwaysStored: boolean;
  keepsZero: boolean;
  isReadOnly: boolean;
  mayGoUnjudged: boolean;
  inSdks: ReturnType<typeof inSdks>;
}

/** By the last part of a schema's name. Any other schema without properties takes any JSON. */
const NAMED_SCALARS: Record<string, string> = {
  Quantity: "Quantity",
  IntOrString: "IntOrString",
  Time: "Time",
  MicroTime: "Time",
};
const FORMATS: Record<string, string> = { int32: "i32", int64: "i64", double: "f64", byte: "Bytes" };
const PLAIN: Record<string, string> = { string: "String", boolean: "bool" };
const ZEROS: unknown[] = [null, "", 0, "0", false];

export function buildTypes(): Type[] {
  const builder = new Builder(readOverlay());
  // Node is written by hand, in the crate that the small build has too.
  for (const [schema, kind] of Object.entries(KINDS)) if (kind.kind !== "Node") builder.type(schema, kind);
  return builder.finish();
}

class Builder {
  private readonly types = new Map<string, Type>();

  constructor(private readonly overlay: Map<string, TypeNotes>) {}

  /** A kind that stands inside another, as a claim does in a StatefulSet, is a type of its own there. */
  type(schema: string, kind?: Kind): Type {
    const name = KINDS[schema] && !kind ? `Embedded${nameOf(schema)}` : nameOf(schema);
    const known = this.types.get(name);
    if (known && known.token !== pulumiTokenOf(schema)) throw new ScriptError(`Two types are named ${name}.`);
    if (known) return known;
    const help = this.overlay.get(name)?.help;
    const type: Type = { name, group: partsOf(schema).folder, token: pulumiTokenOf(schema), help, kind, fields: [] };
    this.types.set(name, type);
    type.fields = this.fieldNames(schema, type).map((field) => this.field(schema, type, field));
    return type;
  }

  /** The overlay's order is the form's, and that in which defaults are filled in. */
  private fieldNames(schema: string, { name, kind }: Type): string[] {
    const all = Object.keys(SCHEMAS[schema]?.properties ?? {});
    const { fields = {}, like = "" } = this.overlay.get(name) ?? {};
    const stray = Object.keys(fields).find((field) => !all.includes(field));
    if (stray) throw new ScriptError(`The overlay has ${name}.${stray}, and the server has no such field.`);
    const first = kind ? ["apiVersion", "kind", "metadata"] : [];
    const noted = Object.keys({ ...this.overlay.get(like)?.fields, ...fields });
    return [...new Set([...first, ...noted, ...all])].filter((field) => all.includes(field));
  }

  private field(schema: string, type: Type, name: string): Field {
    const property = SCHEMAS[schema]?.properties?.[name] ?? {};
    const inner = property.items ?? property.additionalProperties ?? property;
    const item = type.kind && name === "metadata" ? "ObjectMeta" : this.item(inner);
    const container = property.items ? "list" : property.additionalProperties ? "map" : undefined;
    const { choices, ...notes } = { ...notesOfEveryKind(type, name), ...notesOn(this.overlay, type.name, name) };
    const { empty = {}, keepsZero = [] } = STORAGE[schema] ?? {};
    const isInline = !container && isDeepStrictEqual(property.default, {});
    const isStoredAsZero = !notes.isPointer && ZEROS.includes(empty[name]);
    const values = choices || inner.enum;
    const isReadOnly = type.kind !== undefined && name === "status";
    const sdks = inSdks(type.name, name);
    const isListed = SCHEMAS[schema]?.required?.includes(name) ?? false;
    const field: Field = {
      ...notes,
      name,
      container,
      item,
      values,
      isChoice: values !== undefined && choices !== false && type.help !== undefined,
      isPromised: notes.default === undefined && isListed && !sdks.isOptional,
      isInline,
      isAlwaysStored: isInline || isStoredAsZero,
      // A null is a pointer that is written even when it is not set.
      keepsZero:
        !isInline &&
        keepsZero.includes(name) &&
        (!isStoredAsZero || empty[name] === null || notes.default !== undefined),
      isReadOnly,
      mayGoUnjudged: isReadOnly || mayGoUnjudged(type.name, name),
      inSdks: sdks,
    };
    if (isInline && !field.isReadOnly && typeof item !== "string") inheritFromInside(field, item);
    return field;
  }

  private item(schema: Schema): string | Type {
    const reference = referenceOf(schema);
    // A map of lists is rare, and only kinds without rules have one.
    if (!reference) return FORMATS[schema.format ?? ""] ?? PLAIN[schema.type ?? ""] ?? "Any";
    return SCHEMAS[reference]?.properties ? this.type(reference) : (NAMED_SCALARS[partsOf(reference).last] ?? "Any");
  }

  finish(): Type[] {
    const stray = [...this.overlay.keys()].find((name) => !this.types.has(name));
    if (stray) throw new ScriptError(`The overlay has ${stray}, and the server has no such type.`);
    addFormHints(this.types);
    return [...this.types.values()].sort((left, right) => (left.name < right.name ? -1 : 1));
  }
}

function notesOfEveryKind({ kind }: Type, field: string): FieldNotes {
  if (!kind) return {};
  const notes: Record<string, FieldNotes> = {
    apiVersion: { help: `The API that defines this kind: \`${kind.apiVersion}\`.`, default: kind.apiVersion },
    kind: { help: `The kind of object: \`${kind.kind}\`.`, default: kind.kind },
    metadata: { help: "The name, namespace, labels and annotations.", primary: true },
    spec: { primary: true },
    status: { help: "What the cluster last reported." },
  };
  return notes[field] ?? {};
}

/** An inline object that is absent is judged as an empty one: it lacks what it needs, or it gets its defaults. */
function inheritFromInside(field: Field, { fields }: Type): void {
  const hasDefault = (inner: Field) => inner.default !== undefined || inner.defaultWith !== undefined;
  field.required ??= fields.some((inner) => inner.required && !hasDefault(inner));
  if (!field.required && !hasDefault(field) && fields.some(hasDefault)) field.default = {};
}

/** The types and fields without help that a kind in the overlay reaches, other than through its status. */
export function lackingHelp(types: Type[]): string[] {
  const written = new Set(types.filter((type) => type.kind && type.help));
  const lacking: string[] = [];
  for (const { name, help, fields } of written) {
    if (!help) lacking.push(name);
    for (const field of help ? fields : []) {
      if (field.name === "status" || name === "TemplateMeta") continue;
      if (!field.help) lacking.push(`${name}.${field.name}`);
      if (typeof field.item !== "string") written.add(field.item);
    }
  }
  return lacking;
}
