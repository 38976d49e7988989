import { html, nothing, type TemplateResult } from "lit";
import type { Report, Syntax } from "plumbline-iac";
import { SYNTAX_NAMES } from "../state/conversion.ts";
import type { Session } from "../state/session.ts";
import { icon } from "./icons.ts";
import { segmented } from "./segmented.ts";
import { verdictOf } from "./words.ts";

/** On a phone, a verdict of more characters than this gets a line of its own. */
const LONG_VERDICT = 50;

export function toolbar(session: Session, report: Report, openCopyDialog: (() => void) | undefined): TemplateResult {
  const { document, item, itemCount, history, shown } = session;
  const { tone, words } = verdictOf(report.problems, report.unchecked.length, session.outline?.resources);
  return html`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${tone} ${words.length > LONG_VERDICT ? "long" : ""}" role="status">${icon(tone)}${words}</span>
      ${picker("Document", document, session.file ? 0 : shown.documents, (index) => session.show(index, 0))}
      ${picker("Item", item, itemCount, (index) => session.show(document, index))}
      <span class="spacer"></span>
      ${travelButton(session, "undo", "Undo", history.canUndo)}
      ${travelButton(session, "redo", "Redo", history.canRedo)}
      ${openCopyDialog ? html`<button type="button" class="button primary" @click=${openCopyDialog}>${icon("copy")}Copy as…</button>` : nothing}
    </div>`;
}

export function syntaxSwitch(session: Session): TemplateResult {
  if (session.language === "hcl") return html`<span class="muted">HCL</span>`;
  const { syntax, readable, documents } = session.inspection;
  // A file that is named as JSON would be downloaded with YAML in it.
  const mustBeJson = syntax === "json" && session.file?.options.fileName?.endsWith(".json") === true;
  const locked = session.readonly || !readable || documents > 1 || mustBeJson;
  return segmented<Syntax>("Syntax", SYNTAX_NAMES, syntax, (to) => session.convert(to), locked);
}

/** A disabled button would drop the keyboard focus at the last step, so this one only says that it is. */
function travelButton(session: Session, direction: "undo" | "redo", label: string, possible: boolean): unknown {
  if (session.readonly) return nothing;
  return html`
    <button type="button" class="icon-button" title=${label} aria-label=${label} aria-disabled=${!possible}
      @click=${() => session.travel(direction)}>${icon(direction)}</button>`;
}

function picker(noun: string, current: number, total: number, show: (index: number) => void): unknown {
  if (total < 2) return nothing;
  const option = (_: unknown, index: number) =>
    html`<option .selected=${index === current}>${noun} ${index + 1} of ${total}</option>`;
  return html`
    <select aria-label="${noun} to show" @change=${(event: Event) => show((event.target as HTMLSelectElement).selectedIndex)}>
      ${Array.from({ length: total }, option)}
    </select>`;
}
