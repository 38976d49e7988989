/** `plumbline lsp`: says which request goes where. The verdicts are the command line's, since both stand on a `Project`. */

import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../package.json";
import { explain, type ProjectOptions } from "../project/index.ts";
import { actionsIn, FIX_ALL } from "./actions.ts";
import { completionsAt, hoverAt } from "./assistance.ts";
import { symbolsOf } from "./symbols.ts";
import { pathOf } from "./uris.ts";
import { type Checked, Workspace } from "./workspace.ts";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [" ", ".", "{", '"'] },
  hoverProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  documentSymbolProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

const WATCHED = ["**/*.{yaml,yml,json,tf,tfvars}", "**/.gitignore", "**/Kustomization"];

export function serve(connection: Connection, options: ProjectOptions): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(connection, documents, options);
  let client: ClientCapabilities = {};

  /** After a failure of the checker, the request has no answer, and the next one gets a new instance. */
  function answer<Answer>(uri: string, work: (checked: Checked) => Answer): Answer | null {
    try {
      const checked = workspace.checked(uri);
      return checked ? work(checked) : null;
    } catch (error) {
      connection.console.error(explain(error));
      return null;
    }
  }

  connection.onInitialize((params) => {
    client = params.capabilities;
    workspace.changeRoots(rootsOf(params), []);
    return { capabilities: CAPABILITIES, serverInfo: { name: "plumbline", version } };
  });
  connection.onInitialized(() => {
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = WATCHED.map((globPattern) => ({ globPattern }));
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
    }
    if (client.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        workspace.changeRoots(pathsOf(added), pathsOf(removed));
      });
    }
  });

  documents.onDidChangeContent(({ document }) => workspace.edited(document));
  documents.onDidSave(({ document }) => workspace.changedOnDisk(pathsOf([document])));
  documents.onDidClose(({ document }) => workspace.closed(document));
  connection.onDidChangeWatchedFiles(({ changes }) => workspace.changedOnDisk(pathsOf(changes)));

  connection.onCompletion(({ textDocument, position, context }) =>
    answer(textDocument.uri, (checked) => completionsAt(checked, position, context?.triggerCharacter)),
  );
  connection.onHover(({ textDocument, position }) => answer(textDocument.uri, (checked) => hoverAt(checked, position)));
  connection.onCodeAction(({ textDocument, range, context }) =>
    answer(textDocument.uri, (checked) => actionsIn(checked, range, context)),
  );
  connection.onDocumentSymbol(({ textDocument }) => {
    const takesTrees = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport ?? false;
    return answer(textDocument.uri, (checked) => symbolsOf(checked, takesTrees));
  });

  documents.listen(connection);
  connection.listen();
}

function rootsOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
}

function pathsOf(places: { uri: string }[]): string[] {
  return places.flatMap(({ uri }) => pathOf(uri) ?? []);
}
