import { type Edited, edit, type Json, openFile, type Patch, type Problem, type Syntax } from "plumbline-iac";
import { addDocument } from "../file/adding.ts";
import { Burst } from "./burst.ts";
import { ClearedFields, withoutBareBraces } from "./cleared-fields.ts";
import { hasComments, type RowComments, withComments } from "./comments.ts";
import { type Conversion, convert, SYNTAX_NAMES } from "./conversion.ts";
import { difference } from "./difference.ts";
import { History } from "./history.ts";
import { AUTO, type EditorModel } from "./model.ts";
import { Pacer } from "./pacer.ts";
import { type Keystroke, Retyping, type Version } from "./retyping.ts";
import type { EditorState } from "./saved.ts";
import { Showing } from "./showing.ts";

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

/** The document being edited, and every way in which its text changes. The text is the only state. */
export class Session extends Showing {
  readonly pacer = new Pacer();
  readonly burst = new Burst(() => this.#listener.typed());
  history = new History();
  readonly = false;
  /** Counts loads, and changes that the form did not make, so the form knows when its own state is stale. */
  loads = 0;
  outsideChanges = 0;
  /** Counts the edits that replaced the whole text, and the switches to and from a whole file. */
  replacements = 0;
  notice: Notice | undefined;
  /** Whether the last change was typed in a control, and not made by a command such as Undo or a fix. */
  wasTyped = false;

  #listener: SessionListener;
  #retyping: Retyping | undefined;
  #conversion: Conversion | undefined;
  #cleared = new ClearedFields();
  /** Those of the rows that are being pasted. */
  #comments: RowComments[] = [];

  constructor(listener: SessionListener) {
    super();
    this.#listener = listener;
  }

  override useModel(model?: string | EditorModel): void {
    this.notice = undefined;
    this.#cleared = new ClearedFields();
    // To read the same text as a whole file, or no longer so, is no reason to drop a half-written row.
    if (model !== undefined && (model === AUTO || this.file)) this.replacements++;
    else this.loads++;
    super.useModel(model);
  }

  load(text: string): void {
    this.history.record({ text: this.text, baseline: this.baseline });
    this.replaceText(text);
    this.baseline = text;
    this.#conversion = undefined;
    this.useModel();
  }

  save(): EditorState {
    const conversion = this.#conversion && { conversion: { ...this.#conversion } };
    const shown = this.file ? [this.file.chosen] : [this.document, this.item];
    return { version: 1, text: this.text, baseline: this.baseline, ...conversion, shown };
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
    const now = essence(this.text);
    if (this.history.textsSinceLoad().some((text) => essence(text) === now)) return false;
    this.history.markAsLoad(this.baseline);
    this.baseline = this.text;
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
    const isInRun = this.burst.press(this.text);
    this.pacer.run(() => {
      job();
      void this.inspection;
      if (isInRun && !canWait) this.burst.extend(this.text);
      this.#listener.typed();
    }, canWait && isInRun);
  }

  /** Applies patches, or says why it cannot. Patches of one `group` are undone together. */
  patch(patches: Patch[], group?: string): boolean {
    return this.#accept(this.lens.edit(this.text, patches), group);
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
    const before = this.text;
    if (this.patch([{ op: "remove", path: pointer }], group))
      this.#cleared.remember(this.subjectKey, pointer, before, this.text);
  }

  /** Applies one key in the form. */
  retype(keystroke: Keystroke): boolean {
    if (!this.#retyping?.continues(this.text, keystroke))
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
    if (fix.patches.length > 0) this.#accept(edit(this.text, fix.patches, { document }), undefined);
    else this.#rewrite(openFile(this.text).fix(problem)?.text ?? this.text);
  }

  /** Adds a document to the text, or says why it cannot. Returns an offset inside what was added. */
  add(yaml: string): number | undefined {
    const added = addDocument(this.text, this.language, yaml, this.fileOptions);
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

  /** Rewrites the text in another syntax. Switching back gives the earlier text, or asks before giving it up. */
  convert(syntax: Syntax, isConfirmed = false): void {
    if (syntax === this.inspection.syntax) return;
    const earlier = this.#conversion?.from === syntax ? this.#conversion : undefined;
    const [from, to] = [SYNTAX_NAMES[this.inspection.syntax], SYNTAX_NAMES[syntax]];
    if (earlier?.result === this.text) {
      this.#rewrite(earlier.original);
    } else if (earlier?.isLossy && !isConfirmed) {
      this.notice = {
        text: `The ${from} has been edited, so the ${to} would be written afresh, without the comments and spellings that it had.`,
        action: { label: "Convert anyway", run: () => this.convert(syntax, true) },
      };
      this.#listener.redraw();
    } else {
      this.#conversion = convert(this.text, this.file?.open(this.text).inspect() ?? this.inspection, syntax);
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
    const step = this.history.travel(direction, { text: this.text, baseline: this.baseline });
    if (!step) return;
    this.baseline = step.baseline ?? this.baseline;
    this.outsideChanges++;
    // What is undone in another resource should be seen.
    const { from, to } = difference(this.text, step.text);
    const range = this.resource?.range;
    if (range && (to < range.start.offset || from > range.end.offset + 2)) this.file?.chooseAt(from);
    this.#setText(step.text, false);
    this.#listener.redraw();
  }

  /** The text, with the lines of this field back in it if it was cleared. */
  #withField(pointer: string): Version {
    const text = this.#cleared.reopen(this.subjectKey, pointer, this.text, this.lens);
    if (text === undefined) return { text: this.text, value: this.inspection.value };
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
    else this.#change(this.#commented(withoutBareBraces(text, this.text)), group);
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
    if (text === this.text) return;
    if (group === undefined) this.history.record({ text: this.text });
    else this.history.recordKey(this.text, text, group);
    this.#setText(text, group !== undefined);
  }

  #setText(text: string, wasTyped: boolean): void {
    this.wasTyped = wasTyped;
    this.#cleared.follow(this.text, text);
    this.replaceText(text);
    this.notice = undefined;
    this.#listener.edited();
  }

  protected override turned(): void {
    this.#retyping = undefined;
    this.outsideChanges++;
    this.#listener.redraw();
  }
}
