/** A list item whose usual fields fit on one line, such as a port or a variable. Its other fields open beneath. */

import { html, nothing, type TemplateResult } from "lit";
import type { FieldDescription, ShapeDescription } from "plumbline-iac";
import { member } from "../state/values.ts";
import { foldIcon } from "../views/icons.ts";
import { count } from "../views/words.ts";
import { choiceMenu, chosenBody, chosenControl, tangledView } from "./choice.ts";
import { control } from "./control.ts";
import type { Form } from "./form.ts";
import { gather, type Line } from "./lines.ts";
import { notes, ownProblems } from "./notes.ts";
import { isVisible, linesView, mainView, moreState, staysInView, unlistedParts } from "./object.ts";
import { isIntegerOrText, type Slot } from "./slot.ts";

export const MAX_COLUMNS = 4;
const CELL_KINDS = ["string", "quantity", "integer", "number", "boolean", "enum"];

export function isCell({ type, multiline, alternative, oneOf }: FieldDescription): boolean {
  return CELL_KINDS.includes(type.kind) && !multiline && !alternative && !oneOf;
}

/** The lines that are the columns of a list. None if an item's usual fields need more than a line. */
export function columnsOf(form: Form, list: Slot, anyItem: Slot, shape: ShapeDescription): Line[] {
  if (!form.serverAddsDefaults || shape.fields.some(({ inline, when }) => inline || when)) return [];
  const lines = gather(form, anyItem, shape).lines.filter(isVisible);
  const isPlain = ({ slots: [{ field, type }] }: Line) =>
    field && !field.oneOf && (isCell(field) || isIntegerOrText(type));
  const usual = lines.filter(({ isPrimary }) => isPrimary);
  if (usual.length === 0 || usual.length > MAX_COLUMNS || !usual.every((line) => line.choice || isPlain(line)))
    return [];

  // Fields that the items have at first get columns too. Later ones do not, or they would move while being typed in.
  const { columns } = form.layout;
  if (!columns.has(list.pointer)) {
    const items = Array.isArray(list.value) ? list.value : [];
    const isInUse = ({ slots }: Line) => items.some((item) => member(item, slots[0].key) !== undefined);
    const wanted = lines.filter((line) => line.isPrimary || (isPlain(line) && isInUse(line)));
    columns.set(
      list.pointer,
      (wanted.length <= MAX_COLUMNS ? wanted : usual).map(({ slots }) => slots[0].key),
    );
  }
  return lines.filter(({ slots }) => columns.get(list.pointer)?.includes(slots[0].key));
}

export function compactHead(columns: Line[], list: Slot): TemplateResult {
  const heads = columns.map((line) => html`<span class=${widthOf(line)} title=${line.label}>${line.label}</span>`);
  return html`<div class="row-head compact ${list.locked ? "" : "removable"}" aria-hidden="true">${heads}</div>`;
}

interface RowParts {
  columns: Line[];
  label: string;
  remove: unknown;
  paste(event: ClipboardEvent): void;
}

export function compactRow(
  form: Form,
  item: Slot,
  shape: ShapeDescription,
  { columns: heads, label, remove, paste }: RowParts,
): TemplateResult {
  const gathered = gather(form, item, shape);
  const lines = gathered.lines.filter(isVisible);
  const cells = heads.map((head) => lines.find(({ slots }) => slots[0].key === head.slots[0].key));
  const others = lines.filter((line) => !cells.includes(line));
  const main = others.filter((line) => staysInView(form, line));
  const more = others.filter((line) => !main.includes(line));
  const { isOpen, toggle } = moreState(form, item, more);
  const moreName = `${count(more.length, "more field")} of ${label}`;
  const moreButton = html`
    <button type="button" class="icon-button fold" title="More fields" aria-label=${moreName} aria-expanded=${isOpen} @click=${toggle}>${foldIcon(isOpen)}</button>`;

  const cellView = (head: Line, index: number) => html`
    <div class="cell ${widthOf(head)}">
      <span class="cell-head" aria-hidden="true">${head.label}</span>
      ${cellControls(form, cells[index], label)}
    </div>`;
  const hasBody = main.length > 0 || isOpen;
  return html`
    <div class="row compact" role="group" aria-label=${label} data-pointer=${item.pointer}>
      <div class="controls" @paste=${paste}>
        ${heads.map(cellView)}
        <div class="row-actions">${more.length > 0 ? moreButton : nothing}${remove}</div>
      </div>
      ${ownProblems(form, item)}${cells.map((cell) => belowCell(form, cell))}${unlistedParts(form, gathered)}
      ${hasBody ? html`<div class="group-body">${mainView(form, main, gathered)}${isOpen ? linesView(form, more) : nothing}</div>` : nothing}
    </div>`;
}

function cellControls(form: Form, cell: Line | undefined, item: string): unknown {
  if (!cell || cell.choice?.isTangled) return nothing;
  const { choice, label, slots } = cell;
  if (!choice) return control(form, slots[0], `${item} ${label}`);
  return html`<div class="controls">${choiceMenu(form, choice, `${item} ${label}`)}${chosenControl(form, choice, item)}</div>`;
}

function belowCell(form: Form, cell: Line | undefined): unknown {
  if (!cell) return nothing;
  const { choice, slots } = cell;
  if (!choice) return notes(form, slots[0], undefined, { withDefault: false });
  return choice.isTangled ? html`<div class="group-body">${tangledView(form, choice)}</div>` : chosenBody(form, choice);
}

/** A choice that may take a value needs room for its menu and for that. */
function widthOf({ choice }: Line): string {
  return choice?.options.some(({ type }) => CELL_KINDS.includes(type.kind)) ? "wide" : "";
}
