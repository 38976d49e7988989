/** An input turns the line breaks of what is pasted or dropped into spaces, without a word. This keeps them, or refuses. */

import { type } from "./control.ts";
import type { Form } from "./form.ts";

/** For a paste that no row has taken, and for a drop. */
export function keepLines(form: Form, event: ClipboardEvent | DragEvent): void {
  const input = event.target;
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const text = (data?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n");
  // A word that is copied from a terminal often brings a line break along, and is better off without it.
  const hasLines = text.trim().includes("\n");
  if (!hasLines || event.defaultPrevented || !(input instanceof HTMLInputElement) || input.readOnly) return;
  event.preventDefault();

  const slot = form.slots.get(input.name);
  if (slot && event.type === "paste") {
    const { value, selectionStart, selectionEnd } = input;
    type(form, slot, value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0));
    // A text area takes the place of the input.
    form.focus(slot.pointer);
  } else {
    form.session.notice = {
      text: "That text has several lines, so it was not put in. Paste it into the value of a row that has its key, or into the text.",
    };
    form.listener.redraw();
  }
}
