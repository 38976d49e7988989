import { html, type TemplateResult } from "lit";

const CIRCLE = "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z";
const PATHS = {
  valid: `${CIRCLE}M5.4 8.2l1.8 1.8 3.4-3.8`,
  error: `${CIRCLE}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,
  unchecked: `${CIRCLE}M5.5 8h5`,
  warning: "M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",
  add: "M8 3.5v9M3.5 8h9",
  remove: "m4.5 4.5 7 7m0-7-7 7",
  folded: "m6 4 4 4-4 4",
  unfolded: "m4 6 4 4 4-4",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",
  copy: "M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",
  open: "M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",
  link: "m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",
  theme: `${CIRCLE}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,
  download: "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11",
};

/** Two paths, since a rotated one would be a layer for the browser to go through after each key. */
export function foldIcon(isOpen: boolean): TemplateResult {
  return icon(isOpen ? "unfolded" : "folded");
}

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
