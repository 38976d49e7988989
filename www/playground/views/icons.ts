import { html, type TemplateResult } from "lit";

const RING = "M14.25 8a6.25 6.25 0 1 1-12.5 0 6.25 6.25 0 0 1 12.5 0Z";
const PATHS = {
  valid: `${RING}M5.4 8.2l1.8 1.8 3.4-3.8`,
  error: `${RING}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,
  warning: "M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.2 3.3 3.4 3.4",
  open: "M2 12.5v-9h4l1.5 1.5H13v2M2 12.5 4 7h10.5l-2 5.5Z",
  schemas: "M8 2 2 5l6 3 6-3ZM2 8l6 3 6-3M2 11l6 3 6-3",
  download: "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11",
  link: "m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",
  theme: `${RING}M8 1.75v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,
  add: "M8 3.5v9M3.5 8h9",
  close: "m4.5 4.5 7 7m0-7-7 7",
  lock: "M3.5 7h9v6.5h-9ZM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
