import { indentLess, indentMore, standardKeymap } from "@codemirror/commands";
import { forEachDiagnostic, nextDiagnostic } from "@codemirror/lint";
import { type EditorView, keymap } from "@codemirror/view";

/** Tab is left alone, so that it always leads out of the pane. */
export const keys = keymap.of([
  { key: "Enter", run: newLine },
  { key: "Mod-]", run: indentMore },
  { key: "Mod-[", run: indentLess },
  { key: "Mod-.", run: fixOnThisLine },
  { key: "F8", run: nextDiagnostic },
  ...standardKeymap,
]);

/** Keeps the indentation, lines up under a list item's first key, and steps in after an opening. */
function newLine(view: EditorView): boolean {
  if (view.state.readOnly) return false;
  const { from } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  const lead = /^\s*(?:- +(?=.*:(?: |$)))?/.exec(before)?.[0] ?? "";
  const indent = lead.replace("-", " ") + (/(?:[:[{]|: [|>][-+]?)\s*$/.test(before) ? "  " : "");
  view.dispatch(view.state.replaceSelection(`\n${indent}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

function fixOnThisLine(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [action] = [] }, from, to) => {
    if (action && from <= line.to && to >= line.from) fixes.push(() => action.apply(view, from, to));
  });
  fixes[0]?.();
  return fixes.length > 0;
}
