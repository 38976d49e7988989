/** Starting from an example: as a file of its own, or as one more document in the open file. */

import { edit } from "plumbline-iac/kubernetes/slim";
import type { App } from "../app.ts";
import { type Choice, manifestFor, type Starts, startsOf } from "../library/choices.ts";
import type { Library } from "../library/library.ts";
import { AUTO, type Content, fileNameFor, newContent, PROGRAM } from "./content.ts";
import type { OpenDocument } from "./document.ts";

export function exampleOf(choice: Choice, library: Library): Content {
  const { clean, blank } = startsOf(choice, library);
  return newContent({ name: fileNameFor(choice.title), model: choice.model, choice: choice.id, text: clean ?? blank });
}

/** Puts one of a choice's examples in the place of another. Anything else is the user's work, and stays open. */
export function startOver(app: App, starts: Starts, text: string): void {
  const { workspace } = app;
  const { document, keeper } = workspace.current;
  const { content } = document;
  if (content.text.trim() === "" || Object.values(starts).includes(content.text)) {
    document.load({ ...content, text, baseline: text });
    if (keeper.link.revision || keeper.link.isBehind) keeper.touch();
    else keeper.saveInTab();
    app.notify(undefined);
    return;
  }
  // Only under its own name is a program known for one while it is blank.
  const name = content.name === PROGRAM ? PROGRAM : workspace.freeName(content.name);
  workspace.open(newContent({ name, model: content.model, choice: content.choice, text }), { savesNow: false });
  app.notify({ text: `The example has opened as a file of its own. Your edits are still in ${content.name}.` });
}

/** Whether the file is one that declares Kubernetes objects, or holds nothing yet. */
export function takesManifests(document: OpenDocument): boolean {
  const { model } = document.content;
  if (model !== AUTO && model !== "Node") return false;
  const { format, documents } = document.openAsFile().check({ values: false });
  return documents === 0 || format === "kubectl" || format === "pulumi-yaml";
}

export function addManifest(document: OpenDocument, { kind }: Choice, library: Library): void {
  if (!kind) return;
  let manifest = manifestFor(kind, library);
  // A second object of one kind and name would replace the first.
  const taken = document
    .openAsFile()
    .check()
    .found.filter(({ model }) => model === kind.name)
    .map(({ value }) => (value as { metadata?: { name?: unknown } } | null)?.metadata?.name);
  const first = /^ {2}name: (.*)$/m.exec(manifest)?.[1];
  let name = first;
  for (let number = 2; taken.includes(name); number++) name = `${first}-${number}`;
  if (name && name !== first) manifest = edit(manifest, [{ op: "replace", path: "/metadata/name", value: name }]).text;

  document.readAsFile();
  document.editor.addDocument(manifest);
}
