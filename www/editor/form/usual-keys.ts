/** A map whose usual keys, such as `cpu` and `memory`, each have a control whether or not they are set. */

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../views/icons.ts";
import { control } from "./control.ts";
import { line } from "./field.ts";
import type { Form } from "./form.ts";
import { mapRowsView } from "./map.ts";
import { MapEditing } from "./map-editing.ts";
import { notes, ownProblems } from "./notes.ts";
import { childSlot, nameOf, type Slot } from "./slot.ts";

export function usualKeysView(form: Form, map: Slot, label: string, actions: unknown): TemplateResult {
  const editing = new MapEditing(form, map);
  const usual = map.field?.usualKeys ?? [];
  // A row stays one while its key is being typed, even if that becomes a usual one.
  const hasRow = (key: string) => editing.rows.rows.some((row) => row.key === key);
  const cells = usual
    .filter((key) => !hasRow(key))
    .map((key) => keySlot(map, key, editing))
    .filter(({ hidden }) => !hidden);
  const rowKeys = Object.keys(map.value ?? {}).filter((key) => !cells.some((cell) => cell.key === key));

  const cellView = (cell: Slot) => html`
    <label class="named"><span class="muted">${nameOf(cell)}</span>${control(form, cell, `${label} ${nameOf(cell)}`)}</label>`;
  const add = html`
    <button type="button" class="icon-button" title="Add another" aria-label="Add to ${label}" data-add=${map.pointer} @click=${() => editing.add()}>${icon("add")}</button>`;
  const below = [ownProblems(form, map), cells.map((cell) => notes(form, cell))];
  return html`
    ${line(map, label, [cells.map(cellView), map.locked ? nothing : add, actions], below)}
    <div class="other-keys">${mapRowsView(form, map, editing, rowKeys)}</div>`;
}

/** It acts as an optional field: emptying its control removes the key. */
function keySlot(map: Slot, key: string, { itemType }: MapEditing): Slot {
  const field = map.field && { ...map.field, type: itemType, required: false, usualKeys: undefined };
  return childSlot(map, key, itemType, field);
}
