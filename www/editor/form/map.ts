/** The entries of a map, one line each. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Problem } from "plumbline-iac";
import { member } from "../state/values.ts";
import { problemView } from "../views/problem.ts";
import { severityOf } from "../views/words.ts";
import { addButton, removeButton, singular } from "./buttons.ts";
import { collectionFoot, onEnter, visibleRows } from "./collection.ts";
import { control } from "./control.ts";
import { fieldView, groupBody } from "./field.ts";
import type { Form } from "./form.ts";
import { HELP_ID } from "./help.ts";
import { MapEditing } from "./map-editing.ts";
import type { MapRow } from "./map-rows.ts";
import { hiddenProblems, notes, notesId, ownProblems } from "./notes.ts";
import { inBlocks, type RowBlock } from "./row-blocks.ts";
import { pastedText } from "./shorthand.ts";
import { isBranch, isContainerType, type Slot } from "./slot.ts";
import { narrow } from "./union.ts";

/** Beyond this many rows, the browser is told to skip those that are out of view. */
const MANY_ROWS = 30;

export function mapBody(form: Form, map: Slot): TemplateResult {
  return mapRowsView(form, map, new MapEditing(form, map), Object.keys(map.value ?? {}), addEntryButton(form, map));
}

/** The rows of these keys, and those that are not written yet. */
export function mapRowsView(
  form: Form,
  map: Slot,
  editing: MapEditing,
  keys: string[],
  add: unknown = nothing,
): TemplateResult {
  const { itemType } = editing;
  editing.rows.match(keys);
  const { rows } = editing.rows;
  const shown = visibleRows(form, map, rows, (row) => editing.rows.pointerOf(row));
  const draw = (row: MapRow) => {
    const pointer = editing.rows.pointerOf(row);
    const value = member(map.value, row.key ?? "");
    // Of hundreds of rows a keystroke changes one, so a plain row is drawn again only if it differs.
    const isPlain =
      itemType.kind === "string" &&
      typeof value === "string" &&
      pointer !== undefined &&
      pointer !== form.focused &&
      row.takenKey === undefined &&
      form.problemsWithin(pointer).length === 0;
    return guard(isPlain ? [pointer, value, map.secret, map.locked] : [{}], () => rowView(form, map, editing, row));
  };
  const drawBlock = (block: RowBlock) =>
    html`<div class="row-block" .style=${`--rows: ${block.rows.length}`}>${repeat(block.rows, (row) => row.id, draw)}</div>`;
  return html`
    <div class="rows ${shown.length > MANY_ROWS ? "many" : ""}" @keydown=${onEnter(() => editing.add())}>
      ${repeat(inBlocks(rows, shown), (block) => block.id, drawBlock)}
    </div>
    ${collectionFoot(form, map, add, rows.length - shown.length)}`;
}

export function addEntryButton(form: Form, map: Slot): unknown {
  return addButton(map, () => new MapEditing(form, map).add());
}

function rowView(form: Form, map: Slot, editing: MapEditing, row: MapRow): TemplateResult {
  const noun = singular(map);
  const wide = editing.slot(row.key ?? "");
  form.slots.set(wide.pointer, wide);
  // A key that is being typed may pass through one that the host has fixed.
  if (row.key !== undefined && row.key === row.settledKey) {
    if (wide.hidden) return html`${hiddenProblems(form, wide, `${noun} ${row.key}`)}`;
    if (wide.settings.label) return fieldView(form, wide);
  }
  const remove = removeButton(form, wide, () => editing.remove(row), `${noun} ${row.takenKey ?? row.key ?? ""}`.trim());
  const problem = editing.rows.problemOf(row);
  const write = html`<button type="button" class="fix" @click=${() => editing.settle(row)}>Write the row</button>`;
  const { value, below } = row.key === undefined ? unwrittenValue(editing, row, noun) : writtenValue(form, wide, noun);
  // A whole file needs the width of the form.
  const isStacked = typeof wide.value === "string" && wide.value.includes("\n") && !wide.secret;
  return html`
    <div class="row entry ${isStacked ? "stacked" : ""}" data-pointer=${row.key === undefined ? nothing : wide.pointer}>
      <div class="controls">${keyInput(form, wide, editing, row, noun)}${value}${remove}</div>
      ${problem ? html`<div class="notes" id="row${row.id}">${problemView(problem, row.isFreed ? write : nothing)}</div>` : nothing}
      ${below}
    </div>`;
}

function writtenValue(form: Form, wide: Slot, noun: string): { value: unknown; below: unknown } {
  const { slot, picker } = narrow(form, wide);
  if (!isBranch(slot))
    return { value: [picker, control(form, slot, `${noun} ${slot.key} value`)], below: notes(form, slot) };
  return {
    value: picker,
    below: html`<div class="group-body">${ownProblems(form, slot)}${groupBody(form, slot)}</div>`,
  };
}

function unwrittenValue(editing: MapEditing, row: MapRow, noun: string): { value: unknown; below: unknown } {
  const { secret, type } = editing.slot("");
  const hold = (event: Event) => editing.hold(row, (event.target as HTMLInputElement).value);
  const input = html`
    <input type=${secret ? "password" : "text"} aria-label="New ${noun} value" placeholder="value"
      .value=${live(row.held ?? "")} @input=${hold} />`;
  return { value: isContainerType(type) ? nothing : input, below: nothing };
}

/** The key has no `name`, since the pointer names the control of the value. */
function keyInput(form: Form, slot: Slot, editing: MapEditing, row: MapRow, noun: string): TemplateResult {
  const atKey =
    row.key === undefined ? [] : form.problemsWithin(slot.pointer).filter((problem) => isAtKey(form, problem));
  const severity = row.takenKey === undefined ? severityOf(atKey) : "error";
  const rename = (event: Event) => {
    const { value } = event.target as HTMLInputElement;
    // A new row is written at once, so that Tab finds the control of its value.
    if (row.key === undefined) editing.rename(row, value);
    else form.session.pace(() => editing.rename(row, value));
  };
  const leave = () => {
    form.session.pacer.flush();
    editing.settle(row);
  };
  const paste = (event: ClipboardEvent) => {
    if (slot.locked || isContainerType(slot.type)) return;
    if (editing.paste(row, pastedText(event))) event.preventDefault();
  };
  return html`
    <input class="key" data-row=${row.id} aria-label="${noun} key" placeholder="key" title=${row.key ?? nothing} ?readonly=${row.key === row.settledKey && row.key !== undefined ? slot.locked : slot.parent?.locked}
      aria-describedby="row${row.id} ${notesId(slot.pointer)} ${HELP_ID}" aria-invalid=${severity === "error" ? "true" : nothing}
      data-severity=${severity ?? nothing} .value=${live(row.takenKey ?? row.key ?? "")}
      @input=${rename} @blur=${leave} @paste=${paste} />`;
}

/** A key and its value share a pointer; only the problem's range tells which is at fault. */
function isAtKey({ session }: Form, { range }: Problem): boolean {
  return range !== undefined && session.text[range.end.offset] === ":";
}
