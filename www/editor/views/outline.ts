import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { OutlineProblem, OutlineResource } from "plumbline-iac";
import type { Session } from "../state/session.ts";
import { icon } from "./icons.ts";
import { count, resourceVerdict } from "./words.ts";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5, End: 1e9, Home: -1e9 };
/** Beyond this many rows, the browser is told to skip those that are out of view. For fewer, that costs more than it saves. */
const MANY_ROWS = 100;

/** The list of a file's resources, each with its verdict. */
export class OutlineView {
  #session: Session;
  #choose: (index: number) => void;
  #scrolledTo: number | undefined;

  constructor(session: Session, choose: (index: number) => void) {
    this.#session = session;
    this.#choose = choose;
  }

  render(resources: OutlineResource[], problems: OutlineProblem[]): TemplateResult {
    const { chosen, file } = this.#session;
    const problemsOf: OutlineProblem[][] = resources.map(() => []);
    for (const problem of problems) problemsOf[problem.resource ?? -1]?.push(problem);
    const row = (resource: OutlineResource, index: number) => {
      const { kind, name, namespace, model, block, reason } = resource;
      const { tone, words } = resourceVerdict(resource, problemsOf[index] ?? []);
      const label = (namespace && name ? `${namespace}/${name}` : name) || "(no name)";
      const title = [kind, model === kind ? "" : model, label, reason && `Not checked: ${reason}`];
      const tip = title.filter(Boolean).join("\n");
      // Terraform's addresses begin with their type.
      const short = label.startsWith(`${kind}.`) ? label.slice(kind.length + 1) : label;
      const shown = block ? `${short} › ${block}` : short;
      return guard(
        [tip, tone, words, index === chosen],
        () => html`
          <li role="option" id="resource${index}" aria-selected=${index === chosen} title=${tip} @click=${() => this.#choose(index)}>
            ${icon(tone)}<span class="resource-name">${shown}</span> <span class="resource-kind muted">${kind}</span>
            <span class="resource-verdict ${tone}">${words}</span>
          </li>`,
      );
    };
    const list = html`
      <ul class="scroller ${resources.length > MANY_ROWS ? "many" : ""}" role="listbox" aria-label="Resources" tabindex="0" aria-activedescendant="resource${chosen}"
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>${resources.map(row)}</ul>`;
    return html`
      <div class="pane outline" part="outline" role="group" aria-label="Outline">
        <div class="pane-head">
          <span class="title">Outline</span>
          <span class="muted">${file?.options.fileName ? `${file.options.fileName} · ` : nothing}${count(resources.length, "resource")}</span>
        </div>
        ${resources.length > 0 ? list : html`<p class="empty">No resource was found.</p>`}
      </div>`;
  }

  /** Brings a newly chosen row into view. `scrollIntoView` would move the page too. */
  afterDrawn(root: ParentNode): void {
    const { chosen } = this.#session;
    const row = chosen === this.#scrolledTo ? null : root.querySelector<HTMLElement>(`#resource${chosen}`);
    const list = row?.parentElement;
    if (!row || !list) return;
    this.#scrolledTo = chosen;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(lowest, list.scrollTop));
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const last = (this.#session.outline?.resources.length ?? 1) - 1;
    this.#choose(Math.max(0, Math.min(last, this.#session.chosen + step)));
  }
}

/** Stands in the form's place where there is no model to draw one from. */
export function noFormPane(resource: OutlineResource | undefined): TemplateResult {
  const words = resource
    ? `This is not checked, and has no form: ${resource.reason ?? "its model is not at hand"}. You can edit it in the text.`
    : "Type or paste manifests, a Pulumi program or Terraform source in the text, and each resource gets a form here.";
  return html`
    <div class="pane form" part="form">
      <div class="pane-head"><span class="title">Form</span><span class="muted name">${resource?.kind}</span></div>
      <p class="empty">${words}</p>
    </div>`;
}
