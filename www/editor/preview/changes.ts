import { html, nothing, type TemplateResult } from "lit";
import type { Json, Report } from "plumbline-iac";
import type { EditorModel } from "../state/model.ts";
import { pathOf, withSources } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { copyButton } from "../views/copy-button.ts";
import { icon } from "../views/icons.ts";
import { problemsWithPaths } from "../views/problem.ts";
import { count, resourceName, severityOf, type Verdict } from "../views/words.ts";
import { type Change, diff } from "./diff.ts";
import { jsonLines } from "./json-lines.ts";
import { kubectlPatch } from "./kubectl.ts";

const MAX_CHANGES = 200;

/** The difference from what was loaded and, where the model can tell, what updating to it would do. */
export function changesView(session: Session): TemplateResult {
  if (!session.inspection.readable) {
    return html`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;
  }
  const [before, after] = [session.loadedSubject, session.maskedSubject ?? {}];
  const changes = diff(
    withSources(before ?? {}, session.loadedExpressions),
    withSources(after, session.shown.expressions),
  );
  if (changes.length === 0) return html`<p class="empty">${noChanges(session)}</p>`;
  const hasOthers = (session.outline?.resources.length ?? 0) > 1;
  return html`
    <div class="changes">
      ${hasOthers ? html`<p class="muted">In ${nameOfShown(session)}. Each other resource has its own diff.</p>` : nothing}
      ${changes.slice(0, MAX_CHANGES).map(changeView)}
      ${changes.length > MAX_CHANGES ? html`<p class="muted">And ${count(changes.length - MAX_CHANGES, "more change")}.</p>` : nothing}
      ${before === undefined ? nothing : updateView(session, before, after)}
    </div>`;
}

function noChanges(session: Session): string {
  if (!session.file || session.text === session.baseline) return "No value has changed since this document was loaded.";
  return `The text has changed since it was loaded, but no value in ${nameOfShown(session)} has.`;
}

function nameOfShown({ resource }: Session): string {
  return (resource && resourceName(resource)) || "this document";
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

function updateView(session: Session, before: Json, after: Json): unknown {
  const { model } = session;
  const complete = (value: Json) => model.withDefaults?.(value).value ?? value;
  const update = model.validateUpdate?.(complete(before), complete(after));
  if (!update) return nothing;
  if (!session.loadedIsReadable)
    return html`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;
  const { tone, words } = updateVerdict(update, session);
  return html`
    <p class="verdict ${tone}">${icon(tone)}${words}</p>
    ${problemsWithPaths(update.problems)}
    ${update.valid && model.patch ? commandView(model, before, after) : nothing}`;
}

function updateVerdict({ valid, unchecked }: Report, { model, inspection }: Session): Verdict {
  if (!valid) return { tone: "error", words: "This update would be refused" };
  const doubt =
    // An update is not judged on all that a new object is, nor on what lies around the value in its file.
    (severityOf(inspection.problems) === "error" && "the document has errors") ||
    (model.checks === "shape" && "only its shape is checked") ||
    (unchecked.length > 0 && `${count(unchecked.length, "value")} not checked`);
  if (doubt) return { tone: "warning", words: `No errors in this update, but ${doubt}` };
  return { tone: "valid", words: "This update would be accepted" };
}

function commandView(model: EditorModel, stored: Json, edited: Json): TemplateResult {
  let patch: Json;
  try {
    patch = model.patch?.(stored, edited) ?? {};
  } catch (error) {
    // A change that kubectl cannot send still has its diff and its verdict.
    if (!(error instanceof Error)) throw error;
    return html`<p class="muted">There is no kubectl command: ${error.message}.</p>`;
  }
  const result = kubectlPatch(model.describe().kind ?? model.name, stored, patch);
  if ("obstacle" in result) return html`<p class="muted">${result.obstacle}</p>`;
  return html`<pre class="command">${result.command}</pre><div>${copyButton("Copy command", result.command)}</div>`;
}
