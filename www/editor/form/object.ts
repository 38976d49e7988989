/** The fields of an object: those that matter first, the rest under "more". */

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ShapeDescription } from "plumbline-iac";
import { isObject, isZero } from "../state/values.ts";
import { icon } from "../views/icons.ts";
import { count } from "../views/words.ts";
import { alternativesView, type Entry, pairUp } from "./alternatives.ts";
import { removeButton } from "./buttons.ts";
import { control } from "./control.ts";
import { fieldView, line } from "./field.ts";
import type { Form } from "./form.ts";
import { notes } from "./notes.ts";
import { childSlot, type Slot } from "./slot.ts";

/** An object with no more fields than this shows them all. */
const FEW_FIELDS = 4;
/** When an object's maps have more entries than this, those that are not primary start folded. */
const FEW_ENTRIES = 8;
const MAX_STRAYS = 50;

export function objectBody(form: Form, object: Slot, shape: ShapeDescription): TemplateResult {
  const { layout } = form;
  const entries = pairUp(shape.fields.map((field) => childSlot(object, field.name, field.type, field)));
  const moreIsOpen = layout.expanded.has(object.pointer);
  const showsAll = entries.length <= FEW_FIELDS;
  const staysInView = (slot: Slot) =>
    layout.pinned.has(slot.pointer) || (!layout.underMore.has(slot.pointer) && (showsAll || matters(form, slot)));
  let main = entries.filter((slots) => slots.some(staysInView));
  // With nothing to put first, "more" would be all there is.
  if (main.length === 0 && !moreIsOpen) main = entries;
  const more = entries.filter((slots) => !main.includes(slots));
  for (const { pointer } of main.flat()) layout.pinned.add(pointer);
  for (const { pointer } of moreIsOpen ? more.flat() : []) layout.underMore.add(pointer);

  const hasPrimary = shape.fields.some((field) => field.primary);
  const mapKeys = entries.flatMap(([{ type, value }]) => (type.kind === "map" ? Object.keys(value ?? {}) : []));
  const draw = ([slot, other]: Entry) => {
    const folded = hasPrimary && !slot.field?.primary && slot.type.kind === "map" && mapKeys.length > FEW_ENTRIES;
    return other ? alternativesView(form, slot, other) : fieldView(form, slot, undefined, { folded });
  };
  const list = (entries: Entry[]) => repeat(entries, ([slot]) => slot.pointer, draw);
  const toggleMore = () => {
    if (!layout.expanded.delete(object.pointer)) layout.expanded.add(object.pointer);
    for (const { pointer } of more.flat()) layout.underMore.delete(pointer);
    form.listener.redraw();
  };
  const moreButton = html`
    <button type="button" class="fold more" aria-expanded=${moreIsOpen} @click=${toggleMore}>
      ${icon("chevron")}${count(more.length, "more field")}
    </button>`;
  return html`
    ${strayFields(form, object, shape)}
    ${list(main.sort(([a], [b]) => rank(a) - rank(b)))}
    ${more.length > 0 ? moreButton : nothing}
    ${moreIsOpen ? list(more) : nothing}`;
}

/** Fields that the model does not know, each with its problem and fix. */
export function strayFields(form: Form, object: Slot, shape: ShapeDescription): TemplateResult[] {
  const keys = isObject(object.value) ? Object.keys(object.value) : [];
  return keys
    .filter((key) => !shape.fields.some((field) => field.name === key))
    .slice(0, MAX_STRAYS)
    .map((key) => {
      const slot = childSlot(object, key, { kind: "string" });
      return line(
        slot,
        key,
        [control(form, { ...slot, locked: true }, key), removeButton(form, slot)],
        notes(form, slot),
      );
    });
}

function matters(form: Form, slot: Slot): boolean {
  const { field, value, pointer, parent } = slot;
  if (field?.primary || field?.required || form.problemsWithin(pointer).length > 0) return true;
  // What the system writes is noise beside what the user can change, but a whole section of it costs one line.
  if (field?.readOnly && !parent?.locked) return !parent?.parent && typeof value === "object" && !isZero(value);
  // Generated code holds these, so the user must see them: a written false or 0, and whatever a default adds.
  return value === false || value === 0 || !isZero(value) || form.hasDefaultWithin(pointer);
}

function rank({ field }: Slot): number {
  return field?.primary || field?.required ? 0 : field?.readOnly ? 2 : 1;
}
