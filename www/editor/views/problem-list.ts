import { html, nothing, type TemplateResult } from "lit";
import type { OutlineProblem, OutlineResource, Range, Report, Unchecked } from "plumbline-iac";
import { seenFrom } from "../file/whole-file.ts";
import { pathOf } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { fixButton, problemView } from "./problem.ts";
import { count, resourceName } from "./words.ts";

const PAGE = 50;

/** How to go to a problem's place, for each pane that is on show. */
export interface Links {
  field: ((problem: OutlineProblem) => void) | undefined;
  line: ((range: Range) => void) | undefined;
}

export class ProblemList {
  #session: Session;
  #redraw: () => void;
  #limit = PAGE;

  constructor(session: Session, redraw: () => void) {
    this.#session = session;
    this.#redraw = redraw;
  }

  render({ problems, unchecked }: Report, links: Links): TemplateResult {
    const resources = this.#session.outline?.resources;
    const hidden = problems.length - this.#limit;
    const showMore = () => {
      this.#limit += PAGE;
      this.#redraw();
    };
    return html`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${unchecked.length > 0 ? html`<span class="muted">${count(unchecked.length, resources ? "place" : "value")} could not be checked</span>` : nothing}
        </div>
        <div class="scroller" tabindex="0">
          ${problems.length + unchecked.length === 0 ? html`<p class="empty">No problems found.</p>` : nothing}
          <ul>${problems.slice(0, this.#limit).map((problem) => this.#item(problem, links))}</ul>
          ${hidden > 0 ? html`<button type="button" class="link" @click=${showMore}>Show more (${hidden} left)</button>` : nothing}
          ${uncheckedView(unchecked, resources ?? [])}
        </div>
      </div>`;
  }

  #item(problem: OutlineProblem, { field, line }: Links): TemplateResult {
    const lineLink = (range: Range | undefined, prefix = "") =>
      range && place(`${prefix}line ${range.start.line}`, line && (() => line(range)));
    const fix = (event?: Event) => {
      // The button is about to go, and the keyboard must stay in the editor for Undo.
      (event?.target as Element | undefined)?.closest<HTMLElement>(".scroller")?.focus();
      this.#session.fix(problem);
    };
    const path = pathIn(this.#session.outline?.resources[problem.resource ?? -1], problem);
    const actions = html`
      <div class="places">
        ${path && place(path, field && (() => field(problem)))}
        ${lineLink(problem.range)}
        ${problem.related?.map((related) => lineLink(related.range, `${related.message}: `))}
        ${this.#session.readonly ? nothing : fixButton(problem, fix)}
      </div>`;
    return html`<li>${problemView(problem, actions)}</li>`;
  }
}

/** `Deployment web: spec.replicas` in a whole file, and `spec.replicas` under one model. */
function pathIn(resource: OutlineResource | undefined, { pointer }: { pointer: string }): string {
  if (!resource) return pathOf(pointer);
  return [resourceName(resource), pathOf(seenFrom(resource, { pointer }).pointer)].filter(Boolean).join(": ");
}

function uncheckedView(unchecked: Unchecked[], resources: OutlineResource[]): unknown {
  if (unchecked.length === 0) return nothing;
  const name = ({ pointer, document = 0 }: Unchecked) => {
    const holds = ({ id }: OutlineResource) => id.document === document && `${pointer}/`.startsWith(`${id.pointer}/`);
    const resource = resources.findLast(holds);
    const unnamed = resource ? `the document at line ${resource.range.start.line}` : "the whole document";
    return pathIn(resource, { pointer }) || unnamed;
  };
  const rest = unchecked.length > PAGE ? `, and ${unchecked.length - PAGE} more` : "";
  return html`<p class="empty">Not checked: <code>${unchecked.slice(0, PAGE).map(name).join(", ")}</code>${rest}</p>`;
}

function place(label: string, go: (() => void) | undefined): TemplateResult {
  return go
    ? html`<button type="button" class="link place" @click=${go}>${label}</button>`
    : html`<span class="place">${label}</span>`;
}
