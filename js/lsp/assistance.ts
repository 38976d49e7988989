/** Completion and hover. Help may come from a user's definition, so it is sent as plain text and not as Markdown. */

import * as lsp from "vscode-languageserver/node";
import { rangeOf } from "./diagnostics.ts";
import type { Checked } from "./workspace.ts";

/** What must stand before the caret for a typed character to open the list: a key, a reference or a JSON string. */
const INVITING = /(?:: |= |\$\{[^\s}]*|(?:^|[{,:])\s*")$/;
/** A file with no more lines than this may be a manifest that has only just been begun. */
const JUST_BEGUN = 2;

const plain = (value: string): lsp.MarkupContent => ({ kind: lsp.MarkupKind.PlainText, value });

export function completionsAt(checked: Checked, position: lsp.Position, trigger?: string): lsp.CompletionItem[] {
  const { document, file, verdict } = checked;
  const before = document.getText({ start: { ...position, character: 0 }, end: position });
  const isForeign = verdict.passedOver && (document.getText().match(/^\s*[^\s#]/gm)?.length ?? 0) > JUST_BEGUN;
  if (isForeign || (trigger && !INVITING.test(before))) return [];
  return file.opened.complete(document.offsetAt(position)).map(({ label, kind, insert, range, type, help }, index) => ({
    label,
    kind: kind === "value" ? lsp.CompletionItemKind.EnumMember : lsp.CompletionItemKind.Property,
    detail: type,
    documentation: help ? plain(help) : undefined,
    sortText: String(index).padStart(6, "0"),
    // An editor matches all that is replaced, and that may start with a quote.
    filterText: (/^["']/.exec(document.getText(rangeOf(range)))?.[0] ?? "") + label,
    insertTextMode: lsp.InsertTextMode.asIs,
    textEdit: { range: rangeOf(range), newText: insert },
  }));
}

export function hoverAt({ document, file, verdict }: Checked, position: lsp.Position): lsp.Hover | null {
  const found = verdict.passedOver ? undefined : file.opened.hover(document.offsetAt(position));
  return found ? { contents: plain(`${found.type}\n\n${found.help}`.trim()), range: rangeOf(found.range) } : null;
}
