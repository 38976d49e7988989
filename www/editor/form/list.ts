/** The items of a list. An item that is a scalar, or a small object of scalars, takes one line. */

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { FieldDescription, Json, ShapeDescription, TypeDescription } from "plumbline-iac";
import { childPointer } from "../state/pointers.ts";
import { isUnknown, member } from "../state/values.ts";
import { addButton, removeButton, singular } from "./buttons.ts";
import { collectionFoot, LONG, onEnter, visibleRows } from "./collection.ts";
import { columnsOf, compactHead, compactRow, isCell, MAX_COLUMNS } from "./compact-row.ts";
import { control } from "./control.ts";
import { emptyValueNote } from "./empty-value.ts";
import { fieldView, groupBody } from "./field.ts";
import type { Form } from "./form.ts";
import type { Line } from "./lines.ts";
import { pasteItems } from "./list-pasting.ts";
import { hiddenProblems, notes, ownProblems } from "./notes.ts";
import { strayFields } from "./object.ts";
import { shorthandFields } from "./shorthand.ts";
import { childSlot, fieldSlots, isBranch, nameOf, type Slot } from "./slot.ts";
import { narrow } from "./union.ts";

interface Table {
  shape: ShapeDescription;
  /** The cells of an item that stands for all. */
  columns: Slot[];
}

export function listBody(form: Form, list: Slot, itemType: TypeDescription): TemplateResult {
  const values = Array.isArray(list.value) ? list.value : [];
  const { blankItem } = form.layout;
  if (blankItem.get(list.pointer) !== values.length) blankItem.delete(list.pointer);
  const indexes = Array.from({ length: values.length + Number(blankItem.has(list.pointer)) }, (_, index) => index);
  const shown = visibleRows(form, list, indexes, (index) => childPointer(list.pointer, index));
  const shape = itemType.kind === "object" ? form.shape(itemType.shape) : undefined;
  const anyItem = childSlot(list, "*", itemType);
  const table = shape && asTable(anyItem, shape, values);
  const columns = shape && !table ? columnsOf(form, list, anyItem, shape) : [];
  const full = indexes.length >= (list.field?.maxItems ?? Number.POSITIVE_INFINITY);
  const draw = (index: number) =>
    itemView(form, list, childSlot(list, index, itemType), { table, columns }, values.length > LONG);
  const head = table?.columns.map(columnHead);
  return html`
    <div class="rows ${table?.shape.shorthand ? "keyed" : ""}" @keydown=${onEnter(() => full || addItem(form, list))}>
      ${head ? html`<div class="row-head ${list.locked ? "" : "removable"}" aria-hidden="true">${head}</div>` : nothing}
      ${columns.length > 0 ? compactHead(columns, list) : nothing}
      ${repeat(shown, (index) => index, draw)}
    </div>
    ${collectionFoot(form, list, full ? nothing : addItemButton(form, list), indexes.length - shown.length)}`;
}

export function addItemButton(form: Form, list: Slot): unknown {
  return addButton(list, () => addItem(form, list));
}

/** The new item reaches the text only when something is typed in it. */
function addItem(form: Form, list: Slot): void {
  form.session.pacer.flush();
  const index = itemsOf(form, list).length;
  const pointer = childPointer(list.pointer, index);
  form.layout.blankItem.set(list.pointer, index);
  form.layout.reveal(pointer);
  form.focus(pointer);
}

function itemsOf(form: Form, list: Slot): Json[] {
  const items = form.current(list);
  return Array.isArray(items) ? items : [];
}

function asTable(anyItem: Slot, shape: ShapeDescription, values: Json[]): Table | undefined {
  const { fields, shorthand } = shape;
  if (fields.length === 0 || fields.length > MAX_COLUMNS || !fields.every(isCell)) return undefined;
  if (fields.some(({ when }) => when)) return undefined;
  const anyCell = (field: FieldDescription) => childSlot(anyItem, field.name, field.type, field);
  const shown = fields.map(anyCell).filter(({ hidden }) => !hidden);
  if (!shorthand) return { shape, columns: shown };

  const named = shorthandFields(shorthand);
  const isRare = ({ name, type }: FieldDescription) =>
    !named.includes(name) && type.kind !== "enum" && values.every((value) => member(value, name) === undefined);
  return { shape, columns: shown.filter(({ field }) => field && (field.required || !isRare(field))) };
}

function heading(cell: Slot): string {
  const [name, unit] = [nameOf(cell), cell.field?.unit];
  return unit && !unit.startsWith(name) ? `${name} (${unit})` : name;
}

function columnHead(column: Slot): TemplateResult {
  const text = heading(column);
  return html`<span class=${column.type.kind === "enum" ? "menu" : nothing} title=${text}>${text}</span>`;
}

/** Where the form is narrow a row wraps, so each cell shows its own heading. */
function cellView(form: Form, item: Slot, { key, type, field }: Slot, label: string): TemplateResult {
  const cell = childSlot(item, key, type, field);
  return html`
    <div class="cell ${type.kind === "enum" ? "menu" : ""}">
      <span class="cell-head" aria-hidden="true">${heading(cell)}</span>
      ${cell.hidden ? nothing : control(form, cell, `${label} ${nameOf(cell)}`, nameOf(cell))}
    </div>`;
}

/** The item's first required text, which is usually its name. */
function summaryOf(form: Form, item: Slot): string | undefined {
  const fields = item.type.kind === "object" ? fieldSlots(item, form.shape(item.type.shape)) : [];
  const first = fields.find(({ field, type }) => field?.required && type.kind === "string");
  return first && !first.secret && !first.hidden && typeof first.value === "string" && !isUnknown(first.value)
    ? first.value
    : undefined;
}

function itemView(
  form: Form,
  list: Slot,
  item: Slot,
  { table, columns }: { table: Table | undefined; columns: Line[] },
  folded: boolean,
): unknown {
  const label = `${singular(list)} ${Number(item.key) + 1}`;
  if (item.hidden) return hiddenProblems(form, item, label);
  const discard = () => {
    form.layout.blankItem.delete(list.pointer);
    if (form.unset(item)) form.layout.forgetChoicesIn(list.pointer);
  };
  const remove = removeButton(form, item, discard, label);
  const { slot, picker } = narrow(form, item);
  const cells = table?.columns ?? columns.map(({ slots }) => slots[0]);
  const names = cells.map(({ key }) => String(key));
  const paste = (event: ClipboardEvent) => pasteItems(form, list, slot, names, event);
  if (isBranch(slot) && slot.type.kind === "object" && columns.length > 0) {
    return compactRow(form, slot, form.shape(slot.type.shape), { columns, label, remove, paste });
  }
  if (isBranch(slot) && !table) {
    if (list.field?.maxItems !== 1 || item.key !== 0 || picker !== nothing)
      return fieldView(form, item, label, {
        actions: remove,
        folded,
        summary: form.serverAddsDefaults ? summaryOf(form, slot) : undefined,
      });
    // A list that can hold only one item needs no second heading for it.
    return html`<div class="controls only" data-pointer=${item.pointer}><div>${ownProblems(form, slot)}${groupBody(form, slot)}</div>${remove}</div>`;
  }

  const row = (controls: unknown, below: unknown) => html`
    <div class="row" data-pointer=${item.pointer} @paste=${paste}><div class="controls">${controls}${remove}</div>${below}</div>`;
  if (!table || !isBranch(slot))
    return row([picker, control(form, slot, label)], [notes(form, slot), emptyValueNote(form, slot, label)]);

  return row(
    table.columns.map((column) => cellView(form, slot, column, label)),
    [
      ownProblems(form, slot),
      fieldSlots(slot, table.shape).map((cell) =>
        cell.hidden ? hiddenProblems(form, cell, nameOf(cell)) : notes(form, cell),
      ),
      strayFields(form, slot, table.shape),
    ],
  );
}
