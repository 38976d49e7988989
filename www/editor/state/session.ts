import {
  type Edited,
  edit,
  type Inspection,
  type Json,
  openFile,
  type Patch,
  type Problem,
  type Syntax,
} from "plumbline-iac";
import { Burst, LARGE_TEXT } from "./burst.ts";
import { ClearedFields, withoutBareBraces } from "./cleared-fields.ts";
import { type Conversion, convert, SYNTAX_NAMES } from "./conversion.ts";
import { History } from "./history.ts";
import { type EditorModel, FIRST_MODEL, resolveModel } from "./model.ts";
import { Pacer } from "./pacer.ts";
import { markSecrets, valueAt } from "./pointers.ts";
import { type Keystroke, Retyping } from "./retyping.ts";

export interface SessionListener {
  /** The user changed the text. */
  edited(): void;
  /** What is on screen is out of date. */
  redraw(): void;
}

/** Why the last action did not do all that was asked, and how to insist on it. */
export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

const NOTHING_READ: Inspection = {
  valid: false,
  problems: [],
  unchecked: [],
  syntax: "yaml",
  readable: false,
  documents: 0,
  list: false,
  defaults: [],
  spellings: [],
  secrets: [],
};

/** The document being edited. Its text is the only state; the form and the preview are views of it. */
export class Session {
  readonly pacer = new Pacer();
  readonly burst = new Burst(() => this.#listener.redraw());
  history = new History();
  readonly = false;
  /** The text as it was loaded. */
  baseline = "";
  /** Which YAML document, and which item of a list, the form and the preview show. */
  document = 0;
  item = 0;
  /** Counts loads, and changes that the form did not make, so the form knows when its own state is stale. */
  loads = 0;
  outsideChanges = 0;
  notice: Notice | undefined;

  #listener: SessionListener;
  #model: string | EditorModel = FIRST_MODEL;
  #text = "";
  #inspection: Inspection | undefined;
  #lastReadable: Inspection | undefined;
  #loaded: { text: string; document: number; inspection: Inspection } | undefined;
  #retyping: Retyping | undefined;
  #conversion: Conversion | undefined;
  #cleared = new ClearedFields();

  constructor(listener: SessionListener) {
    this.#listener = listener;
  }

  get text(): string {
    return this.#text;
  }

  /** Throws if the host named a model that does not exist. */
  get model(): EditorModel {
    return resolveModel(this.#model);
  }

  get inspection(): Inspection {
    if (!this.#inspection) {
      this.#inspection = this.#inspect(this.#text);
      if (this.document > 0 && this.document >= this.#inspection.documents && this.#inspection.readable) {
        this.document = 0;
        this.#inspection = this.#inspect(this.#text);
      }
      if (this.#inspection.readable) this.#lastReadable = this.#inspection;
    }
    return this.#inspection;
  }

  /** The last state that could be read, which the form holds while the text is broken. */
  get shown(): Inspection {
    return this.inspection.readable ? this.inspection : (this.#lastReadable ?? NOTHING_READ);
  }

  get itemCount(): number {
    const items = this.shown.list ? valueAt(this.shown.value, "/items") : undefined;
    return Array.isArray(items) ? items.length : 0;
  }

  /** Where the value on show sits in its document. */
  get base(): string {
    return this.itemCount > 0 ? `/items/${Math.min(this.item, this.itemCount - 1)}` : "";
  }

  get subject(): Json | undefined {
    return this.#subjectOf(this.shown.value);
  }

  /** The subject for display, in which the fields that the model marks secret are wrapped as secrets too. */
  get maskedSubject(): Json | undefined {
    return this.#subjectOf(markSecrets(this.shown.value, this.shown.secrets));
  }

  /** What stood in the subject's place when the text was loaded, masked likewise. */
  get loadedSubject(): Json | undefined {
    const { value, secrets } = this.#loadedInspection;
    return this.#subjectOf(markSecrets(value, secrets));
  }

  get loadedIsReadable(): boolean {
    return this.#loadedInspection.readable;
  }

  get #loadedInspection(): Inspection {
    if (this.#loaded?.text !== this.baseline || this.#loaded.document !== this.document) {
      this.#loaded = { text: this.baseline, document: this.document, inspection: this.#inspect(this.baseline) };
    }
    return this.#loaded.inspection;
  }

  useModel(model: string | EditorModel): void {
    this.#model = model;
    this.#loaded = undefined;
    this.#forget();
  }

  show(document: number, item: number): void {
    this.document = document;
    this.item = item;
    this.#forget();
  }

  load(text: string): void {
    this.history.record({ text: this.#text, baseline: this.baseline });
    this.#text = this.baseline = text;
    this.#conversion = undefined;
    this.show(0, 0);
  }

  treatAsLoaded(): boolean {
    const essence = (text: string) => text.replaceAll("\r", "").trim();
    const now = essence(this.#text);
    if (this.history.textsSinceLoad().some((text) => essence(text) === now)) return false;
    this.history.markAsLoad(this.baseline);
    this.baseline = this.#text;
    this.#listener.redraw();
    return true;
  }

  /** Takes what the user typed in the text pane. */
  type(text: string, replacesAll: boolean): void {
    if (replacesAll) this.loads++;
    this.outsideChanges++;
    this.#change(text, "text pane");
    // The text pane has drawn the key by itself, so in a large text the check can wait for a pause.
    this.pace(() => {}, text.length >= LARGE_TEXT && !replacesAll);
  }

  /** Does the work of one keystroke, and checks the result. */
  pace(job: () => void, canWait = false): void {
    this.pacer.run(() => {
      job();
      void this.inspection;
      this.burst.extend(this.#text);
      this.#listener.redraw();
    }, canWait);
  }

  /** Applies patches, or says why it cannot. Patches of one `group` are undone together. */
  patch(patches: Patch[], group?: string, document = this.document): boolean {
    return this.#accept(edit(this.#text, patches, { document }), group);
  }

  /** Sets one value. `patchFor` is given the document that its patch will be applied to. */
  set(pointer: string, patchFor: (root: Json | undefined) => Patch): boolean {
    const { text, inspection, document } = this.#withField(pointer);
    return this.#accept(edit(text, [patchFor(inspection.value)], { document }), undefined);
  }

  /** Removes a field in such a way that filling it again brings its comments back. */
  clear(pointer: string, group?: string): void {
    const before = this.#text;
    if (this.patch([{ op: "remove", path: pointer }], group)) this.#cleared.remember(pointer, before, this.#text);
  }

  /** Applies one key in the form. */
  retype(keystroke: Keystroke): boolean {
    if (!this.#retyping?.continues(this.#text, keystroke))
      this.#retyping = new Retyping(this.#withField(keystroke.place), keystroke);
    return this.#accept(this.#retyping.next(this, keystroke), keystroke.place);
  }

  fix(problem: Problem): void {
    const { fix, document } = problem;
    if (!fix) return;
    this.outsideChanges++;
    if (fix.patches.length > 0) this.patch(fix.patches, undefined, document ?? 0);
    else this.#rewrite(openFile(this.#text).fix(problem)?.text ?? this.#text);
  }

  /** Rewrites the text in another syntax. Switching back gives the earlier text, or asks before giving it up. */
  convert(syntax: Syntax, isConfirmed = false): void {
    if (syntax === this.inspection.syntax) return;
    const earlier = this.#conversion?.from === syntax ? this.#conversion : undefined;
    const [from, to] = [SYNTAX_NAMES[this.inspection.syntax], SYNTAX_NAMES[syntax]];
    if (earlier?.result === this.#text) {
      this.#rewrite(earlier.original);
    } else if (earlier?.isLossy && !isConfirmed) {
      this.notice = {
        text: `The ${from} has been edited, so the ${to} would be written afresh, without the comments and spellings that it had.`,
        action: { label: "Convert anyway", run: () => this.convert(syntax, true) },
      };
      this.#listener.redraw();
    } else {
      this.#conversion = convert(this.model, this.#text, this.inspection, syntax);
      this.#rewrite(this.#conversion.result);
      if (!this.#conversion.isLossy) return;
      this.notice = {
        text: `Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${from} before you edit.`,
      };
    }
  }

  dismissNotice(): void {
    this.notice = undefined;
    this.#listener.redraw();
  }

  travel(direction: "undo" | "redo"): void {
    this.pacer.flush();
    const step = this.history.travel(direction, { text: this.#text, baseline: this.baseline });
    if (!step) return;
    this.baseline = step.baseline ?? this.baseline;
    this.outsideChanges++;
    this.#setText(step.text);
    this.#listener.redraw();
  }

  /** The document, with the lines of this field back in it if it was cleared. */
  #withField(pointer: string): Pick<Session, "model" | "text" | "inspection" | "document"> {
    const { model, document } = this;
    const text = this.#cleared.reopen(pointer, this.#text, document);
    return text === undefined ? this : { model, document, text, inspection: this.#inspect(text) };
  }

  #accept({ text, problems }: Pick<Edited, "text" | "problems">, group: string | undefined): boolean {
    const refusal = problems.find((problem) => problem.severity === "error");
    if (refusal) this.notice = { text: `That edit was not made: ${refusal.message}. ${refusal.help ?? ""}` };
    else this.#change(withoutBareBraces(text, this.#text), group);
    this.#listener.redraw();
    return !refusal;
  }

  #rewrite(text: string): void {
    this.outsideChanges++;
    this.#change(text);
    this.#listener.redraw();
  }

  #change(text: string, group?: string): void {
    if (text === this.#text) return;
    if (group === undefined) this.history.record({ text: this.#text });
    else this.history.recordKey(this.#text, text, group);
    this.#setText(text);
  }

  #setText(text: string): void {
    this.#cleared.follow(this.#text, text);
    this.#text = text;
    this.#inspection = undefined;
    this.notice = undefined;
    this.#listener.edited();
  }

  #forget(): void {
    this.#inspection = this.#lastReadable = this.#retyping = undefined;
    this.#cleared = new ClearedFields();
    this.notice = undefined;
    this.loads++;
    this.outsideChanges++;
    this.#listener.redraw();
  }

  #subjectOf(value: Json | undefined): Json | undefined {
    return this.base === "" ? value : valueAt(value, this.base);
  }

  #inspect(text: string): Inspection {
    const model = this.model;
    try {
      return model.inspect(text, { document: this.document });
    } catch (error) {
      // The text must stay on screen and editable, whatever happens to the checker.
      const message = error instanceof Error ? error.message : String(error);
      return { ...NOTHING_READ, problems: [{ code: "editor/not-checked", severity: "error", message, pointer: "" }] };
    }
  }
}
