import { render } from "lit";
import { exampleOf } from "./documents/starting.ts";
import { type OpenFile, Workspace } from "./documents/workspace.ts";
import { download } from "./files/download.ts";
import type { Dump } from "./files/dump.ts";
import { openBlob } from "./files/opening.ts";
import { type Choice, findChoice } from "./library/choices.ts";
import { Library } from "./library/library.ts";
import type { Action, Notice, Notify } from "./notice.ts";
import { onChangeInOtherTab } from "./storage/schemas.ts";
import { decodeLink } from "./storage/share-link.ts";
import { type Dialog, question } from "./views/dialog.ts";
import { page } from "./views/page.ts";
import { Picker } from "./views/picker.ts";
import { messageOf } from "./words.ts";

/** The state of the page, and what the user can do on it. */
export class App {
  readonly library = new Library(() => this.#libraryChanged());
  readonly workspace: Workspace;
  notices: Notice[] = [];
  /** The texts of the lasting notices that the user has put away. */
  readonly dismissed = new Set<string>();
  dialog: Dialog | undefined;
  /** The files that a worker is reading or has listed. */
  dumps: Dump[] = [];

  #root: HTMLElement;
  #drawingIsDue = false;

  readonly redraw = (): void => {
    if (this.#drawingIsDue) return;
    this.#drawingIsDue = true;
    queueMicrotask(() => {
      this.#drawingIsDue = false;
      const focused = document.activeElement;
      render(page(this), this.#root);
      this.#root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
      if (focused instanceof HTMLButtonElement && !focused.isConnected) this.#rescueFocus();
    });
  };

  /** News takes the place of earlier news, but not of a warning or an error. No notice clears them all. */
  readonly notify: Notify = (notice) => {
    const stays = ({ tone, text }: Notice) => tone !== undefined && text !== notice?.text;
    this.notices = notice ? [...this.notices.filter(stays), notice] : [];
    this.redraw();
  };

  constructor(root: HTMLElement) {
    this.#root = root;
    const node = findChoice(this.library, "Node") as Choice;
    this.workspace = new Workspace(this, exampleOf(node, this.library));
    this.workspace.save();
    addEventListener("hashchange", () => this.attempt(() => this.#openLink()));
    root.addEventListener("download", (event) => {
      event.preventDefault();
      download(this);
    });
    void this.attempt(() => this.#openLink());
    void this.attempt(() => this.#restoreSchemas());
    onChangeInOtherTab(async () => {
      await this.attempt(() => this.#restoreSchemas());
      this.workspace.redactAgain();
    });
  }

  /** Shows the error of an action that fails as a notice. */
  async attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notify({ tone: "error", text: messageOf(error) });
    }
    this.redraw();
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((other) => other !== notice);
    this.redraw();
  }

  /** Shows a dialog, or closes the one that is open. */
  ask(dialog: Dialog | undefined): void {
    // Closing it, unlike removing it, gives the focus back.
    this.#root.querySelector("dialog")?.close();
    this.dialog = dialog;
    this.redraw();
  }

  pick(query = ""): void {
    void this.library.kinds.load();
    this.ask(new Picker(this, query));
  }

  choose(choice: Choice, notice?: Notice): Promise<void> {
    return this.attempt(async () => {
      await this.library.fetchModel(choice.model);
      this.workspace.showExample(exampleOf(choice, this.library));
      this.notify(undefined);
      if (notice) this.notify(notice);
    });
  }

  async openFiles(files: Blob[]): Promise<void> {
    this.ask(undefined);
    this.notify(undefined);
    for (const file of files) await openBlob(this, file);
  }

  /** Asks first if that would discard edits. */
  close(file: OpenFile): void {
    const { name, editor, downloaded, content } = file.document;
    const close = () => {
      this.workspace.close(file);
      const reopen = { label: "Reopen", run: () => void this.workspace.open(content) };
      this.notify(file.keeper.link.revision ? { text: `Closed ${name}.`, actions: [reopen] } : undefined);
    };
    if (!editor.dirty || editor.text === downloaded) close();
    else {
      const text = "You have not downloaded your edits, and closing the file discards its draft.";
      this.ask(question(`Close ${name}?`, text, [{ label: "Discard the edits", run: close }]));
    }
  }

  showDump(dump: Dump): void {
    if (!this.dumps.includes(dump)) this.dumps.push(dump);
    this.redraw();
  }

  closeDump(dump: Dump, { keepsReader = false } = {}): void {
    if (!keepsReader) dump.reader.close();
    this.dumps = this.dumps.filter((other) => other !== dump);
    this.redraw();
  }

  /** Tells of a package or a group of kinds that was loaded, and lists its types unless the file on show uses one. */
  announceSchema(source: string, news: string, isKept: boolean, actions: Action[]): void {
    const loss = " The browser's storage is full or blocked, so a reload will forget this.";
    this.notify(isKept ? { text: news, actions } : { tone: "warning", text: news + loss, actions });
    const { model, text } = this.workspace.current.document.content;
    const isUsed = [`${source}:`, `${source}/v`].some((mention) => `${model} ${text}`.includes(mention));
    if (!isUsed) this.pick(source);
    this.workspace.redactAgain();
  }

  async #restoreSchemas(): Promise<void> {
    for (const title of await this.library.restore()) {
      this.notify({ tone: "warning", text: `The schema of ${title} could not be loaded again. Open it once more.` });
    }
  }

  async #openLink(): Promise<void> {
    if (location.hash.length < 2) return;
    const { document, keeper } = this.workspace.open(await decodeLink(location.hash.slice(1)), { savesNow: false });
    // From here on it is a file like any other, and a reload must not open the link's text beside the edited one.
    if (keeper.isInTab) history.replaceState(null, "", location.pathname + location.search);
    this.notify({ text: `${document.name} came from a share link. Your own files are untouched.` });
  }

  /** A button has removed itself, which would send the keyboard back to the top of the page. */
  #rescueFocus(): void {
    if (document.activeElement !== document.body) return;
    const nearby = this.dialog ? "dialog [autofocus]" : '.tab[aria-current="true"]';
    this.#root.querySelector<HTMLElement>(nearby)?.focus({ preventScroll: true });
  }

  #libraryChanged(): void {
    this.workspace.current.document.refresh();
    for (const { keeper } of this.workspace.files) if (keeper.link.isBehind) keeper.touch();
    this.redraw();
  }
}
