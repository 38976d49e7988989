import type { Language, Outline, OutlineProblem, OutlineResource } from "plumbline-iac";
import {
  type Completion,
  type Edited,
  type Expression,
  edit,
  type FileOptions,
  type Hover,
  type Json,
  openFile,
  type Patch,
  type Problem,
  type Report,
  type Syntax,
} from "plumbline-iac";
import { addDocument } from "../file/adding.ts";
import { WholeFile } from "../file/whole-file.ts";
import { Burst } from "./burst.ts";
import { ClearedFields, withoutBareBraces } from "./cleared-fields.ts";
import { hasComments, type RowComments, withComments } from "./comments.ts";
import { type Conversion, convert, SYNTAX_NAMES } from "./conversion.ts";
import { difference } from "./difference.ts";
import { History } from "./history.ts";
import { documentLens, type Lens, NOTHING_READ, type View } from "./lens.ts";
import { AUTO, type EditorModel, FIRST_MODEL, resolveModel } from "./model.ts";
import { Pacer } from "./pacer.ts";
import { markSecrets, valueAt } from "./pointers.ts";
import { type Keystroke, Retyping, type Version } from "./retyping.ts";
import type { EditorState } from "./saved.ts";
import { share } from "./sharing.ts";

export interface SessionListener {
  /** The user changed the text. */
  edited(): void;
  /** What is on screen is out of date. */
  redraw(): void;
  /** Only what depends on the text is out of date. */
  typed(): void;
}

/** Why the last action did not do all that was asked, and how to insist on it. */
export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

/** The value on show, as one text has it. */
interface Sight {
  key: number | undefined;
  lens: Lens;
  view: View;
}

/** The document being edited. Its text is the only state; the form and the preview are views of it. */
export class Session {
  readonly pacer = new Pacer();
  readonly burst = new Burst(() => this.#listener.typed());
  history = new History();
  readonly = false;
  /** The text as it was loaded. */
  baseline = "";
  /** Which item of a list the form and the preview show, under one model. */
  item = 0;
  /** Counts loads, and changes that the form did not make, so the form knows when its own state is stale. */
  loads = 0;
  outsideChanges = 0;
  /** Counts the edits that replaced the whole text. */
  replacements = 0;
  notice: Notice | undefined;
  /** Set under `model="auto"`. */
  file: WholeFile | undefined;
  fileOptions: FileOptions = {};

  #listener: SessionListener;
  #model: string | EditorModel = FIRST_MODEL;
  #text = "";
  #document = 0;
  #sight: Sight | undefined;
  #lastReadable: Sight | undefined;
  #loaded: { text: string; key: number | undefined; view: View } | undefined;
  #retyping: Retyping | undefined;
  #conversion: Conversion | undefined;
  #cleared = new ClearedFields();
  /** Those of the rows that are being pasted. */
  #comments: RowComments[] = [];

  constructor(listener: SessionListener) {
    this.#listener = listener;
  }

  get text(): string {
    return this.#text;
  }

  /** The model of the value on show. Throws if the host named one that does not exist. */
  get model(): EditorModel {
    return this.file ? this.#shownSight.lens.model : resolveModel(this.#model);
  }

  get lens(): Lens {
    return this.#current.lens;
  }

  /** The value on show as the text has it now, with its problems. */
  get inspection(): View {
    return this.#current.view;
  }

  /** The last state that could be read, which the form holds while the text is broken. */
  get shown(): View {
    return this.#shownSight.view;
  }

  /** The verdict on the whole text. */
  get report(): Report {
    return this.outline ?? this.inspection;
  }

  get outline(): Outline | undefined {
    return this.file?.outline(this.#text);
  }

  get language(): Language {
    return this.outline?.language ?? this.inspection.syntax;
  }

  /** The resource on show, and its index in the outline. */
  get resource(): OutlineResource | undefined {
    return this.#followed?.resource;
  }

  get chosen(): number {
    return this.#followed?.chosen ?? 0;
  }

  /** Tells the values that have been on show since the last load from one another. */
  get subjectKey(): number | undefined {
    return this.#current.key;
  }

  /** The YAML document that holds the value on show. */
  get document(): number {
    return this.resource?.id.document ?? this.#document;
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
    const { value, secrets } = this.#loadedView;
    return this.#subjectOf(markSecrets(value, secrets));
  }

  get loadedExpressions(): Expression[] | undefined {
    return this.#loadedView.expressions;
  }

  get loadedIsReadable(): boolean {
    return this.#loadedView.readable;
  }

  useModel(model: string | EditorModel): void {
    this.#model = model;
    this.file = model === AUTO ? new WholeFile(this.fileOptions) : undefined;
    this.#forget();
  }

  /** Says how a whole file is read. The form keeps its state, since the text is the same. */
  useFileOptions(options: FileOptions): void {
    this.fileOptions = { ...this.fileOptions, ...options };
    if (!this.file) return;
    this.file.options = this.fileOptions;
    this.#sight = this.#lastReadable = this.#loaded = this.#retyping = undefined;
    this.#listener.redraw();
  }

  /** Shows a document and an item of it, under one model. */
  show(document: number, item: number): void {
    this.#document = document;
    this.item = item;
    this.#look();
  }

  /** Shows a resource of the outline. */
  choose(index: number): void {
    this.pacer.flush();
    this.#followed?.choose(index);
    this.#look();
  }

  /** Shows the resource at an offset. While a check is put off, so is this. */
  chooseAt(offset: number): void {
    const { file } = this;
    file?.chooseAt(offset);
    if (!file || !this.#sight) return;
    file.follow(this.#text);
    if (file.key !== this.#sight.key) this.#look();
  }

  load(text: string): void {
    this.history.record({ text: this.#text, baseline: this.baseline });
    this.#text = this.baseline = text;
    this.#conversion = undefined;
    this.#document = this.item = 0;
    this.useModel(this.#model);
  }

  save(): EditorState {
    const conversion = this.#conversion && { conversion: { ...this.#conversion } };
    const shown = this.file ? [this.file.chosen] : [this.#document, this.item];
    return { version: 1, text: this.#text, baseline: this.baseline, ...conversion, shown };
  }

  restore({ text, baseline, conversion, shown: [first = 0, item = 0] }: EditorState): void {
    this.load(text);
    this.baseline = baseline;
    this.#conversion = conversion;
    if (this.file) this.file.choose(first);
    else this.show(first, item);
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

  /** Takes what the user typed in the text pane. There is no `cursor` to follow if that replaced the whole text. */
  type(text: string, cursor: number | undefined): void {
    const replacesAll = cursor === undefined;
    if (replacesAll) this.replacements++;
    else this.file?.chooseAt(cursor);
    this.outsideChanges++;
    this.#change(text, "text pane");
    // The text pane has drawn the key by itself, so in a run of typing the check can wait for a pause.
    this.pace(() => {}, !replacesAll);
  }

  /** Does the work of one keystroke, and checks the result. */
  pace(job: () => void, canWait = false): void {
    const isInRun = this.burst.press(this.#text);
    this.pacer.run(() => {
      job();
      void this.inspection;
      if (isInRun && !canWait) this.burst.extend(this.#text);
      this.#listener.typed();
    }, canWait && isInRun);
  }

  /** Applies patches, or says why it cannot. Patches of one `group` are undone together. */
  patch(patches: Patch[], group?: string): boolean {
    return this.#accept(this.lens.edit(this.#text, patches), group);
  }

  /** Takes a text that the form has worked out in several steps, as one edit. */
  accept({ text, problems }: Pick<Edited, "text" | "problems">): boolean {
    return this.#accept({ text, problems, edits: [] }, undefined);
  }

  /** Sets one value. `patchFor` is given the document that its patch will be applied to. */
  set(pointer: string, patchFor: (root: Json | undefined) => Patch): boolean {
    const { text, value } = this.#withField(pointer);
    return this.#accept(this.lens.edit(text, [patchFor(value)]), undefined);
  }

  /** Runs an edit that writes pasted rows, and puts their comments in the same step. It names any that it cannot. */
  keepingComments(rows: RowComments[], write: () => void): void {
    this.#comments = rows.filter(hasComments);
    write();
    const left = this.#comments.splice(0).flatMap(({ above, beside }) => [...above, ...beside]);
    if (left.length > 0) this.notice ??= { text: `The text has no place for these pasted comments: ${left.join(" ")}` };
  }

  /** Removes a field in such a way that filling it again brings its comments back. */
  clear(pointer: string, group?: string): void {
    const before = this.#text;
    if (this.patch([{ op: "remove", path: pointer }], group)) this.#cleared.remember(pointer, before, this.#text);
  }

  /** Applies one key in the form. */
  retype(keystroke: Keystroke): boolean {
    if (!this.#retyping?.continues(this.#text, keystroke))
      this.#retyping = new Retyping(this.lens, this.#withField(keystroke.place), keystroke);
    const isMade = this.#take(this.#retyping.next(keystroke), keystroke.place);
    if (isMade) this.#listener.typed();
    else this.#listener.redraw();
    return isMade;
  }

  fix(problem: Problem): void {
    const { fix, document } = problem;
    if (!fix) return;
    this.outsideChanges++;
    if (fix.patches.length > 0) this.#accept(edit(this.#text, fix.patches, { document }), undefined);
    else this.#rewrite(openFile(this.#text).fix(problem)?.text ?? this.#text);
  }

  /** Adds a document to the text, or says why it cannot. Returns an offset inside what was added. */
  add(yaml: string): number | undefined {
    const added = addDocument(this.#text, this.language, yaml, this.fileOptions);
    if ("obstacle" in added) {
      this.notice = { text: added.obstacle };
      this.#listener.redraw();
      return undefined;
    }
    this.file?.chooseAt(added.offset);
    this.#rewrite(added.text);
    if (!this.file) this.show(this.inspection.documents - 1, Math.max(0, this.itemCount - 1));
    return added.offset;
  }

  /** A problem in the value that has a `subjectKey`, as the report on the whole text has it. None if that has gone. */
  inText(key: number | undefined, problem: Problem): OutlineProblem[] {
    if (!this.file) {
      const { documents } = this.shown;
      if (key && key >= documents) return [];
      return [documents > 1 ? { ...problem, document: key } : problem];
    }
    const resource = this.file.indexOfKey(key);
    const id = this.outline?.resources[resource]?.id;
    return id ? [{ ...problem, pointer: id.pointer + problem.pointer, document: id.document, resource }] : [];
  }

  complete(text: string, offset: number): Completion[] {
    return this.file ? this.file.open(text).complete(offset) : this.model.complete(text, offset);
  }

  hover(text: string, offset: number): Hover | undefined {
    return this.file ? this.file.open(text).hover(offset) : this.model.hover(text, offset);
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
      this.#conversion = convert(this.#text, this.file?.open(this.#text).inspect() ?? this.inspection, syntax);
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
    // What is undone in another resource should be seen.
    const { from, to } = difference(this.#text, step.text);
    const range = this.resource?.range;
    if (range && (to < range.start.offset || from > range.end.offset + 2)) this.file?.chooseAt(from);
    this.#setText(step.text);
    this.#listener.redraw();
  }

  get #current(): Sight {
    if (!this.#sight) {
      this.#sight = this.file ? this.#seeResource(this.file) : this.#seeDocument();
      const { view } = this.#sight;
      if (view.value !== undefined) view.value = share(this.#lastReadable?.view.value, view.value);
      if (view.readable) this.#lastReadable = this.#sight;
    }
    return this.#sight;
  }

  get #shownSight(): Sight {
    const current = this.#current;
    if (current.view.readable) return current;
    const last = this.#lastReadable;
    // Broken text may hide the resource that was on show.
    if (last && (last.key === current.key || current.key === undefined)) return last;
    return this.file ? current : { ...current, view: NOTHING_READ };
  }

  /** The whole file, once it has caught up with the text. */
  get #followed(): WholeFile | undefined {
    if (this.file) void this.#current;
    return this.file;
  }

  get #loadedView(): View {
    const { baseline: text, subjectKey: key } = this;
    if (this.#loaded?.text !== text || this.#loaded.key !== key) {
      this.#loaded = { text, key, view: this.file?.earlierView(text) ?? this.lens.inspect(text) };
    }
    return this.#loaded.view;
  }

  #seeResource(file: WholeFile): Sight {
    file.follow(this.#text);
    const lens = file.lens(this.#text);
    return { key: file.key, lens, view: lens.inspect(this.#text) };
  }

  #seeDocument(): Sight {
    const lens = documentLens(this.model, this.#document);
    const view = lens.inspect(this.#text);
    const isGone = this.#document > 0 && this.#document >= view.documents && view.readable;
    if (!isGone) return { key: this.#document, lens, view };
    this.#document = 0;
    return this.#seeDocument();
  }

  /** The text, with the lines of this field back in it if it was cleared. */
  #withField(pointer: string): Version {
    const text = this.#cleared.reopen(pointer, this.#text, this.lens);
    if (text === undefined) return { text: this.#text, value: this.inspection.value };
    return { text, value: this.lens.inspect(text).value };
  }

  #accept(edited: Edited, group: string | undefined): boolean {
    const isMade = this.#take(edited, group);
    this.#listener.redraw();
    return isMade;
  }

  #take({ text, problems }: Pick<Edited, "text" | "problems">, group: string | undefined): boolean {
    const refusal = problems.find((problem) => problem.severity === "error");
    if (refusal) this.notice = { text: `That edit was not made: ${refusal.message}. ${refusal.help ?? ""}` };
    else this.#change(this.#commented(withoutBareBraces(text, this.#text)), group);
    return !refusal;
  }

  #commented(text: string): string {
    const commented = this.#comments.length > 0 ? withComments(text, this.#comments, this.lens) : undefined;
    if (commented !== undefined) this.#comments = this.#comments.filter(({ pointer }) => pointer === undefined);
    return commented ?? text;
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
    this.#sight = undefined;
    this.notice = undefined;
    this.#listener.edited();
  }

  #forget(): void {
    this.#lastReadable = this.#loaded = this.notice = undefined;
    this.loads++;
    this.#look();
  }

  /** Turns to another value. */
  #look(): void {
    this.#sight = this.#retyping = undefined;
    this.#cleared = new ClearedFields();
    this.outsideChanges++;
    this.#listener.redraw();
  }

  #subjectOf(value: Json | undefined): Json | undefined {
    return this.base === "" ? value : valueAt(value, this.base);
  }
}
