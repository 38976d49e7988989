import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  type FileOptions,
  type Json,
  type LoadedCrds,
  type OutlineProblem,
  type Package,
  type Problem,
  type Range,
  type Report,
  ready,
} from "plumbline-iac";
import { resourceAround } from "./file/matching.ts";
import { NO_MODEL } from "./file/resource-models.ts";
import { seenFrom } from "./file/whole-file.ts";
import { Form } from "./form/form.ts";
import { afterFormDrawn, formPane } from "./form/pane.ts";
import { FormControl } from "./form-control.ts";
import { Preview } from "./preview/preview.ts";
import { History } from "./state/history.ts";
import { type EditorModel, FIRST_MODEL } from "./state/model.ts";
import { type EditorState, readState } from "./state/saved.ts";
import { Session } from "./state/session.ts";
import { equal } from "./state/values.ts";
import { styles } from "./styles/index.ts";
import type { TextPane } from "./text/pane.ts";
import { CopyDialog } from "./views/copy-dialog.ts";
import { orFailure } from "./views/failure.ts";
import { noticeView } from "./views/notice.ts";
import { noFormPane, OutlineView } from "./views/outline.ts";
import { ProblemList } from "./views/problem-list.ts";
import { syntaxSwitch, toolbar } from "./views/toolbar.ts";

const ALL_PANES = "form text preview problems";

let wasmReady = false;
const whenWasmReady = ready.then(() => {
  wasmReady = true;
});

/**
 * A form and a text pane that edit one value, or each resource of a whole file, checked on every keystroke.
 *
 * @fires change - after each edit by the user, undo and redo included.
 */
export class PlumblineEditor extends FormControl {
  static override styles = styles;
  static override properties = {
    model: {},
    text: { noAccessor: true },
    fileName: { attribute: "file-name", noAccessor: true },
    extraProblems: { attribute: false },
    panes: {},
    targets: {},
    readonly: { type: Boolean, reflect: true },
  };

  /** The panes to show, out of `form`, `text`, `preview` and `problems`, with spaces between. */
  declare panes: string;
  /** What "Copy as…" offers, such as `yaml terraform`. By default, all that work for the model. */
  declare targets: string | readonly string[] | null | undefined;
  declare readonly: boolean;
  /** The host's own problems, which join the report. Those with a range are underlined. */
  declare extraProblems: readonly Problem[];

  #redraw = () => {
    this.#form.invalidate();
    this.requestUpdate();
  };
  #session = new Session({
    edited: () => this.#announceChange(),
    redraw: this.#redraw,
    typed: () => this.requestUpdate(),
  });
  #form = new Form(this.#session, {
    redraw: this.#redraw,
    changed: () => this.#announceChange(),
    focused: (pointer) => {
      this.#textPane?.sync(this.#underlined);
      this.#textPane?.follow(pointer);
    },
  });
  #preview = new Preview(this.#session, this.#redraw);
  #copyDialog = new CopyDialog(this.#session, this.#redraw);
  #problemList = new ProblemList(this.#session, this.#redraw);
  #outline = new OutlineView(this.#session, (index) => this.#choose(index));
  #textPane: TextPane | undefined;
  #textPaneFailed = false;
  #model: string | EditorModel = FIRST_MODEL;
  /** Where the cursor is to go, once there is a text pane that has the text. */
  #revealed: number | undefined;
  /** A value that the host set before the wasm was ready to write it as text. */
  #earlyValue: { value: unknown } | undefined;

  constructor() {
    super();
    this.panes = ALL_PANES;
    this.readonly = false;
    this.extraProblems = [];
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("compositionstart", () => this.#settled.history.compose(true));
    this.addEventListener("compositionend", () => this.#settled.history.compose(false));
  }

  /** The name of a built-in model, a model, or `"auto"` for a whole file. */
  get model(): string | EditorModel {
    return this.#model;
  }

  set model(model: string | EditorModel) {
    if (model === this.#model) return;
    this.#model = model ?? FIRST_MODEL;
    this.#session.useModel(this.#model);
    this.tellForm();
  }

  /** The name of the whole file. It settles what the text cannot, and a download gets it. */
  get fileName(): string {
    return this.#session.fileOptions.fileName ?? "";
  }

  set fileName(fileName: string) {
    if (fileName !== this.fileName) this.#session.useFileOptions({ fileName: fileName ?? "" });
  }

  /** The Pulumi packages that a whole file's resources are judged by. */
  get packages(): readonly Package[] {
    return this.#session.fileOptions.packages ?? [];
  }

  set packages(packages: readonly Package[]) {
    if (!sameItems(packages, this.packages)) this.#session.useFileOptions({ packages: [...(packages ?? [])] });
  }

  /** The definitions that a whole file's custom resources are judged by, after its own. */
  get crds(): readonly LoadedCrds[] {
    return this.#session.fileOptions.crds ?? [];
  }

  set crds(crds: readonly LoadedCrds[]) {
    if (!sameItems(crds, this.crds)) this.#session.useFileOptions({ crds: [...(crds ?? [])] });
  }

  /** Extended models, whose rules and form settings hold for their values in a whole file. */
  get models(): NonNullable<FileOptions["models"]> {
    return this.#session.fileOptions.models ?? [];
  }

  set models(models: NonNullable<FileOptions["models"]>) {
    if (!sameItems(models, this.models)) this.#session.useFileOptions({ models: [...(models ?? [])] });
  }

  /** The document. Setting a new text loads it, as a step that can be undone. */
  get text(): string {
    return this.#settled.text;
  }

  set text(text: string) {
    this.#earlyValue = undefined;
    const next = text ?? "";
    if (next === this.text) return;
    this.#revealed = undefined;
    this.#session.load(next);
    this.tellForm();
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
    const { valid, problems, unchecked } = this.#settled.report;
    const more = [...this.#form.unwrittenProblems(), ...this.#hostProblems];
    const hasError = more.some(({ severity }) => severity === "error");
    return { valid: valid && !hasError, problems: [...problems, ...more], unchecked };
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

  /** Adds a YAML document to the text, as one edit by the user, and shows it. Returns false, with a notice, if it cannot. */
  addDocument(yamlText: string): boolean {
    if (this.readonly) return false;
    const session = this.#settled;
    const offset = session.add(yamlText);
    if (offset !== undefined) this.#revealed = session.resource?.range.start.offset ?? offset;
    return offset !== undefined;
  }

  /** Moves the cursor to a UTF-16 offset of the text, and shows the resource there. */
  reveal(offset: number): void {
    this.#revealed = offset;
    this.#settled.chooseAt(offset);
    this.requestUpdate();
  }

  /** Checks a whole file again, as after `init` has loaded the large build. */
  recheck(): void {
    this.#session.useFileOptions({});
  }

  /** What `restoreState` needs to go on from here, as plain JSON. It holds the text's secrets. */
  saveState(): EditorState {
    return this.#settled.save();
  }

  /** Loads what `saveState` gave. Set `model` first. */
  restoreState(state: EditorState): void {
    this.#earlyValue = this.#revealed = undefined;
    this.#settled.restore(readState(state));
  }

  /** Each with the resource that it lies in. */
  get #hostProblems(): OutlineProblem[] {
    const resources = this.#session.outline?.resources ?? [];
    return (this.extraProblems ?? []).map((problem) => {
      const resource = problem.range && resourceAround(resources, problem.range.start.offset);
      return resource === undefined ? problem : { ...problem, resource };
    });
  }

  get #underlined(): Problem[] {
    return [...this.#session.report.problems, ...(this.extraProblems ?? [])];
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
    this.#session.readonly = this.readonly || this.isDisabled;
    this.#copyDialog.offer(this.targets);
  }

  protected override render(): unknown {
    return orFailure(() => this.#frame());
  }

  #frame(): TemplateResult {
    const session = this.#settled;
    this.#form.prepare();
    const report = this.report;
    const { outline } = session;
    const hasOutline = outline !== undefined && (this.#shows("form") || this.#shows("outline"));
    // The outline shares the form's column.
    const panes = ALL_PANES.split(" ").filter((pane) => this.#shows(pane) || (pane === "form" && hasOutline));
    const side = html`
      <div class="side">
        ${hasOutline ? this.#outline.render(outline.resources, report.problems) : nothing}
        ${this.#shows("form") ? this.#formPane() : nothing}
      </div>`;
    const links = {
      field: this.#shows("form") ? (problem: OutlineProblem) => this.#goToField(problem) : undefined,
      line: this.#shows("text") ? (range: Range) => this.#textPane?.select(range) : undefined,
    };
    return html`
      <div class="frame" part="frame" ?inert=${this.isDisabled} data-panes=${panes.join(" ")}>
        <div class="top">
          ${toolbar(session, report, this.#copyDialog.isOffered ? () => this.#copyDialog.open() : undefined)}
          <div role="alert">${noticeView(session)}</div>
        </div>
        <div class="panes">
          ${panes.includes("form") ? side : nothing}
          ${this.#shows("problems") ? this.#problemList.render(report, links) : nothing}
          ${this.#shows("text") ? this.#textPaneFrame() : nothing}
          ${this.#shows("preview") ? this.#preview.render() : nothing}
        </div>
        ${orFailure(() => this.#copyDialog.render(report))}
      </div>`;
  }

  protected override updated(): void {
    afterFormDrawn(this.#form, this.renderRoot);
    this.#outline.afterDrawn(this.renderRoot);
    this.#preview.afterDrawn(this.renderRoot);
    this.#copyDialog.afterDrawn(this.renderRoot);
    void this.#syncTextPane();
    this.tellForm();
  }

  protected override reset(): void {
    this.#settled.load(this.baseline);
  }

  #formPane(): unknown {
    const { model, resource, subjectKey } = this.#session;
    // Controls are not handed from one resource to the next, with their focus and what is being typed in them.
    return model === NO_MODEL ? noFormPane(resource) : keyed(subjectKey, formPane(this.#form));
  }

  #choose(index: number): void {
    this.#settled.choose(index);
    this.#revealed = this.#session.resource?.range.start.offset;
  }

  #goToField(problem: OutlineProblem): void {
    const resource = this.#session.outline?.resources[problem.resource ?? -1];
    if (resource) this.#choose(problem.resource ?? 0);
    if (resource) this.#form.reveal({ ...seenFrom(resource, problem), document: resource.id.document });
    else if (!this.#session.file) this.#form.reveal(problem);
    else if (problem.range) this.#textPane?.select(problem.range);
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
    const known = this.#textPane?.parent;
    // A search would go through the whole form.
    const parent = known && this.renderRoot.contains(known) ? known : this.renderRoot.querySelector(".code-mirror");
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
    this.#textPane?.sync(this.#underlined);
    if (this.#revealed !== undefined) this.#textPane?.moveTo(this.#revealed);
    this.#revealed = undefined;
  }

  #announceChange(): void {
    this.tellForm();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isHistoryKey = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
    if (!isHistoryKey || this.readonly || this.#copyDialog.isOpen) return;
    event.preventDefault();
    this.#session.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    // That may take away the row that has the focus, and the next key must still reach the editor.
    void this.updateComplete.then(() => {
      if (!this.shadowRoot?.activeElement) this.#form.refocus();
    });
  }
}

/** A host that draws often may give a new array of the same things each time. */
function sameItems<Item>(given: readonly Item[] | undefined, held: readonly Item[]): boolean {
  return (given ?? []).length === held.length && held.every((item, index) => item === given?.[index]);
}
