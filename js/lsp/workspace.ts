/** The open documents and their verdicts. It decides when each is checked again. */

import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type Connection,
  type Diagnostic,
  MessageType,
  ShowMessageNotification,
  type ShowMessageParams,
  type TextDocuments,
} from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { explain, type Input, type ProjectFile, type ProjectOptions, type Verdict } from "../project/index.ts";
import { diagnosticOf, failureOf } from "./diagnostics.ts";
import { Surroundings } from "./surroundings.ts";
import { pathOf } from "./uris.ts";

/** One version of a document, judged. */
export interface Checked {
  document: TextDocument;
  version: number;
  file: ProjectFile;
  verdict: Verdict;
  /** Its text with every safe fix applied. */
  fixed(): string;
}

/** The edited document is checked at once. Those that only depend on it wait for a pause of this many milliseconds. */
const PAUSE = 250;

/** By the language that an editor names, the ending of a text that has no file yet. */
const ENDINGS = new Map([
  ["yaml", "yaml"],
  ["json", "json"],
  ["terraform", "tf"],
]);

export class Workspace {
  readonly #connection: Connection;
  readonly #documents: TextDocuments<TextDocument>;
  readonly #surroundings: Surroundings;
  readonly #checked = new Map<string, Checked>();
  readonly #edited = new Set<string>();
  /** The settings files that are not open, and whose faults are shown all the same. */
  #faultySettings = new Set<string>();
  readonly #reportedFailures = new Set<string>();
  #soon: NodeJS.Timeout | undefined;
  #afterPause: NodeJS.Timeout | undefined;

  constructor(connection: Connection, documents: TextDocuments<TextDocument>, options: ProjectOptions) {
    this.#connection = connection;
    this.#documents = documents;
    const unsaved = () => documents.all().flatMap((document) => pathAndTextOf(document));
    this.#surroundings = new Surroundings(options, unsaved, (paths) => this.changedOnDisk(paths));
  }

  changeRoots(added: string[], removed: string[]): void {
    this.#surroundings.changeRoots(added, removed);
    this.#checkAllAfter(0);
  }

  edited({ uri }: TextDocument): void {
    this.#edited.add(uri);
    // Keys that are already waiting then share one check.
    this.#soon ??= setTimeout(() => this.#checkEdited());
  }

  closed(document: TextDocument): void {
    this.#checked.delete(document.uri);
    this.#publish(document.uri, []);
    // What was not saved no longer counts for its neighbours.
    this.changedOnDisk(pathAndTextOf(document).map(([path]) => path));
  }

  changedOnDisk(paths: string[]): void {
    this.#surroundings.noteChanges(paths);
    this.#checked.clear();
    this.#checkAllAfter(0);
  }

  /** `undefined` for a document that is not open, or is in no language of ours. */
  checked(uri: string): Checked | undefined {
    const document = this.#documents.get(uri);
    if (!document) return undefined;
    const earlier = this.#checked.get(uri);
    if (earlier?.version === document.version) return earlier;

    const [[path] = []] = pathAndTextOf(document);
    const ending = ENDINGS.get(document.languageId.replace(/\..*/, ""));
    const project = this.#surroundings.projectFor(path);
    if (!ending && !(path && project.covers(path))) return undefined;
    const input: Input = { name: path ?? `untitled.${ending}`, source: document.getText(), isPiped: !path };
    const { file, verdict } = path ? project.check(input) : project.checkAlone(input);
    const fixed = () => project.fix(input).file.source as string;
    const checked = { document, version: document.version, file, verdict, fixed };
    this.#checked.set(uri, checked);
    return checked;
  }

  #checkEdited(): void {
    this.#soon = undefined;
    for (const uri of this.#edited) this.#report(uri);
    this.#edited.clear();
    this.#reportSettings();
    if (this.#documents.keys().length > 1) this.#checkAllAfter(PAUSE);
  }

  #checkAllAfter(milliseconds: number): void {
    clearTimeout(this.#afterPause);
    this.#afterPause = setTimeout(() => this.#checkAll(), milliseconds);
  }

  #checkAll(): void {
    this.#checked.clear();
    try {
      this.#surroundings.learnUnsaved();
    } catch (error) {
      this.#connection.console.error(explain(error));
    }
    const uris = this.#documents.keys();
    // A document meets its neighbours as they were last checked, so a first round brings in their unsaved text.
    for (const uri of uris.slice(1)) this.#diagnosticsOf(uri);
    this.#checked.clear();
    for (const uri of uris) this.#report(uri);
    this.#reportSettings();
  }

  #report(uri: string): void {
    const document = this.#documents.get(uri);
    if (document) this.#publish(uri, this.#diagnosticsOf(uri), document.version);
  }

  #diagnosticsOf(uri: string): Diagnostic[] {
    try {
      return this.checked(uri)?.verdict.problems.map((problem) => diagnosticOf(problem, uri)) ?? [];
    } catch (error) {
      this.#connection.console.error(explain(error));
      return [failureOf(error)];
    }
  }

  /** A setting that is at fault changes every verdict, so it is shown whether or not its file is open. */
  #reportSettings(): void {
    const { settings, failures } = this.#surroundings.faults();
    const open = new Set(this.#documents.all().flatMap((document) => pathAndTextOf(document).map(([path]) => path)));
    const faulty = new Set<string>();
    for (const { path, report } of settings.filter(({ path }) => !open.has(path))) {
      const uri = pathToFileURL(path).href;
      faulty.add(uri);
      this.#publish(
        uri,
        report.problems.map((problem) => diagnosticOf(problem, uri)),
      );
    }
    for (const uri of this.#faultySettings)
      if (!faulty.has(uri) && !open.has(fileURLToPath(uri))) this.#publish(uri, []);
    this.#faultySettings = faulty;
    for (const message of failures.filter((message) => !this.#reportedFailures.has(message))) {
      this.#reportedFailures.add(message);
      const warning: ShowMessageParams = { type: MessageType.Warning, message: `Plumbline ${message}` };
      this.#connection.sendNotification(ShowMessageNotification.type, warning).catch(() => {});
    }
  }

  #publish(uri: string, diagnostics: Diagnostic[], version?: number): void {
    // Sending fails only once the editor has gone.
    this.#connection.sendDiagnostics({ uri, version, diagnostics }).catch(() => {});
  }
}

/** None for a document that is no file. */
function pathAndTextOf(document: TextDocument): [path: string, text: string][] {
  const path = pathOf(document.uri);
  return path ? [[path, document.getText()]] : [];
}
