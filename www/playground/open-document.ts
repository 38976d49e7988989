import type { EditorModel, PlumblineEditor } from "plumbline-iac/editor/slim";
import { PROGRAM } from "./program.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Draft } from "./storage/drafts.ts";

const SAVE_AFTER_MS = 700;

/** An editor, and the saving of its text. Each model has its own, so that each keeps its undo history. */
export class OpenDocument {
  readonly editor: PlumblineEditor = document.createElement("plumbline-editor");
  #model: EditorModel;
  #store: (draft: Draft) => void;
  #saved: { text: string; baseline: string };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(model: EditorModel, start: { text: string; baseline: string }, store: (draft: Draft) => void) {
    this.#model = model;
    this.#store = store;
    this.#saved = start;
    Object.assign(this.editor, { model, text: start.text, baseline: start.baseline });
    if (model.name === PROGRAM) this.editor.panes = "text problems";
    this.editor.addEventListener("change", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
  }

  get model(): EditorModel {
    return this.#model;
  }

  set model(model: EditorModel) {
    this.editor.model = this.#model = model;
  }

  load(text: string): void {
    this.editor.text = text;
    this.editor.baseline = text;
    this.save();
  }

  save(): void {
    const { text, baseline } = this.editor;
    if (text === this.#saved.text && baseline === this.#saved.baseline) return;
    const safe = withoutSecrets(this.#model, text);
    // The last state that could be cleared of secrets stays saved.
    if (!safe) return;
    this.#saved = { text, baseline };
    this.#store({
      text: safe.text,
      baseline: withoutSecrets(this.#model, baseline)?.text ?? "",
      secretsRemoved: safe.removed,
    });
  }
}
