import { css } from "lit";

/** The frame, and how its panes are arranged at each width. */
export const panes = css`
  .frame {
    display: flex;
    flex: 1 1 42rem;
    flex-direction: column;
    min-height: 0;
    overflow: clip;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--background);
  }
  .frame[data-panes="form"] { flex-basis: auto; }
  .toolbar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 7px 12px; }
  .toolbar .verdict { margin-right: 6px; }
  .spacer { flex: 1; }

  .panes { display: grid; flex: 1 1 auto; grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr); min-height: 0; margin-left: -1px; }
  .frame:not([data-panes="form"]) .panes { flex-basis: 0; }
  .pane { display: flex; flex-direction: column; min-width: 0; min-height: 0; border: solid var(--border); border-width: 1px 0 0 1px; }
  .side { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .side > :last-child { flex: 1 1 auto; }
  .outline:not(:last-child) { flex: none; max-height: 30%; }
  [data-panes="form"] .outline:not(:last-child) { max-height: 14rem; }
  .pane-head {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    height: 36px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
    font-size: 12px;
  }
  .pane-head .title { color: var(--muted); font-size: 11px; font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
  .pane-head > .muted { overflow: hidden; padding-right: 4px; text-overflow: ellipsis; white-space: nowrap; }
  /* With a background of its own, each gets a layer that a change in another leaves alone. */
  .scroller { position: relative; flex: 1 1 auto; min-height: 0; overflow: auto; background: var(--background); scrollbar-width: thin; }
  .code-mirror { position: relative; flex: 1; min-height: 0; }
  .preview .scroller { contain: strict; overflow-anchor: none; }
  .text:focus-within .pane-head { box-shadow: inset 0 -2px var(--accent); }

  [data-panes$="problems"]:not([data-panes="problems"]) .panes { grid-template-rows: minmax(0, 1fr) 30%; }
  [data-panes$="problems"] .problems { grid-area: -2 / 1 / -1 / span var(--columns, 1); }
  :is([data-panes="form text problems"], [data-panes="form preview problems"], [data-panes="text preview problems"]) { --columns: 2; }
  [data-panes="form text preview problems"].frame .panes {
    grid-template: "form text preview" minmax(0, 1fr) "form problems problems" 30% / minmax(0, 10fr) minmax(0, 8fr) minmax(0, 7fr);

    .side { grid-area: form; }
    .text { grid-area: text; }
    .preview { grid-area: preview; }
    .problems { grid-area: problems; }
  }

  @container (width < 1100px) {
    [data-panes="form text preview problems"].frame .panes {
      grid-template: "form text" minmax(0, 9fr) "form preview" minmax(0, 6fr) "form problems" minmax(0, 5fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
  }

  @container (width < 700px) {
    .frame { flex-basis: auto; }
    .frame[data-panes] .panes { display: flex; flex-basis: auto; flex-direction: column; overflow: clip; }
    .top { position: sticky; top: 0; z-index: 300; margin-bottom: -1px; border-bottom: 1px solid var(--border); background: var(--background); }
    .toolbar .verdict { flex: 1 1 6rem; margin: 0; font-size: 12px; line-height: 1.2; }
    .toolbar { justify-content: flex-end; }
    .toolbar .verdict.long { flex-basis: 100%; }
    .spacer { display: none; }
    .pane, .side { flex: none; }
    .side .outline.pane { max-height: 12rem; }
    .text, .preview { height: 22rem; }
    .problems { max-height: 22rem; }
    .form .scroller { overflow: visible; }
    /* Appearing over a button as it is pressed, the help would take the tap. */
    .form:not(:has(:is(input, select, textarea):focus)) .help-bar { position: static; }
    .form > .notice { position: sticky; top: 2.75rem; z-index: 1; }
    .form :is(input, select, textarea, button) { scroll-margin-block: 5.5rem; }
  }
`;
