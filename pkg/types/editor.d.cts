// The types of `plumbline-iac/editor`. The class's own declarations would need Lit's, which users do not install.
// tests/types/element.ts holds the two together.

import type { Json, Model, Report } from "./api.cjs";

/** Any built-in or loaded model. */
export type EditorModel = Pick<Model, "name" | "describe" | "inspect" | "locate" | "complete" | "hover" | "stringify">;

/** A form and a text pane that edit one YAML or JSON document. It fires `change` after each edit by the user. */
export class PlumblineEditor extends HTMLElement {
  /** The name of a built-in model, or a model. */
  model: string | EditorModel;
  /** The document. Setting a new text loads it, as a step that can be undone. */
  text: string;
  /** The document as data, valid or not; `undefined` while the text is empty or cannot be read. */
  get value(): Json | undefined;
  set value(value: unknown);
  /** Every problem, judged with defaults. */
  readonly report: Report;
  /** The text that `dirty` and the diff compare with. */
  baseline: string;
  /** Whether the user has edits that setting `text` would replace. */
  readonly dirty: boolean;
  readonly: boolean;
  /** The panes to show, out of `form`, `text`, `preview` and `problems`, with spaces between. */
  panes: string;
  /** Resolves when the element has drawn its latest state. */
  readonly updateComplete: Promise<boolean>;
  /**
   * Takes the user's last edit as a load: it sets the baseline, and undoing it brings the old one back. Returns false,
   * and does nothing, if the edit only put back a text held since the last load.
   */
  treatAsLoaded(): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "plumbline-editor": PlumblineEditor;
  }
}
