import { render } from "lit";
import { count } from "../editor/views/words.ts";
import { Catalogue } from "./catalogue.ts";
import type { Notice, Notify } from "./notice.ts";
import { OpenFile } from "./open-file.ts";
import { PROGRAM } from "./program.ts";
import { readSetting } from "./storage/settings.ts";
import { decodeLink } from "./storage/share-link.ts";
import { page } from "./views/page.ts";
import { Workspace } from "./workspace.ts";

/** What the user can do on the page. An action that fails shows its error as a notice. */
export class App {
  readonly catalogue = new Catalogue();
  readonly workspace: Workspace;
  notice: Notice | undefined;
  /** The file that was last opened, dropped or pasted. */
  file: OpenFile | undefined;

  #root: HTMLElement;
  #drawingIsDue = false;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.workspace = new Workspace(this.catalogue.builtIn(readSetting("model")), this.notify);
    const save = () => this.workspace.current.save();
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    addEventListener("hashchange", () => this.openLink());
    root.addEventListener("change", () => this.#refreshProgram());
    void this.openLink();
  }

  readonly redraw = (): void => {
    if (this.#drawingIsDue) return;
    this.#drawingIsDue = true;
    queueMicrotask(() => {
      this.#drawingIsDue = false;
      render(page(this), this.#root);
    });
  };

  readonly notify: Notify = (notice) => {
    this.notice = notice instanceof Error ? { tone: "error", text: notice.message } : notice;
    this.redraw();
  };

  /** Shows a model's draft or, given a text, replaces the draft with it. */
  open(name: string, text?: string): Promise<void> {
    return this.#attempt(async () => {
      const model = await this.catalogue.model(name);
      this.notice = undefined;
      if (text === undefined) this.workspace.showDraft(model);
      else await this.workspace.load(model, text);
      await this.#refreshProgram();
    });
  }

  openLink(): Promise<void> {
    return this.#attempt(async () => {
      this.workspace.shared = undefined;
      if (location.hash.length < 2) return;
      const { model, text } = await decodeLink(location.hash.slice(1));
      if (!this.catalogue.has(model)) {
        throw new Error(
          `This link holds a ${model}. Open the schema of its Pulumi package, and the link will open with it.`,
        );
      }
      this.notice = undefined;
      this.workspace.showShared(await this.catalogue.model(model), text);
      await this.#refreshProgram();
    });
  }

  share(): Promise<void> {
    return this.#attempt(async () => {
      const { link, secretsRemoved } = await this.workspace.shareLink();
      const copied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      const secrets = secretsRemoved > 0 ? `, less ${count(secretsRemoved, "secret")}` : "";
      this.notice = {
        link,
        text: `${copied ? "Link copied" : "Copy this link"}. It holds the document itself${secrets}; nothing is uploaded.`,
      };
    });
  }

  /** Reads any file. A text that is `alreadyShown` in the editor is listed only if there is more to say about it. */
  read(name: string, blob: Blob, alreadyShown = false): Promise<void> {
    return this.#attempt(async () => {
      this.closeFile();
      const file = new OpenFile(name, blob, alreadyShown, this.redraw);
      this.file = file;
      const reading = await file.read(this.catalogue.schemas).catch((error) => {
        if (this.file === file) this.closeFile();
        throw error;
      });
      if (reading.kind === "package") {
        this.file = undefined;
        this.catalogue.add(reading, file.reader, blob);
        if (!this.workspace.shared && location.hash) await this.openLink();
        await this.#refreshProgram();
      } else if (alreadyShown) {
        const { model, editor } = this.workspace.current;
        if (file.isFullyShownBy(model.name) || (reading.found.length < 2 && editor.report.valid)) this.closeFile();
      } else if (reading.isProgram && reading.text !== undefined) {
        this.closeFile();
        await this.open(PROGRAM, reading.text);
      } else if (reading.found.length === 1) {
        await this.openFound(0);
        if (file.isFullyShownBy(this.workspace.current.model.name)) this.closeFile();
      }
    });
  }

  openFound(index: number): Promise<void> {
    return this.#attempt(async () => {
      const found = await this.file?.choose(index);
      if (found) await this.open(found.model, found.text);
    });
  }

  closeFile(): void {
    this.file?.reader.close();
    this.file = undefined;
    this.redraw();
  }

  /** Gives an open program the types that it now names. */
  async #refreshProgram(): Promise<void> {
    const { current } = this.workspace;
    if (current.model.name === PROGRAM) current.model = await this.catalogue.program(current.editor.text);
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notify(error instanceof Error ? error : new Error(String(error)));
    }
    this.redraw();
  }
}
