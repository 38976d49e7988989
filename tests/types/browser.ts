// Compiled by types.test.js with the DOM's types, and without Lit's.

import { Node, readForm, reportToForm } from "plumbline-iac";
import "plumbline-iac/editor";
import type { PlumblineEditor } from "plumbline-iac/editor/slim";
import { Deployment, init as initKinds } from "plumbline-iac/kubernetes/slim";
import "plumbline-iac/kubernetes/editor";
import "plumbline-iac/kubernetes/editor/slim";
import { init } from "plumbline-iac/slim";

await init(fetch("plumbline.wasm"));
await initKinds(fetch("kubernetes.wasm"));

const editor: PlumblineEditor = document.createElement("plumbline-editor");
editor.model = Node;
editor.model = Deployment;
editor.text = "metadata: {}";
editor.report.valid satisfies boolean;
// @ts-expect-error: the element computes it
editor.dirty = false;

const form = document.createElement("form");
reportToForm(form, Node.validate(readForm(Node, form)).problems);
// @ts-expect-error: not an element
readForm(Node, "#form");
