/** A file's outline: one symbol for each resource, which also tells if that was not checked. */

import * as lsp from "vscode-languageserver/node";
import { rangeOf } from "./diagnostics.ts";
import type { Checked } from "./workspace.ts";

export function symbolsOf(checked: Checked, takesTrees: boolean): lsp.DocumentSymbol[] | lsp.SymbolInformation[] {
  const resources = checked.verdict.passedOver ? [] : checked.file.opened.outline().resources;
  const symbols = resources.map(({ kind, name, namespace, block, reason, range }): lsp.DocumentSymbol => {
    const whole = rangeOf(range);
    return {
      // A Terraform address has its type in it already.
      name: (name.includes(`${kind}.`) ? name : `${kind} ${name}`).trim() || "document",
      detail: [namespace, block, reason && `not checked: ${reason}`].filter(Boolean).join(", "),
      kind: lsp.SymbolKind.Struct,
      range: whole,
      selectionRange: { start: whole.start, end: whole.start },
    };
  });
  const { uri } = checked.document;
  return takesTrees ? symbols : symbols.map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
}
