import { css } from "lit";

export const form = css`
  .form .scroller { margin: 0; padding: 8px 12px 12px; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled { opacity: 0.6; }
  fieldset button:disabled { opacity: 1; }

  .field { display: grid; grid-template-columns: var(--label-width, 10.5rem) minmax(0, 1fr); gap: 0 8px; padding: 2px 0; }
  .field > label { padding-top: 5px; overflow-wrap: anywhere; }
  .field > .notes { grid-column: 2; }
  .group-body .field { --label-width: calc(10.5rem - 16px); }
  .group-body .group-body .field { --label-width: calc(10.5rem - 32px); }
  .group-body .group-body .group-body .field { --label-width: calc(10.5rem - 48px); }
  .required { margin-left: 2px; color: var(--muted); }
  .controls { display: flex; align-items: flex-start; gap: 4px; }
  .controls > :is(.text-box, input, select, textarea) { flex: 1 1 0; width: 0; }
  /* An input beside it starts from its own padding and border. */
  .controls > .text-box { flex-basis: 18px; }
  /* A key lays out this input alone, and not all that is around it. The browser does that for no flex or grid item, hence the box. */
  .text-box > input { display: block; width: 100%; height: calc(1lh + 8px); contain: size layout; }
  .controls > .link, .controls > .muted { min-height: 28px; line-height: 28px; }
  .controls > select.picker, .picker { flex: none; width: auto; max-width: 9rem; color: var(--muted); }
  .controls > .key { flex-grow: 1.5; }
  .unit { min-width: 2.5rem; padding-left: 2px; font-size: 12px; }
  [data-severity="error"] { --tone: var(--error); }
  [data-severity="warning"] { --tone: var(--warning); }
  [data-severity]:not(.key[data-severity] ~ *, .key[data-severity] ~ .text-box > *) { border-color: var(--tone); outline-color: var(--tone); }

  .group { isolation: isolate; }
  .group-head { display: flex; align-items: center; gap: 4px; }
  .group-head .fold { flex: 1; min-width: 0; min-height: 30px; font-weight: 600; overflow-wrap: anywhere; }
  .group-body { margin: 0 0 4px 7px; padding-left: 8px; border-left: 1px solid var(--border); }
  .fold .icon { color: var(--muted); }
  .fold.more { display: flex; overflow-wrap: anywhere; min-height: 28px; color: var(--muted); }
  .fold:hover { color: var(--accent); }
  .count {
    flex: none;
    padding: 0 7px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--tone, var(--muted)) 10%, var(--background));
    color: var(--tone, var(--muted));
    font-size: 11px;
    font-weight: 500;
  }

  .row { padding: 2px 0; }
  .row.stacked > .controls { flex-wrap: wrap; }
  .row.stacked > .controls > textarea { flex-basis: 100%; order: 1; }
  .many > .row-block { content-visibility: auto; contain-intrinsic-height: auto calc(var(--rows) * 32px); overflow-clip-margin: 2px; }
  .row-head { display: flex; gap: 4px; color: var(--muted); font-size: 11px; }
  .row-head.removable { padding-right: 32px; }
  .row-head span { flex: 1 1 0; min-width: 0; overflow: hidden; text-indent: 9px; text-overflow: ellipsis; white-space: nowrap; }
  .cell { display: grid; flex: 1 1 0; grid-template-columns: minmax(0, 1fr); min-width: 0; }
  .cell-head { display: none; overflow: hidden; color: var(--muted); font-size: 11px; text-overflow: ellipsis; white-space: nowrap; }
  .keyed :is(.row-head span, .cell) { flex-grow: 0.7; }
  .keyed :is(.row-head span, .cell):is(:first-child, .menu) { flex-grow: 1.1; }
  .row-head.compact { padding-right: 32px; }
  .row-head.compact.removable { padding-right: 60px; }
  .row-actions { display: flex; flex: none; justify-content: flex-end; width: 28px; }
  .removable ~ .row > .controls > .row-actions { width: 56px; }
  :is(.row-head span, .cell).wide { flex-grow: 2; }
  .controls > select.choice-menu:not(:only-child) { flex: 0 1 auto; width: auto; max-width: 50%; }
  .cell .controls > select.choice-menu:not(:only-child) { max-width: 42%; }
  .row.compact > .group-body { margin-top: 2px; }
  .named { display: flex; flex: 1 1 0; align-items: center; gap: 5px; min-width: 0; }
  .named > .muted { font-size: 12px; }
  .named > :not(.muted) { flex: 1 1 0; width: 0; }
  .named + .named { margin-left: 4px; }
  .other-keys { margin-left: 16px; }
  .summary { min-width: 0; overflow: hidden; font-weight: 400; text-overflow: ellipsis; white-space: nowrap; }
  .only > div { flex: 1; min-width: 0; }
  .only > button { margin-top: 2px; }
  .collection-foot { display: flex; justify-content: space-between; gap: 12px; }
  .collection-foot .link { min-height: 26px; }

  .notes { font-size: 12px; overflow-wrap: anywhere; }
  .notes > * { padding: 3px 0 2px; }
  .notes .message { color: var(--tone); }
  .notes .fix { display: flex; margin-top: 3px; }
  .default .link { min-height: 0; white-space: nowrap; }

  .help-bar {
    position: sticky;
    bottom: 0;
    flex: none;
    height: 4.5rem;
    padding: 7px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--surface);
    font-size: 12px;
    scrollbar-width: thin;
  }
  .help-bar code { font-weight: 700; }
  .help-bar p { white-space: pre-line; }

  @container (width < 480px) {
    .field { grid-template-columns: minmax(0, 1fr); }
    .field > label { padding: 3px 0 2px; }
    .field > .notes { grid-column: 1; }
    .row-head { display: none; }
    .cell-head { display: block; }
    .cell + .icon-button { margin-top: 16px; }
    .row-actions { margin-top: 16px; }
    .row.compact:has(> .controls > :is(.wide, :nth-child(4))) {
      padding-bottom: 8px;

      > .controls { position: relative; flex-wrap: wrap; }
      > .controls > .cell { flex-basis: 40%; }
      > .controls > .wide { flex-basis: 100%; }
      > .controls > .cell:first-child { flex-basis: calc(100% - 60px); flex-grow: 0; margin-right: 60px; }
      > .controls > .row-actions { position: absolute; right: 0; }
    }
    .row:has(> .controls > :nth-child(4)):not(.entry, .compact) {
      padding-bottom: 8px;

      > .controls { position: relative; flex-wrap: wrap; padding-right: 32px; }
      > .controls > .cell { flex-basis: 40%; }
      > .controls > .icon-button { position: absolute; right: 0; }
    }
  }
  /* iOS zooms the page on focusing anything smaller. */
  @media (pointer: coarse) {
    .form :is(input, select, textarea) { min-height: 34px; font-size: 16px; }
  }
`;
