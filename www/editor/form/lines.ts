/** Works out the lines of an object: its own fields, and those of the inline objects inside it. */

import type { ShapeDescription } from "plumbline-iac";
import { isAbsent, isUnknown, isZero, member } from "../state/values.ts";
import { type Choice, choicesIn } from "./choice.ts";
import type { Form } from "./form.ts";
import { childSlot, fieldSlots, isBranch, nameOf, type Slot } from "./slot.ts";

export interface Line {
  /** One field, a pair of alternatives, or the members of a choice. */
  slots: [Slot, ...Slot[]];
  choice?: Choice;
  label: string;
  /** The inline objects that lead to it, the outermost first. */
  through: Slot[];
  /** Its field is worth showing even when it is absent, and so is each object on the way. */
  isPrimary: boolean;
}

export interface Gathered {
  lines: Line[];
  /** The object itself and each inline one. */
  objects: { slot: Slot; shape: ShapeDescription }[];
}

export function gather(form: Form, object: Slot, shape: ShapeDescription): Gathered {
  const gathered: Gathered = { lines: [], objects: [] };
  const visit = (owner: Slot, shape: ShapeDescription, through: Slot[], isWanted: boolean) => {
    gathered.objects.push({ slot: owner, shape });
    const slots = fieldSlots(owner, shape).filter((slot) => !isRuledOut(form, slot));
    const choices = choicesIn(form, slots);
    for (const slot of slots) {
      const choice = choices.find(({ members }) => members.includes(slot));
      const alternative = slot.hidden ? undefined : slot.field?.alternative;
      const partner = alternative === undefined ? undefined : slots.find(({ key }) => key === alternative);
      const together = choice?.members ?? (partner && !partner.hidden ? [slot, partner] : [slot]);
      // Fields that share a line get it where the first of them stands.
      if (together.length > 1 && slots.find((one) => together.includes(one)) !== slot) continue;

      const isPrimary = together.some((one) => isWantedField(form, one));
      if (!choice && isInlineObject(form, slot) && slot.type.kind === "object") {
        visit(slot, form.shape(slot.type.shape), [...through, slot], (isWanted && isPrimary) || !isZero(slot.value));
      } else {
        const label = choice?.name ?? nameOf(slot);
        gathered.lines.push({
          slots: together as Line["slots"],
          choice,
          label,
          through,
          isPrimary: isWanted && isPrimary,
        });
      }
    }
  };
  visit(object, shape, [], true);
  tellApart(gathered.lines);
  return gathered;
}

function isWantedField(form: Form, slot: Slot): boolean {
  const { field, settings } = slot;
  if (field?.when) return applies(form, slot) === true;
  return field?.primary === true || field?.required === true || settings.label !== undefined;
}

/** An object that is given a label keeps its box, to show it on. */
function isInlineObject(form: Form, slot: Slot): boolean {
  const { field, hidden, settings } = slot;
  return field?.inline === true && isBranch(slot) && !hidden && !settings.label && applies(form, slot) !== false;
}

/** Whether the sibling that a field depends on has the value for it, if that can be told. */
function applies(form: Form, { field, parent }: Slot): boolean | undefined {
  if (!field?.when || !parent) return undefined;
  const { pointer } = childSlot(parent, field.when.field, { kind: "string" });
  const value = member(parent.value, field.when.field) || form.defaultAt(pointer)?.value;
  return isUnknown(value) || typeof value === "object" ? undefined : value === field.when.value;
}

/** A field that does not apply stays while it has a value to be mended, or the user is in it. */
function isRuledOut(form: Form, slot: Slot): boolean {
  const isInUse = form.focused === slot.pointer || form.problemsWithin(slot.pointer).length > 0;
  return applies(form, slot) === false && isAbsent(slot.value) && !isInUse;
}

/** Inline objects may have fields of one name. The outermost keeps it, and the others say where they are from. */
function tellApart(lines: Line[]): void {
  const taken = new Set<string>();
  for (const line of [...lines].sort((a, b) => a.through.length - b.through.length)) {
    if (taken.has(line.label)) line.label = labelWithPlace(line, taken);
    taken.add(line.label);
  }
}

function labelWithPlace({ through, label }: Line, taken: Set<string>): string {
  const labels = through.slice(-2).map((slot) => `${nameOf(slot)} ${label}`);
  return labels.find((one) => !taken.has(one)) ?? [...through.map(nameOf), label].join(" ");
}
