import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "plumbline-iac/kubernetes/slim";
import type { App } from "../app.ts";
import type { Dump } from "../files/dump.ts";
import { openFromDump } from "../files/opening.ts";
import { type FoundSummary, type Listing, MAX_EDITABLE_SIZE } from "../reader/protocol.ts";
import { count } from "../words.ts";
import { icon } from "./icons.ts";
import { pagedList, searchBox } from "./list.ts";

const SHORT_LIST = 8;

/** What was found in a file that is too large to edit, each with its verdict. */
export function dumpPanel(app: App, dump: Dump): TemplateResult {
  const { name, progress, listing } = dump;
  const reading = html`<p class="muted">Reading…</p><progress aria-label="Reading ${name}" value=${progress ?? nothing}></progress>`;
  return html`
    <section class="panel" aria-label=${name}>
      <div class="head">
        <h2>${name}</h2>
        <button type="button" class="quiet" aria-label="Close ${name}" @click=${() => app.closeDump(dump)}>${icon("close")}</button>
      </div>
      ${listing ? listingView(app, dump, listing) : reading}
    </section>`;
}

function listingView(app: App, dump: Dump, listing: Listing): TemplateResult {
  const { found, skipped, problems } = listing;
  const candidates = dump.onlyFaulty ? found.filter((value) => toneOf(value) !== "valid") : found;
  const listed = dump.search.filter(candidates, ({ model, origin }) => `${model} ${origin}`);
  const toggleFaulty = () => {
    dump.onlyFaulty = !dump.onlyFaulty;
    app.redraw();
  };
  const filters = html`
    ${searchBox(app, dump.search, "Search what was found")}
    <label><input type="checkbox" .checked=${dump.onlyFaulty} @change=${toggleFaulty} />Only those with problems</label>`;
  const unnamed = skipped.total - skipped.reasons.length;
  return html`
    <p role="status">${found.length > 0 ? `Found ${count(found.length, "value")}, ${fileVerdict(listing)}.` : "Found nothing to check."}</p>
    <p class="muted">
      At over ${MAX_EDITABLE_SIZE >> 20} MiB, this file is too large to edit as a whole. Choose a value to edit a copy of it.
    </p>
    ${found.length > SHORT_LIST ? filters : nothing}
    <div class="scroller" tabindex="0">
      ${problems.map(problemView)}
      ${pagedList(app, dump.search, listed, (value) => foundView(app, dump, value))}
      ${skipped.reasons.map((reason) => html`<p class="muted">Not checked. ${reason}</p>`)}
      ${unnamed > 0 ? html`<p class="muted">Not checked: ${count(unnamed, "other part")}.</p>` : nothing}
    </div>`;
}

function fileVerdict({ found, skipped, problems }: Listing): string {
  const invalid = found.filter(({ valid }) => !valid).length;
  if (invalid > 0) return `${invalid.toLocaleString("en")} with errors`;
  if (problems.some(({ severity }) => severity === "error")) return "in a file that has errors";
  if (skipped.total > 0 || found.some(({ unchecked }) => unchecked > 0)) return "with no errors in what was checked";
  return found.length > 1 ? "all valid" : "valid";
}

function toneOf({ valid, warnings, unchecked }: FoundSummary): "error" | "warning" | "valid" {
  if (!valid) return "error";
  return warnings + unchecked > 0 ? "warning" : "valid";
}

function verdictOf({ valid, errors, warnings, unchecked }: FoundSummary): string {
  // Past the limit on a file's problems, a value is invalid with none listed.
  const lead = valid ? (unchecked > 0 ? "no errors" : "valid") : errors > 0 ? count(errors, "error") : "has errors";
  const rest = [
    warnings > 0 && count(warnings, "warning"),
    unchecked > 0 && `${count(unchecked, "value")} not checked`,
  ];
  return [lead, ...rest].filter(Boolean).join(", ");
}

function foundView(app: App, dump: Dump, value: FoundSummary): TemplateResult {
  const { index, model, origin, problems } = value;
  const isChosen = index === dump.chosen;
  return html`
    <button type="button" class="choice" aria-current=${isChosen} @click=${() => app.attempt(() => openFromDump(app, dump, index))}>
      ${icon(toneOf(value))}
      <span><strong>${origin}</strong><small>${model} · ${verdictOf(value)}</small></span>
    </button>
    ${isChosen && problems.length > 0 ? html`<div class="details">${problems.map(problemView)}</div>` : nothing}`;
}

function problemView({ severity, message, range }: Problem): TemplateResult {
  return html`
    <div class="problem">
      ${icon(severity)}
      <p><span class="unseen">${severity}: </span>${message}${range ? html`<small>Line ${range.start.line} of the file</small>` : nothing}</p>
    </div>`;
}
