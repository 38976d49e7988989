// The types of `plumbline-iac/editor`. The class's own declarations would need Lit's, which users do not install.
// tests/types/element.ts holds the two together.

import type { Json, LoadedCrds, Model, Package, Problem, Report, Syntax, Target } from "./api.cjs";

/** Any built-in or loaded model. */
export type EditorModel = Pick<Model, "name" | "describe" | "inspect" | "locate" | "complete" | "hover" | "stringify">;

/** All that an editor needs to go on after a reload, as plain JSON. It holds the text's secrets. */
export interface EditorState {
  version: 1;
  text: string;
  baseline: string;
  /** The text from before a switch between YAML and JSON, which switching back gives again. */
  conversion?: { from: Syntax; original: string; result: string; isLossy: boolean };
  /** What the form shows: a resource of the outline, or a document and an item. */
  shown: number[];
}

/** A form and a text pane that edit one value or a whole file. It fires `change` after each edit by the user. */
export class PlumblineEditor extends HTMLElement {
  /** The name of a built-in model, a model, or `"auto"` for a whole file. */
  model: string | EditorModel;
  /** The name of the whole file. It settles what the text cannot, and a download gets it. */
  fileName: string;
  /** The Pulumi packages that a whole file's resources are judged by. */
  packages: readonly Package[];
  /** The definitions that a whole file's custom resources are judged by, after its own. */
  crds: readonly LoadedCrds[];
  /** Extended models, whose rules and form settings hold for their values in a whole file. */
  models: readonly Pick<Model, "name">[];
  /** The host's own problems, which join the report. Those with a range are underlined. */
  extraProblems: readonly Problem[];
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
  /** What "Copy as…" offers, as a list or with spaces between. By default, all that work for the model. */
  targets: string | readonly ("file" | Syntax | Target | (string & {}))[] | null | undefined;
  /** The name under which a `<form>` around it submits `text`. */
  name: string;
  disabled: boolean;
  readonly form: HTMLFormElement | null;
  readonly labels: NodeList;
  readonly willValidate: boolean;
  /** It is invalid while the report has an error. */
  readonly validity: ValidityState;
  readonly validationMessage: string;
  checkValidity(): boolean;
  reportValidity(): boolean;
  setCustomValidity(message: string): void;
  /** Resolves when the element has drawn its latest state. */
  readonly updateComplete: Promise<boolean>;
  /**
   * Takes the user's last edit as a load: it sets the baseline, and undoing it brings the old one back. Returns false,
   * and does nothing, if the edit only put back a text held since the last load.
   */
  treatAsLoaded(): boolean;
  /** Adds a YAML document to the text, as one edit by the user, and shows it. Returns false, with a notice, if it cannot. */
  addDocument(yamlText: string): boolean;
  /** Moves the cursor to a UTF-16 offset of the text, and shows the resource there. */
  reveal(offset: number): void;
  /** Checks a whole file again, as after `init` has loaded the large build. */
  recheck(): void;
  /** What `restoreState` needs to go on from here. */
  saveState(): EditorState;
  /** Loads what `saveState` gave, and throws a `TypeError` for anything else. Set `model` first. */
  restoreState(state: EditorState): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "plumbline-editor": PlumblineEditor;
  }
}
