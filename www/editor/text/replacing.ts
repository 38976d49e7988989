import { EditorView } from "./codemirror.ts";

/**
 * Types over a selection without the browser's help. Left to itself, Chrome carries the colours of the replaced text
 * over in a `style` attribute, which a strict Content Security Policy reports.
 */
export const typingOverSelection = EditorView.domEventHandlers({
  beforeinput: (event, view) => !view.state.selection.main.empty && insertDirectly(event, view, "input.type"),
});

/** Puts in the text of a `beforeinput` event in the browser's stead, and tells whether it could. */
export function insertDirectly(
  { inputType, data, cancelable }: InputEvent,
  view: EditorView,
  userEvent: string,
): boolean {
  if (inputType !== "insertText" || data === null || !cancelable || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent, scrollIntoView: true });
  return true;
}
