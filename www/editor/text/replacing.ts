import { EditorView } from "./codemirror.ts";

/**
 * Types over a selection without the browser's help. Left to itself, Chrome carries the colours of the replaced text
 * over in a `style` attribute, which a strict Content Security Policy reports.
 */
export const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    if (inputType !== "insertText" || data === null || !cancelable) return false;
    if (state.readOnly || state.selection.main.empty) return false;
    view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});
