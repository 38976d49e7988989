import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import type { Schema } from "../library/library.ts";
import { count } from "../words.ts";
import type { Dialog } from "./dialog.ts";
import { browse } from "./header.ts";
import { icon } from "./icons.ts";

/** The loaded package schemas and CRDs. */
export function schemasDialog(): Dialog {
  const content = (app: App) => html`
    <p class="muted">
      Schemas let Plumbline check custom resources and any Pulumi package. They stay in this browser until you remove them.
    </p>
    ${app.library.schemas.length > 0 ? html`<ul>${app.library.schemas.map((schema) => row(app, schema))}</ul>` : nothing}
    <p class="muted">To get one, run either of these and open the file.</p>
    <pre>kubectl get crd -o yaml > crds.yaml\npulumi package get-schema NAME > schema.json</pre>
    <div class="buttons"><button type="button" class="primary" autofocus @click=${browse}>${icon("open")}Open a schema</button></div>`;
  return { title: "Schemas", look: "schemas", content };
}

function row(app: App, schema: Schema): TemplateResult {
  const { title, kind } = schema.stored;
  const kinds = [...new Set(schema.crds?.models.map((model) => model.kind))];
  const contents = schema.package ? count(schema.package.tokens.length, "type") : kinds.join(", ") || "not loaded";
  const remove = () => app.attempt(() => app.library.remove(schema));
  return html`
    <li>
      <span>
        <strong>${title}</strong>
        <small>${kind === "package" ? "Pulumi package" : "CRDs"} · ${contents}${schema.isKept ? "" : " · until you reload"}</small>
      </span>
      <button type="button" aria-label="Remove ${title}" @click=${remove}>Remove</button>
    </li>`;
}
