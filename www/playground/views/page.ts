import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { dialogView } from "./dialog.ts";
import { dumpPanel } from "./dump-panel.ts";
import { fileBar } from "./file-bar.ts";
import { header } from "./header.ts";
import { notices } from "./notices.ts";

export function page(app: App): TemplateResult {
  const { dumps, workspace } = app;
  const sidebar = html`<div class="sidebar">${dumps.map((dump) => dumpPanel(app, dump))}</div>`;
  return html`
    ${header(app)}
    ${notices(app)}
    <main>
      ${dumps.length > 0 ? sidebar : nothing}
      <div class="files">${fileBar(app)}${workspace.current.document.editor}</div>
    </main>
    ${dialogView(app)}`;
}
