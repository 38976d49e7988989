/** The same job in react-jsonschema-form: a controlled form with live validation, and the JSON beside it. */

import Form from "@rjsf/core";
import validator from "@rjsf/validator-ajv8";
import { createElement, useState } from "react";
import { createRoot } from "react-dom/client";

function Page({ node, schema }: { node: unknown; schema: object }) {
  const [formData, setFormData] = useState(node);
  const onChange = (change: { formData?: unknown }) => setFormData(change.formData);
  return createElement(
    "div",
    { style: { display: "flex" } },
    createElement(Form, { schema, validator, formData, onChange, liveValidate: "onChange" }),
    createElement("pre", null, JSON.stringify(formData, null, 2)),
  );
}

Object.assign(window, {
  show(node: unknown, schema: object) {
    createRoot(document.body.appendChild(document.createElement("div"))).render(createElement(Page, { node, schema }));
  },
});
