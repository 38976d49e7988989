import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { addManifest, takesManifests } from "../documents/starting.ts";
import { type Choice, choicesIn, SHORT_NAMES } from "../library/choices.ts";
import { Search } from "../search.ts";
import type { Dialog } from "./dialog.ts";
import { icon } from "./icons.ts";
import { pagedList, searchBox } from "./list.ts";

/** The list of kinds and types, from which a file is started or added to. */
export class Picker implements Dialog {
  readonly title = "Choose a kind";
  readonly look = "picker";
  #app: App;
  #search = new Search();
  #canAdd: boolean;
  /** The choices, and the state of the library from which they were made. */
  #all: { crds: unknown; choices: Choice[]; last?: { query: string; matches: Choice[] } } | undefined;

  constructor(app: App, query: string) {
    this.#app = app;
    this.#search.set(query);
    this.#canAdd = takesManifests(app.workspace.current.document);
  }

  content(app: App): TemplateResult {
    const matches = this.#matches();
    return html`
      <div class="finder" @keydown=${(event: KeyboardEvent) => this.#onKey(event, matches[0])}>
        ${searchBox(app, this.#search, "Search kinds and types", { autofocus: true })}
        <div class="scroller">${pagedList(app, this.#search, matches, (choice) => this.#row(choice))}</div>
      </div>
      <p class="muted hint">
        <span class="keys"><kbd>Enter</kbd> opens an example.${this.#canAdd ? html` <kbd>Shift</kbd> <kbd>Enter</kbd> adds a Kubernetes kind to ${app.workspace.current.document.name}.` : nothing}</span>
        <span>For more, open a file of CRDs or a Pulumi schema.</span>
      </p>`;
  }

  /** A package may have a hundred thousand tokens, so nothing is searched twice. */
  #matches(): Choice[] {
    const { library } = this.#app;
    const query = this.#search.query.trim().toLowerCase();
    if (this.#all?.crds !== library.crds) this.#all = { crds: library.crds, choices: choicesIn(library) };
    const all = this.#all;
    if (all.last?.query !== query) all.last = { query, matches: this.#ranked(all.choices, query) };
    return all.last.matches;
  }

  /** A whole name comes before the start of one, and that before any other match. */
  #ranked(choices: Choice[], query: string): Choice[] {
    if (!query) return choices;
    const named = choices.filter(({ id, title }) => id.toLowerCase() === query || title === SHORT_NAMES[query]);
    const found = this.#search.filter(
      choices,
      ({ id, title, source, summary }) => `${id} ${title} ${source} ${summary}`,
    );
    const word = query.slice(query.lastIndexOf(":") + 1).replaceAll(" ", "");
    const ranks: Choice[][] = [[], [], [], []];
    for (const choice of found) {
      const title = choice.title.toLowerCase();
      const at = title.indexOf(word);
      ranks[title === word ? 0 : at === 0 ? 1 : at > 0 ? 2 : 3]?.push(choice);
    }
    return named.concat(...ranks.map((rank) => rank.filter((choice) => !named.includes(choice))));
  }

  #row(choice: Choice): TemplateResult {
    const { title, source, summary, kind } = choice;
    const { name } = this.#app.workspace.current.document;
    const add = html`
      <button type="button" class="add" aria-label="Add ${title} (${source}) to ${name}" title="Add to ${name}" @click=${() => this.#take(choice, true)}>
        ${icon("add")}Add
      </button>`;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !event.shiftKey) return;
      event.preventDefault();
      this.#take(choice, true);
    };
    return html`
      <button type="button" class="choice" @click=${() => this.#take(choice, false)} @keydown=${onKey}>
        <span><strong>${title}</strong> <code>${source}</code><small>${summary}</small></span>
      </button>
      ${kind && this.#canAdd ? add : nothing}`;
  }

  #take(choice: Choice, adds: boolean): void {
    const app = this.#app;
    app.ask(undefined);
    if (adds && choice.kind && this.#canAdd) {
      void app.attempt(async () => addManifest(app.workspace.current.document, choice, app.library));
    } else {
      const text = `${choice.title} cannot be added to that file, so it has opened as a file of its own.`;
      void app.choose(choice, adds ? { text } : undefined);
    }
  }

  #onKey(event: KeyboardEvent, first: Choice | undefined): void {
    const target = event.target as HTMLElement;
    const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, .choice")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(target.closest("li")?.querySelector(".choice") ?? target) + step]?.focus();
    else if (event.key === "Enter" && target === stops[0] && first && !event.isComposing)
      this.#take(first, event.shiftKey);
    // In a search box, the first Escape would only clear the text.
    else if (event.key === "Escape") this.#app.ask(undefined);
    else return;
    event.preventDefault();
  }
}
