import type {
  Completion,
  Expression,
  FileOptions,
  Hover,
  Json,
  Language,
  Outline,
  OutlineProblem,
  OutlineResource,
  Problem,
  Report,
} from "plumbline-iac";
import { WholeFile } from "../file/whole-file.ts";
import { documentLens, type Lens, NOTHING_READ, type View } from "./lens.ts";
import { AUTO, type EditorModel, FIRST_MODEL, resolveModel } from "./model.ts";
import { markSecrets, valueAt } from "./pointers.ts";
import { share } from "./sharing.ts";

/** The value on show, as one text has it. */
interface Sight {
  key: number | undefined;
  lens: Lens;
  view: View;
}

/** A text, what the checker says of it, and which value in it the form and the preview show. It is checked when asked. */
export abstract class Showing {
  /** The text as it was loaded. */
  baseline = "";
  /** Which item of a list is on show, under one model. */
  item = 0;
  /** Set under `model="auto"`. */
  file: WholeFile | undefined;
  fileOptions: FileOptions = {};

  #model: string | EditorModel = FIRST_MODEL;
  #text = "";
  #document = 0;
  #sight: Sight | undefined;
  #lastReadable: Sight | undefined;
  #loaded: { text: string; key: number | undefined; view: View } | undefined;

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

  /** Starts afresh at the text's first value, with another model or with the same. */
  useModel(model = this.#model): void {
    this.#model = model;
    this.file = model === AUTO ? new WholeFile(this.fileOptions) : undefined;
    this.#lastReadable = this.#loaded = undefined;
    this.show(0, 0);
  }

  /** Says how a whole file is read. The same resource stays on show. */
  useFileOptions(options: FileOptions): void {
    this.fileOptions = { ...this.fileOptions, ...options };
    if (!this.file) return;
    this.file.options = this.fileOptions;
    this.#lastReadable = this.#loaded = undefined;
    this.#look();
  }

  /** Shows a document and an item of it, under one model. */
  show(document: number, item: number): void {
    this.#document = document;
    this.item = item;
    this.#look();
  }

  /** Shows a resource of the outline. */
  choose(index: number): void {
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

  protected replaceText(text: string): void {
    this.#text = text;
    this.#sight = undefined;
  }

  /** Another value is on show, or the same one is read in another way. */
  protected abstract turned(): void;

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

  #look(): void {
    this.#sight = undefined;
    this.turned();
  }

  #subjectOf(value: Json | undefined): Json | undefined {
    return this.base === "" ? value : valueAt(value, this.base);
  }
}
