import { html, type TemplateResult } from "lit";
import { count } from "../../editor/views/words.ts";
import type { App } from "../app.ts";
import { pagedList, panel, searchBox } from "./panel.ts";

/** The tokens of the loaded packages. */
export function packagePanel(app: App): TemplateResult {
  const { catalogue, workspace } = app;
  const { packages, tokens, search } = catalogue;
  const title = Array.from(packages.values(), ({ name, version }) => [name, version].join(" ").trim()).join(", ");
  const close = () => {
    catalogue.listed = false;
    app.redraw();
  };
  const tokenView = (token: string) => html`
    <button type="button" class="choice" aria-current=${token === workspace.current.model.name} @click=${() => app.open(token)}>
      <span><strong>${token.slice(token.lastIndexOf(":") + 1)}</strong><small>${token}</small></span>
    </button>`;
  const content = html`
    <p>${count(tokens.length, "token")}. Choose one to edit it.</p>
    ${searchBox(app, search, "Search tokens")}
    <div class="scroller">${pagedList(app, search, search.filter(tokens, String), tokenView)}</div>`;
  return panel(title, close, content);
}
