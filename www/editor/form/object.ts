/** The fields of an object: those that matter first, the rest under "more". */

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ShapeDescription } from "plumbline-iac";
import { isAbsent, isObject, isZero } from "../state/values.ts";
import { foldIcon } from "../views/icons.ts";
import { count } from "../views/words.ts";
import { alternativesView } from "./alternatives.ts";
import { removeButton } from "./buttons.ts";
import { choiceView } from "./choice.ts";
import { control } from "./control.ts";
import { fieldView, line } from "./field.ts";
import type { Form } from "./form.ts";
import { type Gathered, gather, type Line } from "./lines.ts";
import { hiddenProblems, notes, ownProblems } from "./notes.ts";
import { childSlot, isContainerType, nameOf, type Slot } from "./slot.ts";

/** An object with no more fields than this shows them all. */
const FEW_FIELDS = 4;
/** Past this many fields under "more", each inline object has a "more" of its own. */
const FEW_MORE = 12;
/** When an object's maps have more entries than this, those that are not primary start folded. */
const FEW_ENTRIES = 8;
const FEW_NAMES = 3;
const MAX_STRAYS = 50;

export function objectBody(form: Form, object: Slot, shape: ShapeDescription): TemplateResult {
  const gathered = gather(form, object, shape);
  const lines = gathered.lines.filter(isVisible);
  const { underMore, expanded } = form.layout;
  const showsAll = lines.length <= FEW_FIELDS && !(form.serverAddsDefaults && lines.some(({ isPrimary }) => isPrimary));
  const main = lines.filter((line) => staysInView(form, line, showsAll));
  // With nothing to put first, "more" would be all there is.
  for (const { slot } of gathered.objects.filter(({ slot }) => slot === object || slot.field?.primary)) {
    const isBare = !main.some(({ through }) => slot === object || through.includes(slot));
    const own = lines.filter(({ through }) => (through.at(-1) ?? object) === slot);
    const isOpen = expanded.has(slot.pointer) || own.some(({ slots }) => underMore.has(slots[0].pointer));
    if (isBare && !isOpen && (slot === object || slot.parent === object)) main.push(...own);
  }
  const more = lines.filter((line) => !main.includes(line));
  const owners = more.length > FEW_MORE ? gathered.objects.map(({ slot }) => slot) : [object];
  const folds = owners.map((owner) => {
    const own = owners.length > 1 ? more.filter(({ through }) => (through.at(-1) ?? object) === owner) : more;
    return moreView(form, owner, own, pathFrom(object, owner));
  });
  return html`${unlistedParts(form, gathered)}${mainView(form, main, gathered)}${folds}`;
}

export function isVisible({ slots }: Line): boolean {
  return !slots[0].hidden;
}

export function staysInView(form: Form, line: Line, showsAll = false): boolean {
  const { pinned, underMore } = form.layout;
  const earnsPlace = (slot: Slot) => showsAll || line.isPrimary || matters(form, slot);
  return line.slots.some((slot) => pinned.has(slot.pointer) || (!underMore.has(slot.pointer) && earnsPlace(slot)));
}

/** What has no line, and must be seen: unknown fields, and the problems of hidden fields and of inline objects. */
export function unlistedParts(form: Form, { objects, lines }: Gathered): unknown {
  const inlineProblems = ({ slot }: Gathered["objects"][number]) =>
    html`<div data-pointer=${slot.pointer}>${ownProblems(form, slot, { withDefault: false })}</div>`;
  return [
    objects.slice(1).map(inlineProblems),
    objects.map(({ slot, shape }) => strayFields(form, slot, shape)),
    lines.filter((line) => !isVisible(line)).map(({ slots, label }) => hiddenProblems(form, slots[0], label)),
  ];
}

export function mainView(form: Form, main: Line[], { lines, objects }: Gathered): unknown {
  for (const { pointer } of main.flatMap(({ slots }) => slots)) form.layout.pinned.add(pointer);
  const hasPrimary = lines.some(({ slots }) => slots[0].field?.primary);
  const mapKeys = lines.flatMap(({ slots: [{ type, value }] }) =>
    type.kind === "map" ? Object.keys(value ?? {}) : [],
  );
  // What comes before the first inline object, as `apiVersion` and `kind` do, is seldom changed.
  const preamble = lines
    .slice(
      0,
      lines.findIndex(({ through }) => through.length > 0),
    )
    .filter(({ isPrimary }) => !isPrimary);
  const order = (line: Line) => {
    if (!objects[1]) return rank(line);
    return preamble.includes(line) ? 4 : gatheredRank(line, objects[1].slot);
  };
  const sorted = [...main].sort((a, b) => order(a) - order(b));
  return linesView(form, sorted, hasPrimary && mapKeys.length > FEW_ENTRIES);
}

export function linesView(form: Form, lines: Line[], foldsMaps = false): unknown {
  const draw = ({ slots: [slot, other], choice, label }: Line) => {
    if (choice) return choiceView(form, choice, label);
    if (other) return alternativesView(form, slot, other);
    return fieldView(form, slot, label, { folded: foldsMaps && !slot.field?.primary && slot.type.kind === "map" });
  };
  return repeat(lines, ({ slots }) => slots[0].pointer, draw);
}

/** Whether an object's "more" is open, and how to change that. Its lines stay under it while it is. */
export function moreState(form: Form, owner: Slot, more: Line[]): { isOpen: boolean; toggle(): void } {
  const { expanded, underMore } = form.layout;
  const pointers = more.flatMap(({ slots }) => slots.map(({ pointer }) => pointer));
  const isOpen = expanded.has(owner.pointer);
  for (const pointer of isOpen ? pointers : []) underMore.add(pointer);
  const toggle = () => {
    if (!expanded.delete(owner.pointer)) expanded.add(owner.pointer);
    for (const pointer of pointers) underMore.delete(pointer);
    form.listener.redraw();
  };
  return { isOpen, toggle };
}

function moreView(form: Form, owner: Slot, more: Line[], place: string): unknown {
  if (more.length === 0) return nothing;
  const { isOpen, toggle } = moreState(form, owner, more);
  // A kind has many of these folds, so a short one says what it holds.
  const names =
    form.serverAddsDefaults && more.length <= FEW_NAMES ? `: ${more.map(({ label }) => label).join(", ")}` : "";
  return html`
    <button type="button" class="fold more" aria-expanded=${isOpen} @click=${toggle}>
      ${foldIcon(isOpen)}<span>${count(more.length, "more field")}${place && ` in ${place}`}${names}</span>
    </button>
    ${isOpen ? linesView(form, more, true) : nothing}`;
}

function pathFrom(object: Slot, inner: Slot): string {
  if (inner === object || !inner.parent) return "";
  return [pathFrom(object, inner.parent), nameOf(inner)].filter(Boolean).join(".");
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
  if (form.problemsWithin(pointer).length > 0 || (field?.oneOf && !isAbsent(value))) return true;
  // What the system writes is noise beside what the user can change, but a whole section of it costs one line.
  if (field?.readOnly && !parent?.locked) return !parent?.parent && typeof value === "object" && !isZero(value);
  // Generated code holds these, so the user must see them: a written false or 0, and whatever a default adds.
  return (
    value === false || value === 0 || !isZero(value) || (!form.serverAddsDefaults && form.hasDefaultWithin(pointer))
  );
}

function rank({ isPrimary, slots: [{ field }] }: Line): number {
  return isPrimary ? 0 : field?.readOnly ? 2 : 1;
}

/** Fields from several objects have no order of their own: single values lead, then what people come to set. */
function gatheredRank({ isPrimary, choice, through, slots: [{ field, type }] }: Line, firstInline: Slot): number {
  if (field?.readOnly) return 5;
  if (field?.late) return 3;
  // The first object says which thing this is, so a namespace stays beside the name.
  if ((isPrimary || through.at(-1) === firstInline) && !choice && !isContainerType(type)) return 0;
  return isPrimary && (field?.primary || choice) ? 1 : 2;
}
