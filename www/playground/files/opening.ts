/** What becomes of a file that is opened, dropped or pasted. */

import { openFile, ValidationError } from "plumbline-iac/kubernetes/slim";
import type { App } from "../app.ts";
import { newContent } from "../documents/content.ts";
import type { Action } from "../notice.ts";
import { type CrdSummary, isPackageSchema, MAX_EDITABLE_SIZE, mayDefineKinds } from "../reader/protocol.ts";
import { count, messageOf } from "../words.ts";
import { Dump } from "./dump.ts";
import { bytesOf, decode } from "./encoding.ts";
import { nameForPasted } from "./names.ts";

const PASTED = "Pasted text";
const QUICK_READ_MS = 600;

/** A blob that is no `File` is a pasted text. */
export async function openBlob(app: App, blob: Blob): Promise<void> {
  const name = blob instanceof File ? blob.name : undefined;
  try {
    await open(app, blob, name);
  } catch (error) {
    const cause = (error instanceof ValidationError && error.problems[0]) || undefined;
    const why = cause ? `${cause.message}. ${cause.help ?? ""}` : messageOf(error);
    app.notify({ tone: "error", text: `${name ?? PASTED} was not opened: ${why}` });
  }
}

async function open(app: App, blob: Blob, name: string | undefined): Promise<void> {
  const { workspace, library } = app;
  const decoded = blob.size <= MAX_EDITABLE_SIZE ? decode(await bytesOf(blob)) : undefined;
  const edit =
    decoded &&
    (() => {
      const pastedName = () => workspace.freeName(nameForPasted(openFile(decoded.text).check({ values: false })));
      workspace.open(newContent({ ...decoded, name: name ?? pastedName() }));
    });
  if (decoded && !isPackageSchema(decoded.text) && !mayDefineKinds(decoded.text)) return edit?.();

  const dump = new Dump(name ?? PASTED, app.redraw);
  // A small file is mostly read before its progress could be seen.
  const showing = setTimeout(() => app.showDump(dump), decoded ? QUICK_READ_MS : 0);
  const reading = await dump.reader
    .ask("read", blob, library.stored)
    .finally(() => clearTimeout(showing))
    .catch((error) => {
      app.closeDump(dump);
      if (decoded && !isPackageSchema(decoded.text)) return undefined;
      throw error;
    });
  if (reading?.kind === "package") {
    app.closeDump(dump, { keepsReader: true });
    const isKept = await library.addPackage(reading, dump.reader);
    return app.announceSchema(reading.name, `Loaded the package ${reading.name}.`, isKept, []);
  }

  const crds = reading?.crds;
  if (crds?.areWholeFile) {
    app.closeDump(dump);
    return loadCrds(app, crds, edit ? [{ label: "Edit the file", run: edit }] : []);
  }
  if (edit) {
    app.closeDump(dump);
    edit();
  } else {
    dump.listing = reading;
    app.showDump(dump);
  }
  if (crds) {
    app.notify({
      text: `${dump.name} defines ${count(crds.kinds.length, "kind")} for the resources in it.`,
      actions: [{ label: "Load for all files", run: () => void loadCrds(app, crds, []) }],
    });
  }
}

async function loadCrds(app: App, crds: CrdSummary, actions: Action[]): Promise<void> {
  const isKept = await app.library.addCrds(crds);
  const faults = crds.errors > 0 ? ` The definitions have ${count(crds.errors, "error")}.` : "";
  app.announceSchema(crds.group, `Loaded ${count(crds.kinds.length, "custom kind")}.${faults}`, isKept, actions);
}

/** Opens a copy of one value of a dump. */
export async function openFromDump(app: App, dump: Dump, index: number): Promise<void> {
  dump.chosen = index;
  const { isRewritten, ...start } = await dump.reader.ask("extractOne", index);
  await app.library.fetchModel(start.model);
  const { document } = app.workspace.open(newContent(start), { savesNow: false });
  const text = `${document.name} was written afresh, as its lines in ${dump.name} cannot stand alone. Check the spelling of its numbers.`;
  app.notify(isRewritten ? { tone: "warning", text } : undefined);
}
