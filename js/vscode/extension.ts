/** The extension for VS Code. It only starts the language server, of which it carries a copy. */

import { type ExtensionContext, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

export async function activate(context: ExtensionContext): Promise<void> {
  // Only the user's own settings count: a repository must not be able to have code run.
  const rules = workspace.getConfiguration("plumbline").inspect<string[]>("rules")?.globalValue ?? [];
  const server = {
    module: context.asAbsolutePath("server/cli.js"),
    args: ["lsp", ...rules.map((path) => `--rules=${path}`)],
    transport: TransportKind.stdio,
  };
  const documentSelector = [
    ...["file", "untitled"].flatMap((scheme) =>
      ["yaml", "json", "terraform"].map((language) => ({ scheme, language })),
    ),
    // VS Code knows no language for these without another extension.
    { scheme: "file", pattern: "**/*.tf" },
  ];
  const client = new LanguageClient("plumbline", "Plumbline", server, { documentSelector });
  context.subscriptions.push(client);
  await client.start();
}
