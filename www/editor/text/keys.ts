import {
  type EditorView,
  foldKeymap,
  forEachDiagnostic,
  indentLess,
  indentMore,
  keymap,
  nextDiagnostic,
  standardKeymap,
} from "./codemirror.ts";

/** Tab is left alone, so that it always leads out of the pane. */
export const keys = keymap.of([
  { key: "Mod-]", run: indentMore },
  { key: "Mod-[", run: indentLess },
  { key: "Mod-.", run: fixOnThisLine },
  { key: "F8", run: nextDiagnostic },
  ...foldKeymap,
  ...standardKeymap,
]);

function fixOnThisLine(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [action] = [] }, from, to) => {
    if (action && from <= line.to && to >= line.from) fixes.push(() => action.apply(view, from, to));
  });
  fixes[0]?.();
  return fixes.length > 0;
}
