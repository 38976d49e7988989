import { html, nothing, type TemplateResult } from "lit";
import { type Gap, type GapReason, type Redaction, secretGap, type UncheckedPart } from "plumbline-iac/kubernetes/slim";
import type { App } from "../app.ts";
import type { OpenDocument } from "../documents/document.ts";
import { encodeLink } from "../storage/share-link.ts";
import { count, messageOf } from "../words.ts";
import type { Dialog } from "./dialog.ts";
import { icon } from "./icons.ts";

const MOST_LISTED = 200;
const REASONS: Record<GapReason, string> = {
  secret: "is a secret",
  likely: "may be a secret",
  unchecked: "could not be checked",
  broken: "has a syntax error, so its secrets cannot be found",
};

/** Shows what a link will hold before it is copied. */
export class Share implements Dialog {
  readonly title: string;
  readonly look = "share";
  #app: App;
  #document: OpenDocument;
  #keepsUnchecked = false;
  /** What the link was made from. It is made again if any of that changes. */
  #inputs: unknown[] = [];
  #redaction: Redaction | undefined;
  #link: string | undefined;
  #status: { text: string; tone?: "error" | "valid" } | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#document = app.workspace.current.document;
    this.title = `Share ${this.#document.name}`;
    // If the check fails, no dialog opens.
    this.#prepare();
  }

  content(): TemplateResult {
    const { text, gaps, unchecked } = this.#prepare();
    const selectAll = (event: Event) => (event.target as HTMLInputElement).select();
    const status = this.#status;
    return html`
      <p class="muted">The link holds the file's name and this text. Nothing is uploaded, and anyone with the link can read it.</p>
      <div class="review">
        <pre tabindex="0" role="group" aria-label="What the link holds">${withGapsMarked(text)}</pre>
        <div class="findings" tabindex="0">${takenOut(gaps)}${this.#uncheckedView(unchecked)}</div>
      </div>
      <div class="buttons">
        <input aria-label="Share link" readonly .value=${this.#link ?? ""} @focus=${selectAll} />
        <button type="button" class="primary" autofocus aria-disabled=${!this.#link} @click=${() => this.#copy()}>${icon("link")}Copy link</button>
      </div>
      <p role="status" class="outcome ${status?.tone}">${status?.text}</p>`;
  }

  #uncheckedView(parts: UncheckedPart[]): TemplateResult {
    const toggle = () => {
      this.#keepsUnchecked = !this.#keepsUnchecked;
      this.#app.redraw();
    };
    const details = html`
      <p class="muted">No schema says which values are secret there, so they are ${this.#keepsUnchecked ? "yours to read" : "taken out too"}.</p>
      <label><input type="checkbox" .checked=${this.#keepsUnchecked} @change=${toggle} />I have read them. Keep them in the link</label>
      ${places(parts, ({ name }) => html`<code>${name || "The document"}</code>`)}`;
    return html`
      <section aria-labelledby="unchecked">
        <h3 id="unchecked">${icon(parts.length > 0 ? "warning" : "valid")}Not checked for secrets: ${parts.length > 0 ? count(parts.length, "part") : "nothing"}</h3>
        ${parts.length > 0 ? details : nothing}
        <p class="muted">A secret under an ordinary name cannot be told from other text. Scripts, embedded files and comments are searched only for the usual forms, so read those yourself.</p>
      </section>`;
  }

  #prepare(): Redaction {
    const document = this.#document;
    const { name, model, text } = document.content;
    const inputs = [text, this.#keepsUnchecked, this.#app.library.crds, document.awaitsSchemas];
    if (this.#redaction && inputs.every((input, index) => input === this.#inputs[index])) return this.#redaction;

    const redaction = document.open().redact({ keepUnchecked: this.#keepsUnchecked });
    [this.#inputs, this.#redaction, this.#link, this.#status] = [inputs, redaction, undefined, undefined];
    const settle = (link: string | undefined, error?: unknown) => {
      if (this.#redaction !== redaction) return;
      this.#link = link;
      if (error) this.#status = { tone: "error", text: messageOf(error) };
      this.#app.redraw();
    };
    encodeLink({ name, model, text: redaction.text }).then(
      (fragment) => settle(new URL(`#${fragment}`, location.href).href),
      (error) => settle(undefined, error),
    );
    return redaction;
  }

  async #copy(): Promise<void> {
    if (!this.#link) return;
    try {
      await navigator.clipboard.writeText(this.#link);
      this.#status = { tone: "valid", text: "Link copied." };
    } catch {
      this.#status = { tone: "error", text: "The browser would not copy the link. Select it and copy it yourself." };
    }
    this.#app.redraw();
  }
}

function withGapsMarked(text: string): unknown[] {
  return text.split(secretGap).flatMap((part, index) => (index > 0 ? [html`<mark>${secretGap}</mark>`, part] : [part]));
}

function takenOut(gaps: Gap[]): TemplateResult {
  const named = gaps.filter(({ reason }) => reason !== "unchecked");
  const subject = ({ name, reason }: Gap) =>
    name ? html`<code>${name}</code>` : reason === "broken" ? "The document" : "The text here";
  return html`
    <section aria-labelledby="taken-out">
      <h3 id="taken-out">${icon("lock")}Taken out: ${gaps.length > 0 ? count(gaps.length, "value") : "nothing"}</h3>
      ${places(named, (gap) => html`${subject(gap)} ${REASONS[gap.reason]}`)}
      ${named.length < gaps.length ? html`<p>${count(gaps.length - named.length, "value")} could not be checked.</p>` : nothing}
    </section>`;
}

function places<Place extends Gap | UncheckedPart>(all: Place[], words: (place: Place) => unknown): unknown {
  if (all.length === 0) return nothing;
  const row = (place: Place) =>
    html`<li><span class="muted">Line ${place.range.start.line}</span> <span>${words(place)}</span></li>`;
  const more = html`<p class="muted">And ${count(all.length - MOST_LISTED, "other")}.</p>`;
  return html`<ul>${all.slice(0, MOST_LISTED).map(row)}</ul>${all.length > MOST_LISTED ? more : nothing}`;
}
