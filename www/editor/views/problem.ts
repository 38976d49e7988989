import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "plumbline-iac";
import { pathOf } from "../state/pointers.ts";
import { icon } from "./icons.ts";
import { singleClick } from "./single-click.ts";

/** One problem, as it reads wherever it appears. `actions` follow its words. */
export function problemView(problem: Problem, actions: unknown = nothing): TemplateResult {
  return html`
    <div class="problem ${problem.severity}">
      ${icon(problem.severity)}
      <div>
        <span class="unseen">${problem.severity}: </span><span class="message">${problem.message}</span>
        <span class="help">${problem.help}</span>
        ${actions}
      </div>
    </div>`;
}

/** Problems that cannot be acted on where they are shown, each with its place. */
export function problemsWithPaths(problems: Problem[]): TemplateResult[] {
  return problems.map((problem) => problemView(problem, html`<code>${pathOf(problem.pointer)}</code>`));
}

export function fixButton(problem: Problem, apply: () => void): TemplateResult | typeof nothing {
  return problem.fix
    ? html`<button type="button" class="fix" @click=${singleClick(apply)}>${problem.fix.title}</button>`
    : nothing;
}
