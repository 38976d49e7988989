import type { Applied, FormDescription, Json, Patch, Problem, ShapeDescription } from "plumbline-iac";
import type { EditorModel } from "../state/model.ts";
import { lineage, valueAt } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { equal, isRealDefault } from "../state/values.ts";
import { Layout } from "./layout.ts";
import { Layouts } from "./layouts.ts";
import { Marks } from "./marks.ts";
import { type Pattern, patternsOf } from "./settings.ts";
import { put, type Slot } from "./slot.ts";

export interface FormListener {
  redraw(): void;
  /** The report changed although the text did not. */
  changed(): void;
  focused(pointer: string): void;
}

/** What the form's templates read, and the ways in which they change the document. */
export class Form {
  readonly session: Session;
  readonly listener: FormListener;
  layout = new Layout();
  /** The slots of the last drawing, by pointer. */
  slots = new Map<string, Slot>();
  /** The slot whose help is on show. */
  focused: string | undefined;
  /** What is being typed, which may differ from the value that it stands for: `0.` on the way to `0.05`. */
  typing: { pointer: string; text: string } | undefined;
  /** Selectors for the control to focus after the next drawing; the first that matches wins. */
  focusNext: string[] = [];
  /** The problems of the document on show. */
  problems: Problem[] = [];
  readonly marks = new Marks();

  #described: { model: EditorModel; description: FormDescription } | undefined;
  #layouts = new Layouts();
  #outsideChanges = -1;
  #version = 0;
  #drawn: { version: number; notes: Json } | undefined;
  #problemsWithin = new Map<string, Problem[]>();
  #defaults = new Map<string, Applied>();
  #holdDefaults = new Set<string>();
  #spellings = new Map<string, string>();

  constructor(session: Session, listener: FormListener) {
    this.session = session;
    this.listener = listener;
  }

  /** Says that more than the text has changed, so the next drawing may leave nothing out. */
  invalidate(): void {
    this.#version++;
  }

  /** What a group's content is drawn from. While all of it stays the same, a keystroke does not draw that again. */
  sourcesOf({ pointer, value, locked, secret }: Slot): unknown[] {
    // The fix of a problem may hold offsets, which any key moves.
    return [this.#version, pointer, value, locked, secret, this.#problemsWithin.get(pointer)];
  }

  /** Indexes the latest inspection, ahead of a drawing. */
  prepare(): void {
    const { model, shown, document } = this.session;
    if (this.#described?.model !== model) this.#described = { model, description: model.describe() };
    this.#dropStaleState();
    const notes = [model.name, shown.defaults, shown.spellings, shown.expressions ?? []] as unknown as Json;
    if (!equal(notes, this.#drawn?.notes)) this.invalidate();
    if (this.#version !== this.#drawn?.version) this.slots.clear();
    this.#drawn = { version: this.#version, notes };
    this.problems = shown.problems.filter((problem) => (problem.document ?? 0) === document);
    this.#defaults = new Map(shown.defaults.map((applied) => [applied.pointer, applied]));
    this.#holdDefaults = new Set(shown.defaults.filter(isRealDefault).flatMap(({ pointer }) => lineage(pointer)));
    this.#spellings = new Map(shown.spellings.map(({ pointer, text }) => [pointer, text]));
    this.#problemsWithin.clear();
    for (const problem of this.problems) {
      for (const pointer of lineage(problem.pointer)) {
        const within = this.#problemsWithin.get(pointer);
        if (within) within.push(problem);
        else this.#problemsWithin.set(pointer, [problem]);
      }
    }
  }

  /** Whether the model is a Kubernetes kind. */
  get isKind(): boolean {
    return this.#described?.description.kind !== undefined;
  }

  /** Whether defaults are the server's business, and so no reason to show a field. */
  get serverAddsDefaults(): boolean {
    return this.#described?.description.serverAddsDefaults === true;
  }

  /** In a whole file, each letter of another kind or version would put another form in the place of this one. */
  choosesModel({ pointer }: Slot): boolean {
    return this.session.file !== undefined && this.isKind && (pointer === "/apiVersion" || pointer === "/kind");
  }

  get patterns(): Pattern[] {
    return patternsOf(this.#described?.description.fields);
  }

  shape(index: number): ShapeDescription {
    const shape = this.#described?.description.shapes[index];
    if (!shape) throw new Error(`The model's description has no shape ${index}.`);
    return shape;
  }

  /** The problems of a slot and of everything inside it. */
  problemsWithin(pointer: string): Problem[] {
    return this.#problemsWithin.get(pointer) ?? [];
  }

  defaultAt(pointer: string): Applied | undefined {
    return this.#defaults.get(pointer);
  }

  hasDefaultWithin(pointer: string): boolean {
    return this.#holdDefaults.has(pointer);
  }

  /** The source of what a program computes at a place, or adds to a list or map there. */
  expressionAt(pointer: string): string | undefined {
    return this.session.shown.expressions?.find((expression) => expression.pointer === pointer)?.text;
  }

  spellingAt(pointer: string): string | undefined {
    return this.#spellings.get(pointer);
  }

  /** The value as it is now, which a handler must ask for: the slot that it closed over may be older. */
  current(slot: Slot): Json | undefined {
    return valueAt(this.session.inspection.value, slot.pointer);
  }

  set(slot: Slot, value: Json): boolean {
    return this.session.set(slot.pointer, (root) => put(root, slot, value));
  }

  /** Sets a slot to what is being typed in it. */
  retype(slot: Slot, value: Json): void {
    // An edit keeps quotes, but those of an empty string were nobody's choice.
    const unquote: Patch[] = this.current(slot) === "" ? [{ op: "replace", path: slot.pointer, value: null }] : [];
    const patchesFor = (start: Json | undefined) => [put(start, slot, value)];
    if (!this.session.retype({ place: slot.pointer, patchesFor, atStart: unquote, value })) this.typing = undefined;
  }

  /** Takes out a field whose control was emptied. */
  clear(slot: Slot, group?: string): void {
    if (this.current(slot) !== undefined) this.session.clear(slot.pointer, group);
  }

  unset(slot: Slot): boolean {
    return this.current(slot) === undefined || this.patch([{ op: "remove", path: slot.pointer }]);
  }

  patch(patches: Patch[], group?: string): boolean {
    return this.session.patch(patches, group);
  }

  /** Faults in map rows that the text cannot hold, such as a key that is taken. */
  unwrittenProblems(): Problem[] {
    this.#dropStaleState();
    return [...this.#layouts.all()].flatMap(([key, { maps }]) =>
      [...maps.values()].flatMap((rows) => rows.problems().flatMap((problem) => this.session.inText(key, problem))),
    );
  }

  /** Opens whatever hides a problem's field, and focuses the field. */
  reveal({ pointer, document = 0 }: Problem): void {
    const { session } = this;
    const item = Number(/^\/items\/(\d+)/.exec(pointer)?.[1] ?? 0);
    if (document !== session.document || (session.shown.list && item !== session.item)) session.show(document, item);
    this.#dropStaleState();
    this.layout.reveal(pointer);
    this.focus(...lineage(pointer));
  }

  /** After the next drawing, focuses the first of these places that is drawn. */
  focus(...pointers: string[]): void {
    const selectors = (value: string) => [`[name="${value}"]`, `[data-pointer="${value}"]`];
    this.focusNext = pointers.map((pointer) => CSS.escape(pointer)).flatMap(selectors);
    this.listener.redraw();
  }

  /** Focuses what is nearest to a control that has gone, or else the first one. */
  refocus(): void {
    this.focus(...lineage(this.focused ?? ""));
    this.focusNext.push("fieldset");
  }

  #dropStaleState(): void {
    const { outsideChanges } = this.session;
    const layout = this.#layouts.current(this.session);
    if (layout !== this.layout) {
      this.layout = layout;
      this.invalidate();
      this.focused = undefined;
    }
    if (outsideChanges !== this.#outsideChanges) {
      this.typing = undefined;
      this.layout.followText(this.session.shown.value);
    }
    this.#outsideChanges = outsideChanges;
  }
}
