import type { FieldDescription, FieldSettings, Json, Patch, ShapeDescription, TypeDescription } from "plumbline-iac";
import { childPointer, valueAt } from "../state/pointers.ts";
import { isAbsent, isObject, isSecret, isUnknown, member, unwrap } from "../state/values.ts";
import { descend, type Pattern } from "./settings.ts";

/** A place in the document that the form draws, whether or not it holds a value yet. */
export interface Slot {
  parent: Slot | undefined;
  key: string | number;
  pointer: string;
  type: TypeDescription;
  /** Without its wrapper, if it is a secret. */
  value: Json | undefined;
  /** Set where the slot is a field of an object, rather than a list item or map entry. */
  field: FieldDescription | undefined;
  secret: boolean;
  /** The user may not change it: the editor or the field is read-only, or the real system writes it. */
  locked: boolean;
  /** The host has hidden or locked it, so that no fix in the form may change it either. */
  fixed: boolean;
  hidden: boolean;
  /** What `model.extend` says of this place, and of those inside it. */
  settings: FieldSettings;
  patterns: Pattern[];
}

const NO_SETTINGS: Pick<Slot, "settings" | "patterns"> = { settings: {}, patterns: [] };

export function rootSlot(pointer: string, value: Json | undefined, locked: boolean, patterns: Pattern[]): Slot {
  const type = { kind: "object", shape: 0 } as const;
  return {
    parent: undefined,
    key: "",
    pointer,
    type,
    value: unwrap(value),
    field: undefined,
    secret: isSecret(value),
    locked,
    fixed: false,
    hidden: false,
    settings: {},
    patterns,
  };
}

export function childSlot(parent: Slot, key: string | number, type: TypeDescription, field?: FieldDescription): Slot {
  const value = member(parent.value, key);
  const { settings, patterns } = parent.patterns.length > 0 ? descend(parent.patterns, key) : NO_SETTINGS;
  const fixed = parent.fixed || settings.readOnly === true || settings.hidden === true;
  return {
    parent,
    key,
    pointer: childPointer(parent.pointer, key),
    type,
    value: unwrap(value),
    field,
    secret: parent.secret || isSecret(value) || field?.secret === true,
    locked: parent.locked || field?.readOnly === true || fixed,
    fixed,
    hidden: settings.hidden === true,
    settings,
    patterns,
  };
}

export function fieldSlots(object: Slot, { fields }: ShapeDescription): Slot[] {
  return fields.map((field) => childSlot(object, field.name, field.type, field));
}

/** The name of a slot on its own: `effect`, or `taints 2` for a list item. */
export function nameOf(slot: Slot): string {
  if (slot.settings.label !== undefined) return slot.settings.label;
  return typeof slot.key === "number" && slot.parent ? `${nameOf(slot.parent)} ${slot.key + 1}` : String(slot.key);
}

/** The field that declares a slot, or the list or map that it is in. */
export function fieldOf(slot: Slot): FieldDescription | undefined {
  return slot.field ?? (slot.parent && fieldOf(slot.parent));
}

export function isContainerType({ kind }: TypeDescription): boolean {
  return kind === "object" || kind === "list" || kind === "map";
}

/** As a port or a percentage is. One control takes both, and what is typed decides. */
export function isIntegerOrText(type: TypeDescription): boolean {
  return type.kind === "union" && type.members.map(({ kind }) => kind).join() === "integer,string";
}

/** Whether the slot opens into others. An unknown, or a value of the wrong kind, does not. */
export function isBranch({ type, value }: Slot): boolean {
  if (!isContainerType(type) || isUnknown(value)) return false;
  return isAbsent(value) || (type.kind === "list" ? Array.isArray(value) : isObject(value));
}

/** The patch that puts a value in a slot of the document `root`, with whatever parents it lacks. */
export function put(root: Json | undefined, { parent, key, pointer }: Slot, value: Json): Patch {
  const container = parent && valueAt(root, parent.pointer);
  const isEmptyText = root === undefined && parent?.pointer === "";
  if (parent && isAbsent(container) && !isEmptyText) {
    return put(root, parent, typeof key === "number" ? [value] : { [key]: value });
  }
  return { op: valueAt(root, pointer) === undefined ? "add" : "replace", path: pointer, value };
}
