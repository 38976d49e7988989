/** The fix of each problem in a range, and all the safe fixes of a file at once. */

import { diffLines } from "diff";
import type { TextEdit } from "plumbline-iac/kubernetes";
import * as lsp from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isFixable, type ProjectProblem } from "../project/index.ts";
import { diagnosticOf, rangeOf } from "./diagnostics.ts";
import type { Checked } from "./workspace.ts";

export const FIX_ALL = `${lsp.CodeActionKind.SourceFixAll}.plumbline`;

/** Working out a fix reads the file again, and nobody chooses among more. */
const MOST_FIXES = 20;

export function actionsIn(checked: Checked, range: lsp.Range, context: lsp.CodeActionContext): lsp.CodeAction[] {
  const { only, triggerKind } = context;
  const isWanted = (kind: string) => !only || only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
  const actions = isWanted(lsp.CodeActionKind.QuickFix) ? quickFixes(checked, range) : [];
  // Some editors ask at each move of the cursor.
  const isAsked = only !== undefined || triggerKind !== lsp.CodeActionTriggerKind.Automatic;
  if (isAsked && isWanted(FIX_ALL) && checked.verdict.problems.some(isFixable)) {
    const edits = editsBetween(checked.document, checked.fixed());
    const edit = { changes: { [checked.document.uri]: edits } };
    if (edits.length > 0) actions.push({ title: "Apply all safe fixes", kind: FIX_ALL, edit });
  }
  return actions;
}

/** The cursor may be anywhere on a problem's lines. */
function quickFixes({ document: { uri }, file, verdict }: Checked, wanted: lsp.Range): lsp.CodeAction[] {
  const isMeant = ({ fix, range }: ProjectProblem) => {
    const { start, end } = rangeOf(range);
    return fix !== undefined && start.line <= wanted.end.line && wanted.start.line <= end.line;
  };
  const inProtocol = ({ range, text }: TextEdit) => lsp.TextEdit.replace(rangeOf(range), text);
  return verdict.problems
    .filter(isMeant)
    .slice(0, MOST_FIXES)
    .flatMap((problem) => {
      const edits = file.opened.fix(problem)?.edits ?? [];
      if (!problem.fix || edits.length === 0) return [];
      return {
        title: problem.fix.title,
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(problem, uri)],
        isPreferred: problem.fix.safe,
        edit: { changes: { [uri]: edits.map(inProtocol) } },
      };
    });
}

/** Only the lines that differ, so that the cursor and the folds stay where they are. */
function editsBetween(document: TextDocument, text: string): lsp.TextEdit[] {
  const edits: lsp.TextEdit[] = [];
  let [offset, lastEnd] = [0, -1];
  for (const { value, added, removed } of diffLines(document.getText(), text)) {
    const start = offset;
    if (!added) offset += value.length;
    if (!added && !removed) continue;
    // A removal and the addition beside it are one edit.
    const earlier = start === lastEnd ? edits.pop() : undefined;
    const range = { start: earlier?.range.start ?? document.positionAt(start), end: document.positionAt(offset) };
    edits.push({ range, newText: (earlier?.newText ?? "") + (added ? value : "") });
    lastEnd = offset;
  }
  return edits;
}
