import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { download } from "../files/download.ts";
import { toggleTheme } from "../theme.ts";
import { icon } from "./icons.ts";
import { schemasDialog } from "./schemas.ts";
import { Share } from "./share.ts";

export function header(app: App): TemplateResult {
  const schemas = app.library.schemas.length;
  const openChosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    void app.openFiles(files);
  };
  return html`
    <header>
      <div class="brand"><img src="icon.svg" alt="" width="28" height="28" /><h1>Plumbline</h1></div>
      <div class="sources">
        <button type="button" class="find" aria-haspopup="dialog" @click=${() => app.pick()}>${icon("search")}Choose a kind…</button>
        <button type="button" title="Manifests, Terraform, Pulumi, CRDs or a package schema. You can also drop or paste them." @click=${browse}>
          ${icon("open")}Open file
        </button>
        <input type="file" multiple hidden @change=${openChosen} />
        <button type="button" aria-haspopup="dialog" @click=${() => app.ask(schemasDialog())}>
          ${icon("schemas")}Schemas${schemas > 0 ? html`<span class="badge" aria-hidden="true">${schemas}</span>` : nothing}
        </button>
      </div>
      <div class="actions">
        <button type="button" @click=${() => download(app)}>${icon("download")}Download</button>
        <button type="button" aria-haspopup="dialog" @click=${() => app.attempt(async () => app.ask(new Share(app)))}>${icon("link")}Share</button>
        <button type="button" class="quiet" aria-label="Switch between light and dark" title="Light or dark" @click=${toggleTheme}>${icon("theme")}</button>
      </div>
    </header>`;
}

export function browse(): void {
  document.querySelector<HTMLElement>("input[type=file]")?.click();
}
