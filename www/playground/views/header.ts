import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../../editor/views/icons.ts";
import type { App } from "../app.ts";
import { examples } from "../examples/index.ts";
import { toggleTheme } from "../theme.ts";

export function header(app: App): TemplateResult {
  const { catalogue, workspace } = app;
  const current = workspace.current.model.name;
  const example = examples.get(current);
  const starter = (label: string, text: string | undefined) =>
    text === undefined
      ? nothing
      : html`<button type="button" @click=${() => app.open(current, text)}>${label}</button>`;
  const option = (name: string) => html`<option value=${name} .selected=${live(name === current)}>${name}</option>`;
  const readChosen = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const file of files) await app.read(file.name, file);
  };
  const browse = () => document.querySelector<HTMLElement>("input[type=file]")?.click();
  return html`
    <header>
      <div class="brand"><img src="icon.svg" alt="" width="28" height="28" /><h1>Plumbline</h1></div>
      <div class="model">
        <label class="muted" for="model">Model</label>
        <select id="model" @change=${(event: Event) => app.open((event.target as HTMLSelectElement).value)}>
          ${[...new Set([...catalogue.names, ...workspace.drafts.keys(), current])].map(option)}
        </select>
        ${catalogue.packages.size > 0 && !catalogue.listed ? tokensButton(app) : nothing}
      </div>
      <div class="examples" role="group" aria-labelledby="examples">
        <span class="muted" id="examples">${example ? "Example" : "Start"}</span>
        ${starter("Clean", example?.clean)}${starter("With faults", example?.faulty)}${starter("Blank", "")}
      </div>
      <div class="actions">
        <button type="button" title="A kubectl, gcloud, Nomad, Terraform or Pulumi file, or a Pulumi package schema. You can also drop or paste one." @click=${browse}>
          ${icon("open")}Open file
        </button>
        <input type="file" multiple hidden @change=${readChosen} />
        <button type="button" @click=${() => app.share()}>${icon("link")}Share</button>
        <button type="button" class="quiet" aria-label="Switch between light and dark" title="Light or dark" @click=${toggleTheme}>${icon("theme")}</button>
      </div>
    </header>`;
}

function tokensButton(app: App): TemplateResult {
  const list = () => {
    app.catalogue.listed = true;
    app.redraw();
  };
  return html`<button type="button" @click=${list}>Tokens</button>`;
}
