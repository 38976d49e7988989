import { html, nothing, type TemplateResult } from "lit";
import {
  emitAll,
  type Model,
  type OutlineProblem,
  type Problem,
  type Report,
  type Syntax,
  sentinels,
  type Target,
} from "plumbline-iac";
import { foundValue, ownText } from "../file/copying.ts";
import { changesView } from "../preview/changes.ts";
import type { EditorModel } from "../state/model.ts";
import type { Session } from "../state/session.ts";
import { copyButton } from "./copy-button.ts";
import { icon } from "./icons.ts";
import { problemsWithPaths } from "./problem.ts";
import { segmented } from "./segmented.ts";
import { count } from "./words.ts";

/** `file` is the whole text under `model="auto"`, where the others are the chosen resource. */
type Format = "file" | Syntax | Target;

const DATA_FORMATS = { yaml: "YAML", json: "JSON" };
const CODE_FORMATS = {
  typescript: "TypeScript",
  python: "Python",
  kotlin: "Kotlin",
  "pulumi-yaml": "Pulumi YAML",
  terraform: "Terraform",
};
const FILE_NAMES: Record<Target, string> = {
  typescript: "index.ts",
  python: "__main__.py",
  kotlin: "Main.kt",
  "pulumi-yaml": "Pulumi.yaml",
  terraform: "main.tf",
};

const UNNAMED = { yaml: "resources.yaml", json: "resources.json", hcl: "main.tf" };

/** Shows what has changed since the document was loaded, then offers it as data or code. */
export class CopyDialog {
  isOpen = false;
  #session: Session;
  #redraw: () => void;
  #format: Format = "yaml";
  #codeFormats: Partial<typeof CODE_FORMATS> = {};
  #resourceName = "";
  #asPatch = false;
  /** The formats that the host allows, in its order, if it has chosen. */
  #targets: string[] | undefined;

  constructor(session: Session, redraw: () => void) {
    this.#session = session;
    this.#redraw = redraw;
  }

  offer(targets: string | readonly string[] | null | undefined): void {
    this.#targets = typeof targets === "string" ? targets.split(/[\s,]+/).filter(Boolean) : targets?.slice();
  }

  /** Throws for a name that is no format, which would otherwise just be missing. */
  get isOffered(): boolean {
    const known = ["file", ...Object.keys({ ...DATA_FORMATS, ...CODE_FORMATS })];
    const stray = this.#targets?.find((target) => !known.includes(target));
    if (stray !== undefined)
      throw new Error(`There is no target named "${stray}". The targets are ${known.join(", ")}.`);
    return this.#targets?.length !== 0;
  }

  /** The formats that work for what is on show and that the host allows, with their names. */
  get #formats(): Partial<Record<Format, string>> {
    const { file, inspection } = this.#session;
    const hasValue = !file || inspection.value !== undefined;
    const working: Record<string, string> = {
      ...(file && { file: "Whole file" }),
      ...(hasValue && DATA_FORMATS),
      ...this.#codeFormats,
    };
    const allowed = (this.#targets ?? Object.keys(working)).filter((format) => format in working);
    return Object.fromEntries(allowed.map((format) => [format, working[format]]));
  }

  open(): void {
    this.isOpen = true;
    this.#codeFormats = codeFormatsOf(this.#session.model);
    if (!(this.#format in this.#codeFormats))
      this.#format = this.#session.file ? "file" : this.#session.inspection.syntax;
    this.#redraw();
  }

  render(report: Report): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    const { file } = this.#session;
    const formats = this.#formats;
    const [first] = Object.keys(formats) as Format[];
    if (first && !(this.#format in formats)) this.#format = first;
    const { code, problems } = first ? this.#output() : { code: "", problems: [] };
    const isPart = file !== undefined && this.#format !== "file";
    const counts = (problem: OutlineProblem) => !isPart || problem.resource === this.#session.chosen;
    const errors = report.problems.filter((problem) => problem.severity === "error" && counts(problem)).length;
    const faults = code && errors > 0 ? count(errors, "error") : "";
    const choose = (format: Format) => {
      this.#format = format;
      this.#redraw();
    };
    const closed = () => {
      this.isOpen = false;
      this.#redraw();
    };
    return html`
      <dialog aria-labelledby="copy-title" @close=${closed}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${icon("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${changesView(this.#session)}</div>
        <div class="dialog-row">
          ${segmented<Format>("Format", formats, this.#format, choose)}
          ${this.#format === "file" || isData(this.#format) ? nothing : this.#codeOptions()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${problemsWithPaths(problems)}
          ${first ? html`<pre>${code}</pre>` : html`<p class="muted">None of the formats on offer works for this.</p>`}
        </div>
        ${faults ? html`<p class="notice error">${icon("error")}This ${isPart ? "resource" : file ? "file" : "document"} is not valid: it has ${faults}.</p>` : nothing}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!code} @click=${(event: Event) => this.#download(event, code)}>
            ${icon("download")}Download
          </button>
          ${copyButton("Copy", code, "primary", faults ? `Copied, with ${faults}` : undefined)}
        </div>
      </dialog>`;
  }

  afterDrawn(root: ParentNode): void {
    const dialog = this.isOpen ? root.querySelector("dialog") : null;
    if (dialog?.isConnected && !dialog.open) dialog.showModal();
  }

  get #patchResource(): string | undefined {
    return this.#session.model.describe().patchResource;
  }

  #codeOptions(): TemplateResult {
    const rename = (event: Event) => {
      this.#resourceName = (event.target as HTMLInputElement).value;
      this.#redraw();
    };
    const togglePatch = () => {
      this.#asPatch = !this.#asPatch;
      this.#redraw();
    };
    const patchOption = html`<label><input type="checkbox" .checked=${this.#asPatch} @change=${togglePatch} />As a ${this.#patchResource}, for an object that exists</label>`;
    return html`
      <div class="dialog-row">
        ${this.#patchResource ? patchOption : nothing}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#resourceName} @input=${rename} />
      </div>`;
  }

  #output(): { code: string; problems: Problem[] } {
    const { model, text, inspection, subject, file, resource } = this.#session;
    const format = this.#format;
    // The user's own text keeps its comments, and can be saved even while it is broken.
    if (format === "file" || (!file && format === inspection.syntax)) return { code: text, problems: [] };
    if (!inspection.readable) return { code: "", problems: inspection.problems };
    const own = resource && format === this.#session.language ? ownText(text, resource, inspection.value) : undefined;
    if (own !== undefined) return { code: own, problems: [] };
    if (isData(format)) return { code: model.stringify(inspection.value ?? {}, format), problems: [] };
    const options = {
      name: this.#resourceName || undefined,
      patch: this.#asPatch && this.#patchResource !== undefined,
    };
    const found = file && resource && foundValue(file.open(text), resource);
    if (found) return emitAll([{ ...found, model: model as Model, ...options }], format);
    return model.emit?.(subject ?? {}, format, options) ?? { code: "", problems: [] };
  }

  /** A host that knows the file's encoding may cancel the event `download`, and save the whole file itself. */
  #download({ target }: Event, code: string): void {
    const request = new Event("download", { bubbles: true, composed: true, cancelable: true });
    if (this.#format !== "file" || target?.dispatchEvent(request)) download(this.#fileName(), code);
    else (target as Element).closest("dialog")?.close();
  }

  #fileName(): string {
    const format = this.#format;
    const { file, language, resource } = this.#session;
    if (format === "file") return file?.options.fileName?.replace(/^.*[\\/]/, "") || UNNAMED[language];
    if (!isData(format)) return FILE_NAMES[format];
    if (resource?.name) return `${resource.name.replace(/[^\w.-]+/g, "-")}.${format}`;
    return `${this.#session.model.name.replace(/^.*:|\.yaml$/g, "")}.${format}`;
  }
}

/** The targets that have a resource for a model. An unknown value has no faults of its own to hide the answer. */
function codeFormatsOf(model: EditorModel): Partial<typeof CODE_FORMATS> {
  const works = (target: Target) =>
    model.emit?.(sentinels.unknown, target).problems.every(({ code }) => code !== "export/no-resource");
  return Object.fromEntries(Object.entries(CODE_FORMATS).filter(([target]) => works(target as Target)));
}

function isData(format: Format): format is Syntax {
  return format in DATA_FORMATS;
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
