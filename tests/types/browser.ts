// Compiled by types.test.js with the DOM's types, and without Lit's.

import { Node, readForm, reportToForm } from "plumbline-iac";
import "plumbline-iac/editor";
import type { PlumblineEditor } from "plumbline-iac/editor/slim";
import { init } from "plumbline-iac/slim";

await init(fetch("plumbline.wasm"));

const editor: PlumblineEditor = document.createElement("plumbline-editor");
editor.model = Node;
editor.text = "metadata: {}";
editor.report.valid satisfies boolean;
// @ts-expect-error: the element computes it
editor.dirty = false;

const form = document.createElement("form");
reportToForm(form, Node.validate(readForm(Node, form)).problems);
// @ts-expect-error: not an element
readForm(Node, "#form");
