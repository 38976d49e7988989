/** An input turns the line breaks of what is pasted or dropped into spaces, without a word. This keeps them, or refuses. */

import { type } from "./control.ts";
import type { Form } from "./form.ts";
import { pastedText } from "./shorthand.ts";

/** For a paste that no row has taken, and for a drop. */
export function keepLines(form: Form, event: ClipboardEvent | DragEvent): void {
  const input = event.target;
  const text = pastedText(event);
  // A word that is copied from a terminal often brings a line break along, and is better off without it.
  const hasLines = /[\r\n]/.test(text.trim());
  if (!hasLines || event.defaultPrevented || !(input instanceof HTMLInputElement) || input.readOnly) return;
  event.preventDefault();

  const slot = form.slots.get(input.name);
  if (slot && event.type === "paste") {
    type(form, slot, withPaste(input, text));
    // A text area takes the place of the input.
    form.focus(slot.pointer);
  } else {
    form.session.notice = {
      text: "That text has several lines, so it was not put in. Paste it into the value of a row that has its key, or into the text.",
    };
    form.listener.redraw();
  }
}

/** What an input would hold after a paste, if it kept lines as a text area does. */
export function withPaste({ value, selectionStart, selectionEnd }: HTMLInputElement, pasted: string): string {
  return value.slice(0, selectionStart ?? 0) + pasted.replace(/\r\n?/g, "\n") + value.slice(selectionEnd ?? 0);
}
