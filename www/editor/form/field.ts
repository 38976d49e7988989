/** Draws any slot: as one line, or as a group that folds. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { childPointer } from "../state/pointers.ts";
import { isAbsent, isZero } from "../state/values.ts";
import { foldIcon } from "../views/icons.ts";
import { severityOf, tally } from "../views/words.ts";
import { removeButton } from "./buttons.ts";
import { control, isEditable } from "./control.ts";
import { emptyValueNote } from "./empty-value.ts";
import type { Form } from "./form.ts";
import { addItemButton, listBody } from "./list.ts";
import { addEntryButton, mapBody } from "./map.ts";
import { notes, ownProblems } from "./notes.ts";
import { objectBody } from "./object.ts";
import { dependentsOf, shelfNotes } from "./shelf.ts";
import { isBranch, nameOf, type Slot } from "./slot.ts";
import { narrow } from "./union.ts";
import { usualKeysView } from "./usual-keys.ts";

export interface FieldOptions {
  /** Goes at the end of the slot's first line. */
  actions?: unknown;
  /** Start folded, unless there is a problem inside. */
  folded?: boolean;
  /** Follows a group's name, to tell it from its neighbours while it is folded. */
  summary?: string;
}

export function fieldView(form: Form, wide: Slot, label = nameOf(wide), options: FieldOptions = {}): TemplateResult {
  const { slot, picker } = narrow(form, wide);
  form.slots.set(slot.pointer, slot);
  if (!isBranch(slot)) {
    const actions = options.actions ?? (isEditable(slot) ? nothing : removeButton(form, slot));
    const below = [notes(form, slot), slot.type.kind === "enum" ? shelfNotes(form, dependentsOf(form, slot)) : nothing];
    return line(slot, label, [picker, control(form, slot, label), unit(slot), actions], below);
  }
  if (slot.field?.usualKeys) return usualKeysView(form, slot, label, options.actions);
  if (slot.field?.inline && slot.type.kind === "list" && !slot.settings.label) return inlineList(form, slot, label);
  if (isEmptyCollection(form, slot)) {
    const add = slot.type.kind === "list" ? addItemButton(form, slot) : addEntryButton(form, slot);
    const content = slot.locked ? html`<span class="muted">none</span>` : add;
    return line(slot, label, [picker, content, options.actions], notes(form, slot));
  }
  return group(form, slot, label, { ...options, actions: [picker, options.actions] });
}

/** The items stand by themselves. One that is required is there to be filled in, before it is written. */
function inlineList(form: Form, list: Slot, label: string): TemplateResult {
  if (isZero(list.value) && list.field?.required && !list.locked) {
    form.layout.blankItem.set(list.pointer, 0);
    form.layout.open.set(childPointer(list.pointer, 0), form.layout.open.get(childPointer(list.pointer, 0)) ?? true);
  }
  return html`<div role="group" aria-label=${label} data-pointer=${list.pointer}>${ownProblems(form, list)}${groupBody(form, list)}</div>`;
}

/** A name, its controls beside it and its notes beneath. */
export function line(slot: Slot, label: string, controls: unknown, below: unknown): TemplateResult {
  return html`
    <div class="field" data-pointer=${slot.pointer}>
      <label for=${isBranch(slot) ? nothing : `control${slot.pointer}`} title=${label}>${breakable(label)}${requiredMark(slot)}</label>
      <div class="controls">${controls}</div>
      ${below}
    </div>`;
}

export function unit({ field }: Slot): unknown {
  return field?.unit ? html`<span class="unit muted">${field.unit}</span>` : nothing;
}

export function groupBody(form: Form, slot: Slot): unknown {
  const { type } = slot;
  if (type.kind === "object") return objectBody(form, slot, form.shape(type.shape));
  if (type.kind === "list") return listBody(form, slot, type.item);
  return type.kind === "map" ? mapBody(form, slot) : nothing;
}

function group(
  form: Form,
  slot: Slot,
  label: string,
  { actions, folded = false, summary }: FieldOptions,
): TemplateResult {
  const { pointer, field, value } = slot;
  const problems = form.problemsWithin(pointer);
  const { open: remembered } = form.layout;
  if (!remembered.has(pointer) && opensUnasked(slot, folded, problems.length > 0)) remembered.set(pointer, true);
  const open = remembered.get(pointer) ?? false;
  const toggle = () => {
    remembered.set(pointer, !open);
    form.listener.redraw();
  };
  const size =
    slot.type.kind === "object" ? nothing : html`<span class="count">${Object.keys(value ?? []).length}</span>`;
  const isOptional = field && !field.required && (!field.primary || form.serverAddsDefaults);
  const removable = isOptional && slot.type.kind === "object" && value !== undefined;
  return html`
    <div class="group" role="group" aria-label=${label} data-pointer=${pointer}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${open} @click=${toggle}>
          ${foldIcon(open)}<span>${breakable(label)}${requiredMark(slot)}</span>${size}
          ${summary ? html`<span class="summary muted">${summary}</span>` : nothing}
          ${field?.readOnly ? html`<span class="count">read-only</span>` : nothing}
          ${!open && problems.length > 0 ? html`<span class="count ${severityOf(problems)}">${tally(problems)}</span>` : nothing}
        </button>
        ${actions}${removable ? removeButton(form, slot) : nothing}
      </div>
      ${open ? guard(form.sourcesOf(slot), () => html`<div class="group-body">${ownProblems(form, slot)}${emptyValueNote(form, slot, label)}${groupBody(form, slot)}</div>`) : nothing}
    </div>`;
}

/** An absent object opens only one level below something written, which is what ends a recursive type. */
function opensUnasked({ field, value, parent }: Slot, folded: boolean, hasProblems: boolean): boolean {
  if (field?.readOnly) return false;
  if (hasProblems) return true;
  if (!isAbsent(value)) return !folded;
  // An item that is not written yet was asked for, and an inline object has no box to open.
  const isAskedFor = typeof parent?.key === "number" || parent?.field?.inline === true;
  const belowWritten = !isAbsent(parent?.value) || !parent?.parent || isAskedFor;
  return belowWritten && (!field || field.primary || field.required);
}

function isEmptyCollection({ layout }: Form, { type, value, pointer }: Slot): boolean {
  return (
    type.kind !== "object" && isZero(value) && !layout.blankItem.has(pointer) && !layout.maps.get(pointer)?.hasUnwritten
  );
}

function requiredMark({ field }: Slot): unknown {
  return field?.required ? html`<span class="required" aria-hidden="true">*</span>` : nothing;
}

/** Lets a long camel-case name wrap between its words. */
function breakable(name: string): unknown {
  return name.length < 20 ? name : name.split(/(?<=[a-z])(?=[A-Z])/).map((word) => html`${word}<wbr />`);
}
