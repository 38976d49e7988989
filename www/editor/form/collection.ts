/** What lists and maps share: a long one draws only its first rows, and Enter adds a row. */

import { html, nothing, type TemplateResult } from "lit";
import type { Form } from "./form.ts";
import type { Slot } from "./slot.ts";

export const LONG = 10;
const FIRST_ROWS = 6;
/** Beyond this many, a row with a problem is reached from the problem list. */
const MAX_PROBLEM_ROWS = 30;

/** The rows to draw: the first few, and any that has a problem or that the user has gone to. */
export function visibleRows<Row>(
  form: Form,
  collection: Slot,
  rows: Row[],
  pointerOf: (row: Row) => string | undefined,
): Row[] {
  const { expanded, pinned } = form.layout;
  if (expanded.has(collection.pointer)) return rows;
  let problemRows = 0;
  return rows.filter((row, index) => {
    const pointer = pointerOf(row);
    if (pointer === undefined) return true;
    const isFirst = index < FIRST_ROWS || rows.length <= LONG;
    if (isFirst || (form.problemsWithin(pointer).length > 0 && problemRows++ < MAX_PROBLEM_ROWS)) pinned.add(pointer);
    return pinned.has(pointer);
  });
}

export function collectionFoot(form: Form, collection: Slot, add: unknown, hidden: number): TemplateResult {
  const showAll = () => {
    form.layout.expanded.add(collection.pointer);
    form.focus(collection.pointer);
  };
  return html`
    <div class="collection-foot">
      ${add}
      ${hidden > 0 ? html`<button type="button" class="link" @click=${showAll}>Show ${hidden} more</button>` : nothing}
    </div>`;
}

export function onEnter(add: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    if (!(target instanceof HTMLInputElement) || target.readOnly || !target.closest(".row")) return;
    event.preventDefault();
    add();
  };
}
