import { html, LitElement, nothing, type TemplateResult } from "lit";
import { type Json, type Problem, type Range, type Report, ready } from "plumbline-iac";
import { Form } from "./form/form.ts";
import { afterFormDrawn, formPane } from "./form/pane.ts";
import { Preview } from "./preview/preview.ts";
import { History } from "./state/history.ts";
import { type EditorModel, FIRST_MODEL } from "./state/model.ts";
import { Session } from "./state/session.ts";
import { equal } from "./state/values.ts";
import { styles } from "./styles/index.ts";
import type { TextPane } from "./text/pane.ts";
import { CopyDialog } from "./views/copy-dialog.ts";
import { orFailure } from "./views/failure.ts";
import { noticeView } from "./views/notice.ts";
import { ProblemList } from "./views/problem-list.ts";
import { syntaxSwitch, toolbar } from "./views/toolbar.ts";

const ALL_PANES = "form text preview problems";

let wasmReady = false;
const whenWasmReady = ready.then(() => {
  wasmReady = true;
});

/**
 * A form and a text pane that edit one YAML or JSON document, checked on every keystroke.
 *
 * @fires change - after each edit by the user, undo and redo included.
 */
export class PlumblineEditor extends LitElement {
  static override styles = styles;
  static override properties = {
    model: {},
    text: { noAccessor: true },
    panes: {},
    readonly: { type: Boolean, reflect: true },
  };

  /** The panes to show, out of `form`, `text`, `preview` and `problems`, with spaces between. */
  declare panes: string;
  declare readonly: boolean;

  #redraw = () => this.requestUpdate();
  #session = new Session({ edited: () => this.#announceChange(), redraw: this.#redraw });
  #form = new Form(this.#session, {
    redraw: this.#redraw,
    changed: () => this.#announceChange(),
    focused: (pointer) => this.#textPane?.follow(pointer),
  });
  #preview = new Preview(this.#session, this.#redraw);
  #copyDialog = new CopyDialog(this.#session, this.#redraw);
  #problemList = new ProblemList(this.#session, this.#redraw);
  #textPane: TextPane | undefined;
  #textPaneFailed = false;
  #model: string | EditorModel = FIRST_MODEL;
  /** A value that the host set before the wasm was ready to write it as text. */
  #earlyValue: { value: unknown } | undefined;

  constructor() {
    super();
    this.panes = ALL_PANES;
    this.readonly = false;
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The name of a built-in model, or a model. */
  get model(): string | EditorModel {
    return this.#model;
  }

  set model(model: string | EditorModel) {
    if (model === this.#model) return;
    this.#model = model ?? FIRST_MODEL;
    this.#session.useModel(this.#model);
  }

  /** The document. Setting a new text loads it, as a step that can be undone. */
  get text(): string {
    return this.#settled.text;
  }

  set text(text: string) {
    this.#earlyValue = undefined;
    const next = text ?? "";
    if (next !== this.text) this.#session.load(next);
  }

  /** The document as data, valid or not; `undefined` while the text is empty or cannot be read. */
  get value(): Json | undefined {
    if (!wasmReady) return this.#earlyValue?.value as Json | undefined;
    const { readable, value } = this.#settled.inspection;
    return readable ? value : undefined;
  }

  set value(value: unknown) {
    if (!wasmReady) this.#earlyValue = { value };
    else if (!equal(this.value, value as Json)) {
      const { model, inspection } = this.#session;
      this.text = value === undefined ? "" : model.stringify(value, inspection.syntax);
    }
  }

  /** Every problem, judged with defaults. On the slim entry, read it after `init`. */
  get report(): Report {
    const { valid, problems, unchecked } = this.#settled.inspection;
    const unwritten = this.#form.unwrittenProblems();
    return { valid: valid && unwritten.length === 0, problems: [...problems, ...unwritten], unchecked };
  }

  /** The text that `dirty` and the diff compare with. A load sets it; so may a host, once it has saved. */
  get baseline(): string {
    return this.#session.baseline;
  }

  set baseline(text: string) {
    this.#session.baseline = text;
    this.requestUpdate();
  }

  /** Whether the user has edits that setting `text` would replace. */
  get dirty(): boolean {
    return this.text !== this.baseline;
  }

  /**
   * Takes the user's last edit, such as a paste over the whole text, as a load: it sets the baseline, and undoing it
   * brings the old one back. Returns false, and does nothing, if the edit only put back a text held since the last load.
   */
  treatAsLoaded(): boolean {
    return this.#settled.treatAsLoaded();
  }

  get #settled(): Session {
    this.#session.pacer.flush();
    return this.#session;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!wasmReady) await whenWasmReady;
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    if (this.#earlyValue) this.value = this.#earlyValue.value;
    this.#earlyValue = undefined;
    // What the host set up before the first drawing is the start, not a step to undo.
    if (!this.hasUpdated) this.#session.history = new History();
    this.#session.readonly = this.readonly;
  }

  protected override render(): unknown {
    return orFailure(() => this.#frame());
  }

  #frame(): TemplateResult {
    const session = this.#settled;
    this.#form.prepare();
    const report = this.report;
    const panes = ALL_PANES.split(" ").filter((pane) => this.#shows(pane));
    const links = {
      field: this.#shows("form") ? (problem: Problem) => this.#form.reveal(problem) : undefined,
      line: this.#shows("text") ? (range: Range) => this.#textPane?.select(range) : undefined,
    };
    return html`
      <div class="frame" part="frame" data-panes=${panes.join(" ")}>
        <div class="top">
          ${toolbar(session, report, () => this.#copyDialog.open())}
          <div role="alert">${noticeView(session)}</div>
        </div>
        <div class="panes">
          ${this.#shows("form") ? formPane(this.#form) : nothing}
          ${this.#shows("problems") ? this.#problemList.render(report, links) : nothing}
          ${this.#shows("text") ? this.#textPaneFrame() : nothing}
          ${this.#shows("preview") ? this.#preview.render() : nothing}
        </div>
        ${orFailure(() => this.#copyDialog.render(report))}
      </div>`;
  }

  protected override updated(): void {
    afterFormDrawn(this.#form, this.renderRoot);
    this.#preview.afterDrawn(this.renderRoot);
    this.#copyDialog.afterDrawn(this.renderRoot);
    void this.#syncTextPane();
  }

  #shows(pane: string): boolean {
    return (this.panes ?? ALL_PANES).split(/[\s,]+/).includes(pane);
  }

  #textPaneFrame(): TemplateResult {
    return html`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${syntaxSwitch(this.#session)}</div>
        ${this.#textPaneFailed ? html`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>` : nothing}
        <div class="code-mirror"></div>
      </div>`;
  }

  /** CodeMirror is most of the editor's size, so it loads only when its pane is first shown. */
  async #syncTextPane(): Promise<void> {
    const parent = this.renderRoot.querySelector(".code-mirror");
    if (this.#textPane && this.#textPane.parent !== parent) {
      this.#textPane.destroy();
      this.#textPane = undefined;
    }
    if (parent && !this.#textPane && !this.#textPaneFailed) {
      const module = await import("./text/pane.ts").catch(() => undefined);
      if (module) this.#textPane ??= new module.TextPane(parent, this.#session);
      else {
        this.#textPaneFailed = true;
        this.requestUpdate();
      }
    }
    this.#textPane?.sync();
  }

  #announceChange(): void {
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isHistoryKey = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
    if (!isHistoryKey || this.readonly || this.#copyDialog.isOpen) return;
    event.preventDefault();
    this.#session.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
}
