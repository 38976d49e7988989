/** The parts of a long list that can be searched. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { App } from "../app.ts";
import type { Search } from "../search.ts";

export function searchBox(app: App, search: Search, label: string, { autofocus = false } = {}): TemplateResult {
  const onInput = (event: Event) => {
    search.set((event.target as HTMLInputElement).value);
    app.redraw();
  };
  return html`
    <input type="search" aria-label=${label} placeholder=${label} spellcheck="false" autocapitalize="off" autocomplete="off"
      ?autofocus=${autofocus} .value=${live(search.query)} @input=${onInput} />`;
}

export function pagedList<Entry>(
  app: App,
  search: Search,
  entries: readonly Entry[],
  draw: (entry: Entry) => unknown,
): TemplateResult {
  const hidden = entries.length - search.limit;
  const showMore = () => {
    search.showMore();
    app.redraw();
  };
  return html`
    <ul>${entries.slice(0, search.limit).map((entry) => html`<li>${draw(entry)}</li>`)}</ul>
    ${entries.length === 0 && search.query ? html`<p class="muted">Nothing matches.</p>` : nothing}
    ${hidden > 0 ? html`<button type="button" @click=${showMore}>Show more (${hidden.toLocaleString("en")} left)</button>` : nothing}`;
}
