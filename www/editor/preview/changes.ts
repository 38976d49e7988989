import { html, nothing, type TemplateResult } from "lit";
import type { Json } from "plumbline-iac";
import type { EditorModel } from "../state/model.ts";
import { pathOf } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { copyButton } from "../views/copy-button.ts";
import { icon } from "../views/icons.ts";
import { problemsWithPaths } from "../views/problem.ts";
import { count } from "../views/words.ts";
import { type Change, diff } from "./diff.ts";
import { jsonLines } from "./json-lines.ts";
import { kubectlPatch } from "./kubectl.ts";

const MAX_CHANGES = 200;

/** The difference from what was loaded and, where the model can tell, what updating to it would do. */
export function changesView(session: Session): TemplateResult {
  const [before, after] = [session.loadedSubject, session.maskedSubject ?? {}];
  const changes = diff(before ?? {}, after);
  if (changes.length === 0) return html`<p class="empty">No value has changed since this document was loaded.</p>`;
  return html`
    <div class="changes">
      ${changes.slice(0, MAX_CHANGES).map(changeView)}
      ${changes.length > MAX_CHANGES ? html`<p class="muted">And ${count(changes.length - MAX_CHANGES, "more change")}.</p>` : nothing}
      ${before === undefined ? nothing : updateView(session.model, before, after)}
    </div>`;
}

function changeView({ pointer, before, after }: Change): TemplateResult {
  const marked = (sign: string, value: Json) =>
    jsonLines(value)
      .map((line) => `${sign} ${line}`)
      .join("\n");
  return html`
    <div class="change">
      <code>${pathOf(pointer) || "The whole document"}</code>
      ${before === undefined ? nothing : html`<del>${marked("-", before)}</del>`}
      ${after === undefined ? nothing : html`<ins>${marked("+", after)}</ins>`}
    </div>`;
}

function updateView(model: EditorModel, before: Json, after: Json): unknown {
  const complete = (value: Json) => model.withDefaults?.(value).value ?? value;
  const update = model.validateUpdate?.(complete(before), complete(after));
  if (!update) return nothing;
  const [verdict, words] = update.valid ? (["valid", "accepted"] as const) : (["error", "refused"] as const);
  return html`
    <p class="verdict ${verdict}">${icon(verdict)}This update would be ${words}</p>
    ${problemsWithPaths(update.problems)}
    ${update.valid && model.patch ? commandView(model, before, model.patch(before, after)) : nothing}`;
}

function commandView(model: EditorModel, stored: Json, patch: Json): TemplateResult {
  const result = kubectlPatch(model.describe().kind ?? model.name, stored, patch);
  if ("obstacle" in result) return html`<p class="muted">${result.obstacle}</p>`;
  return html`<pre class="command">${result.command}</pre><div>${copyButton("Copy command", result.command)}</div>`;
}
