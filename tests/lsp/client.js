// An editor, as far as the language server can tell: it starts the built command in a folder, and speaks the protocol.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { CLI, folderOf } from "../cli/support.js";

const LANGUAGES = { ".yaml": "yaml", ".json": "json", ".tf": "terraform", ".md": "markdown" };

export async function startEditor(
  test,
  files = {},
  { command = CLI, args = [], node = [], capabilities = {}, hasRoot = true } = {},
) {
  const folder = folderOf(files);
  const server = spawn(process.execPath, [...node, command, "lsp", "--stdio", ...args], { cwd: folder });
  const connection = createMessageConnection(server.stdout, server.stdin);
  test.after(() => {
    connection.dispose();
    server.kill();
  });
  const [documents, published, events, requests] = [new Map(), new Map(), new EventEmitter(), []];
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params);
    events.emit("published");
  });
  connection.onRequest((method, params) => {
    requests.push({ method, params });
    return null;
  });
  connection.listen();

  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(join(folder, name)).href);
  const notify = (method, params) => connection.sendNotification(method, params);
  const ask = (method, name, params) =>
    connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params });
  const rootUri = hasRoot ? pathToFileURL(folder).href : null;
  const initialized = await connection.sendRequest("initialize", { processId: process.pid, rootUri, capabilities });
  await notify("initialized", {});

  /** Waits until the diagnostics of a file's present text have these codes, or any if none are named. */
  async function diagnostics(name, codes) {
    const signal = AbortSignal.timeout(60_000);
    for (;;) {
      const last = published.get(uriOf(name));
      const isCurrent = last && last.version === documents.get(name)?.version;
      if (isCurrent && (!codes || String(last.diagnostics.map(({ code }) => code)) === String(codes))) {
        return last.diagnostics;
      }
      await once(events, "published", { signal }).catch(() => {
        throw new Error(`${name} never had [${codes}], but ${JSON.stringify(last)}`);
      });
    }
  }

  const textOf = (name) => documents.get(name).getText();
  /** The position just after the first occurrence of a text. */
  const after = (name, text) => documents.get(name).positionAt(textOf(name).indexOf(text) + text.length);

  async function change(name, edits) {
    const document = documents.get(name);
    // The later places first, so that each range still fits.
    const contentChanges = edits.map(({ range, newText }) => ({ range, text: newText })).toReversed();
    TextDocument.update(document, contentChanges, document.version + 1);
    await notify("textDocument/didChange", {
      textDocument: { uri: document.uri, version: document.version },
      contentChanges,
    });
  }

  return {
    ...{ folder, server, connection, initialized, requests, uriOf, notify, ask, diagnostics, textOf, after, change },
    async open(name, text = readFileSync(join(folder, name), "utf8"), languageId = LANGUAGES[extname(name)]) {
      documents.set(name, TextDocument.create(uriOf(name), languageId, 1, text));
      await notify("textDocument/didOpen", { textDocument: { uri: uriOf(name), languageId, version: 1, text } });
      return diagnostics(name);
    },
    async close(name) {
      documents.delete(name);
      await notify("textDocument/didClose", { textDocument: { uri: uriOf(name) } });
    },
    replace(name, old, newText) {
      const start = documents.get(name).positionAt(textOf(name).indexOf(old));
      return change(name, [{ range: { start, end: after(name, old) }, newText }]);
    },
  };
}

export const service = (port, selector = "web") => `apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app: ${selector} }
  ports:
    - port: ${port}
`;

export const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata: { name: web, labels: { app: storefront } }
spec:
  selector: { matchLabels: { app: storefront } }
  template:
    metadata: { labels: { app: storefront } }
    spec:
      containers:
        - name: web
          image: nginx:1.27
`;
