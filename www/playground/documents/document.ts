import type { PlumblineEditor } from "plumbline-iac/kubernetes/editor/slim";
import { findGaps, limits, type OpenedFile, openFile, type Problem } from "plumbline-iac/kubernetes/slim";
import { nameAfterPaste } from "../files/names.ts";
import type { Library } from "../library/library.ts";
import type { View } from "../storage/tab.ts";
import { AUTO, type Content } from "./content.ts";

const PAUSE_MS = 250;

type Identity = Pick<Content, "name" | "model" | "choice">;

/** One open file. Each has an editor of its own, and so its own undo history. */
export class OpenDocument {
  readonly editor: PlumblineEditor = document.createElement("plumbline-editor");
  /** The text that was last downloaded. */
  downloaded: string | undefined;
  /** Whether the text differed from the baseline at the last pause in typing. */
  isEdited: boolean;
  /** Whether it then named another kind than that of its model. */
  namesOtherKind = false;

  #library: Library;
  #changed: () => void;
  #facts: Omit<Content, "text" | "baseline">;
  /** What the document was under each baseline, so that undoing a paste brings back its name and model too. */
  #identities = new Map<string, Identity>();
  #baseline: string;
  #hasKinds = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** It waits for the editor to have its model. */
  #viewToRestore: View | undefined;

  constructor({ text, baseline, ...facts }: Content, library: Library, changed: () => void) {
    this.#library = library;
    this.#changed = changed;
    this.#facts = facts;
    this.#baseline = baseline;
    this.isEdited = text !== baseline;
    Object.assign(this.editor, { fileName: facts.name, text, baseline });
    this.editor.addEventListener("change", () => this.#afterChange());
  }

  get content(): Content {
    return { ...this.#facts, text: this.editor.text, baseline: this.editor.baseline };
  }

  get name(): string {
    return this.#facts.name;
  }

  get choice(): string | undefined {
    return this.#facts.choice;
  }

  get view(): View {
    const { text: _, baseline: __, ...view } = this.editor.saveState();
    return this.#viewToRestore ?? view;
  }

  set view(view: View | undefined) {
    this.#viewToRestore = view;
  }

  get gaps(): Problem[] {
    return findGaps(this.editor.text, { unknowns: this.#facts.unknownsAreGaps }).slice(0, limits.problems);
  }

  /** The model that the text is meant for, if that is not at hand. */
  get missingModel(): string | undefined {
    const { model } = this.#facts;
    return model === AUTO || this.#library.model(model) ? undefined : model;
  }

  /** Whether a schema that may tell of its secrets is still on its way. */
  get awaitsSchemas(): boolean {
    const { model, text, baseline } = this.content;
    if (model !== AUTO) return this.#library.isFetchingModel(model);
    return [text, baseline].some((one) => this.#library.isFetchingPackages(one));
  }

  /** A text of this document, as the editor reads it. */
  open(text = this.editor.text): OpenedFile {
    const { name, model } = this.#facts;
    const library = this.#library;
    return openFile(text, {
      fileName: name,
      model: model === AUTO ? undefined : library.model(model),
      packages: model === AUTO ? library.packagesFor(text) : undefined,
      crds: library.crds,
    });
  }

  /** The text as it reads with no model given. */
  openAsFile(): OpenedFile {
    return openFile(this.editor.text, { fileName: this.name, crds: this.#library.crds });
  }

  /** Replaces the text, as a step that can be undone. */
  load({ text, baseline, ...facts }: Content): void {
    this.#identities.set(this.#baseline, this.#identity);
    Object.assign(this.editor, { text, baseline });
    this.#facts = facts;
    this.#baseline = baseline;
    this.refresh();
  }

  change(identity: Partial<Identity>): void {
    Object.assign(this.#facts, identity);
    this.refresh();
    this.#changed();
  }

  /** Lets each resource in the text have a model of its own. */
  readAsFile(): void {
    this.change({ model: AUTO, choice: undefined });
  }

  /** A whole new text was pasted over the old one. If it says what it is, it is read as a file of its own. */
  afterPasteOverAll(): void {
    if (!this.editor.treatAsLoaded()) return;
    const { name, model, choice, text } = this.content;
    this.#identities.set(this.#baseline, this.#identity);
    this.#baseline = text;
    const report = openFile(text).check({ values: false });
    const namesNoKind = report.format === "value" || (report.format === "kubectl" && !/\bkind\b/.test(text));
    const isBareValue = namesNoKind && report.found.every((found) => found.model === model);
    if (model !== AUTO && (!report.format || isBareValue)) this.change({});
    else this.change({ name: nameAfterPaste(name, choice !== undefined, report), model: AUTO, choice: undefined });
  }

  /** Gives the editor the model and the schemas that its text calls for. */
  refresh(): void {
    const { editor, missingModel } = this;
    const { name, model } = this.#facts;
    const library = this.#library;
    const chosen = model === AUTO ? undefined : library.model(model);
    if (!chosen) library.kinds.need();
    this.isEdited = editor.dirty;
    editor.fileName = name;
    editor.model = chosen ?? AUTO;
    editor.crds = library.crds;
    if (this.#hasKinds !== (library.kinds.state === "ready")) editor.recheck();
    this.#hasKinds = library.kinds.state === "ready";
    if (model === AUTO) editor.packages = library.packagesFor(editor.text) ?? editor.packages;
    this.#restoreView();
    this.namesOtherKind = chosen !== undefined && editor.report.problems.some(isOtherKind);

    const problems = this.gaps;
    if (missingModel) problems.unshift(notChecked(missingModel));
    if (problems.length + editor.extraProblems.length > 0) editor.extraProblems = problems;
  }

  get #identity(): Identity {
    const { name, model, choice } = this.#facts;
    return { name, model, choice };
  }

  #restoreView(): void {
    const { text, baseline } = this.editor;
    const view = this.#viewToRestore;
    this.#viewToRestore = undefined;
    try {
      if (view) this.editor.restoreState({ ...view, text, baseline });
    } catch {
      // The editor has the text already, and starts at its top.
    }
  }

  #afterChange(): void {
    const { baseline } = this.editor;
    const isOtherText = baseline !== this.#baseline;
    if (isOtherText) {
      this.#identities.set(this.#baseline, this.#identity);
      Object.assign(this.#facts, this.#identities.get(baseline));
      this.#baseline = baseline;
    }
    // Reading the text makes the editor check it at once, which it would put off in a large file.
    const mustKeepUp = this.editor.extraProblems.length + this.editor.packages.length > 0;
    clearTimeout(this.#timer);
    if (isOtherText || mustKeepUp) this.refresh();
    else this.#timer = setTimeout(() => this.refresh(), PAUSE_MS);
    this.#changed();
  }
}

/** A slip in the kind has a fix. */
function isOtherKind({ code, fix }: Problem): boolean {
  return code === "kubernetes/wrong-kind" && !fix;
}

function notChecked(model: string): Problem {
  return {
    code: "editor/not-checked",
    severity: "error",
    message: `this text is meant as a ${model}, whose schema is not loaded`,
    help: model.includes(":") ? "Open the schema of its Pulumi package." : undefined,
    pointer: "",
  };
}
