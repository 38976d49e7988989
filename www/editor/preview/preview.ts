import { html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Json } from "plumbline-iac";
import { withSources } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { orFailure } from "../views/failure.ts";
import { problemsWithPaths } from "../views/problem.ts";
import { segmented } from "../views/segmented.ts";
import { changesView } from "./changes.ts";
import { firstChangedLine, jsonLines, lineCount } from "./json-lines.ts";

type Mode = "written" | "defaults" | "stored" | "diff";

export const LINE_HEIGHT_PX = 19;
/** Of a value with more lines than this, only a screenful is in the page at once. */
const SHORT = 150;
/** The lines in the page change in steps of this many, and reach as far beyond each edge. */
const STEP = 10;

/** The JSON pane. */
export class Preview {
  #session: Session;
  #redraw: () => void;
  #mode: Mode = "written";
  #value: Json | undefined;
  #firstLine = 0;
  #viewport = { top: 0, height: 0 };
  #changedLine: number | undefined;
  #subject = "";

  constructor(session: Session, redraw: () => void) {
    this.#session = session;
    this.#redraw = redraw;
  }

  render(): TemplateResult {
    const { model, shown, inspection, baseline, base, burst, text } = this.#session;
    const modes = {
      written: "As written",
      ...(model.withDefaults && { defaults: "With defaults" }),
      ...(model.dryRun && { stored: "As stored" }),
      diff: "Diff",
    };
    if (!(this.#mode in modes)) this.#mode = "written";
    const choose = (mode: Mode) => {
      this.#mode = mode;
      this.#value = undefined;
      this.#redraw();
    };
    return html`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${segmented<Mode>("Preview", modes, this.#mode, choose)}</div>
        <div class="scroller ${inspection.readable ? "" : "stale"}" tabindex="0" @scroll=${(event: Event) => this.#scrolled(event.target as Element)}>
          ${burst.explains(text) ? noChange : guard([shown, inspection.readable, base, baseline, this.#mode, this.#firstLine], () => orFailure(() => this.#body()))}
        </div>
      </div>`;
  }

  /** Brings the line that an edit changed into view. */
  afterDrawn(root: ParentNode): void {
    if (this.#changedLine === undefined) return;
    const top = this.#changedLine * LINE_HEIGHT_PX;
    this.#changedLine = undefined;
    // Measuring forces a layout, so it is done only when the line seems to be out of view.
    const inView = () =>
      top >= this.#viewport.top && top + 2 * LINE_HEIGHT_PX <= this.#viewport.top + this.#viewport.height;
    if (inView()) return;
    const scroller = root.querySelector(".preview .scroller");
    if (!scroller) return;
    this.#viewport = { top: scroller.scrollTop, height: scroller.clientHeight };
    if (!inView()) scroller.scrollTop = top - this.#viewport.height / 3;
  }

  #body(): unknown {
    const { model, shown, resource, maskedSubject: subject } = this.#session;
    if (this.#mode === "diff") return changesView(this.#session);
    if (this.#mode === "written") {
      const written = withSources(subject, shown.expressions);
      if (written !== undefined) return this.#json(written);
      return html`<p class="empty">${resource ? "This is not read as data. It is in the text." : "Nothing is written yet."}</p>`;
    }
    if (this.#mode === "stored" && !this.#session.inspection.readable) {
      return html`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;
    }
    const completed = model.withDefaults?.(subject ?? {}).value;
    const stored = this.#mode === "stored" ? model.dryRun?.(completed) : undefined;
    if (stored && !stored.valid) {
      return html`<p class="empty">The server would refuse this, and store nothing.</p>${problemsWithPaths(stored.problems)}`;
    }
    return this.#json((stored ? stored.value : completed) as Json);
  }

  #json(value: Json): TemplateResult {
    const changed = firstChangedLine(this.#value, value);
    const { loads, replacements, subjectKey, base } = this.#session;
    const subject = `${loads} ${replacements} ${subjectKey} ${base}`;
    if (changed !== undefined) this.#changedLine = subject === this.#subject ? changed : 0;
    this.#subject = subject;
    this.#value = value;

    const total = lineCount(value);
    const length = total <= SHORT ? SHORT : Math.ceil(innerHeight / LINE_HEIGHT_PX) + 2 * STEP;
    const first = Math.max(0, Math.min(this.#firstLine, total - length));
    const inPage = jsonLines(value, first, first + length);
    // With every size stated, a changed line is laid out and painted alone. A character beyond ASCII may be twice as wide.
    const longest = Math.max(...inPage.map((line) => line.replace(/[^ -~]/g, "  ").length));
    const columns = Math.ceil(longest / STEP) * STEP;
    const size = `width: ${columns + 4}ch; height: ${total * LINE_HEIGHT_PX}px; padding-top: ${first * LINE_HEIGHT_PX}px`;
    const drawn = inPage.map((line) => guard([line], () => lineView(line)));
    return html`<pre class="json" .style=${size}>${drawn}</pre>`;
  }

  #scrolled({ scrollTop, clientHeight }: Element): void {
    this.#viewport = { top: scrollTop, height: clientHeight };
    const first = Math.max(0, Math.floor(scrollTop / LINE_HEIGHT_PX / STEP) - 1) * STEP;
    if (first === this.#firstLine) return;
    this.#firstLine = first;
    this.#redraw();
  }
}

function lineView(line: string): TemplateResult {
  const [, indent, key, value = "", comma] = /^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(line) ?? [];
  const kind = value.startsWith('"') ? "token-string" : /^[-\w]/.test(value) ? "token-literal" : nothing;
  return html`<div>${indent}<span class="token-key">${key}</span><span class=${kind}>${value}</span>${comma}</div>`;
}
