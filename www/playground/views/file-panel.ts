import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "plumbline-iac/slim";
import { pathOf } from "../../editor/state/pointers.ts";
import { icon } from "../../editor/views/icons.ts";
import { problemView } from "../../editor/views/problem.ts";
import { count, severityOf } from "../../editor/views/words.ts";
import type { App } from "../app.ts";
import type { OpenFile } from "../open-file.ts";
import { PROGRAM } from "../program.ts";
import type { Contents, FoundSummary } from "../reader/protocol.ts";
import { pagedList, panel, searchBox } from "./panel.ts";

const SHORT_LIST = 8;

/** What was found in a file, each with its verdict. */
export function filePanel(app: App, file: OpenFile): TemplateResult {
  const reading = html`<p class="muted">Reading…</p><progress aria-label="Reading ${file.name}" value=${file.progress ?? nothing}></progress>`;
  return panel(file.name, () => app.closeFile(), file.contents ? contentsView(app, file, file.contents) : reading);
}

function contentsView(app: App, file: OpenFile, contents: Contents): TemplateResult {
  const { found, skipped, problems } = contents;
  const candidates = file.onlyFaulty ? found.filter(({ verdict }) => verdict.tone !== "valid") : found;
  const listed = file.search.filter(candidates, ({ model, origin }) => `${model} ${origin}`);
  const toggleFaulty = () => {
    file.onlyFaulty = !file.onlyFaulty;
    app.redraw();
  };
  const filters = html`
    ${searchBox(app, file.search, "Search what was found")}
    <label><input type="checkbox" .checked=${file.onlyFaulty} @change=${toggleFaulty} />Only those with problems</label>`;
  return html`
    <p role="status">${found.length > 0 ? `Found ${count(found.length, "value")}, ${fileVerdict(contents)}.` : "Found nothing to check."}</p>
    ${found.length > SHORT_LIST ? filters : nothing}
    <div class="scroller" tabindex="0">
      ${problems.map(problemInFile)}
      ${editAnyway(app, file, contents)}
      ${pagedList(app, file.search, listed, (value) => foundView(app, value, value.index === file.chosen))}
      ${skipped.map((reason) => html`<p class="muted">Not checked. ${reason}</p>`)}
    </div>`;
}

function fileVerdict({ found, skipped, problems }: Contents): string {
  const invalid = found.filter(({ valid }) => !valid).length;
  if (invalid > 0) return `${invalid.toLocaleString("en")} with errors`;
  if (severityOf(problems) === "error") return "in a file that has errors";
  if (skipped.length > 0 || found.some(({ unchecked }) => unchecked > 0)) return "with no errors in what was checked";
  return found.length > 1 ? "all valid" : "valid";
}

function editAnyway(app: App, file: OpenFile, { text, found, isProgram }: Contents): unknown {
  if (text === undefined || !(isProgram || (found.length === 0 && !file.alreadyShown))) return nothing;
  const model = isProgram ? PROGRAM : app.workspace.current.model.name;
  const edit = () => {
    app.closeFile();
    void app.open(model, text);
  };
  return html`<button type="button" @click=${edit}>Edit the text as ${model}</button>`;
}

function foundView(
  app: App,
  { index, model, origin, verdict, problems, dropped }: FoundSummary,
  chosen: boolean,
): TemplateResult {
  const leftOut = html`
    <details><summary>Left out: ${count(dropped.length, "field")}</summary><code>${dropped.map(pathOf).join(", ")}</code></details>`;
  return html`
    <button type="button" class="choice" aria-current=${chosen} @click=${() => app.openFound(index)}>
      ${icon(verdict.tone)}
      <span><strong>${origin}</strong><small>${model} · ${verdict.words.toLowerCase()}</small></span>
    </button>
    ${chosen ? html`<div class="details">${problems.map(problemInFile)}${dropped.length > 0 ? leftOut : nothing}</div>` : nothing}`;
}

function problemInFile(problem: Problem): TemplateResult {
  return problemView(
    problem,
    problem.range && html`<span class="muted">Line ${problem.range.start.line} of the file</span>`,
  );
}
