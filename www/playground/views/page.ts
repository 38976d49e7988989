import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../editor/views/icons.ts";
import type { App } from "../app.ts";
import type { Notice } from "../notice.ts";
import { filePanel } from "./file-panel.ts";
import { header } from "./header.ts";
import { packagePanel } from "./package-panel.ts";

export function page(app: App): TemplateResult {
  const { file, catalogue, workspace, notice } = app;
  // Most pastes into the text pane need no list, so none flashes up while that is being found out.
  const listsFile = file && (file.contents || !file.alreadyShown);
  const panels = [listsFile && filePanel(app, file), catalogue.listed && packagePanel(app)].filter(Boolean);
  return html`
    ${header(app)}
    <div class="notices" role="status">${workspace.shared ? sharedNotice(app) : nothing}${notice ? noticeView(app, notice) : nothing}</div>
    <main>${panels.length > 0 ? html`<div class="sidebar">${panels}</div>` : nothing}${workspace.current.editor}</main>`;
}

function noticeView(app: App, { text, tone, link }: Notice): TemplateResult {
  const selectAll = (event: Event) => (event.target as HTMLInputElement).select();
  return html`
    <div class="notice news ${tone}">
      ${tone ? icon(tone) : nothing}
      <p>${text}</p>
      ${link ? html`<input aria-label="Share link" readonly .value=${link} @focus=${selectAll} />` : nothing}
      <button type="button" class="quiet" aria-label="Dismiss" @click=${() => app.notify(undefined)}>${icon("remove")}</button>
    </div>`;
}

function sharedNotice(app: App): TemplateResult {
  const { model, editor } = app.workspace.current;
  return html`
    <div class="notice">
      <p>This document came from a share link. Your own ${model.name} draft is untouched.</p>
      <button type="button" @click=${() => app.open(model.name, editor.text)}>Make it my draft</button>
      <button type="button" @click=${() => app.open(model.name)}>Back to my draft</button>
    </div>`;
}
