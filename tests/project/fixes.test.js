import assert from "node:assert/strict";
import { test } from "node:test";
import { configMap, fixed } from "./support.js";

test("every safe fix is applied, also one that another brings to light, and nothing else changes", () => {
  const text = (kind, data, port, flag) =>
    `# ours\n${configMap(`${data}:\n  port:   ${port} # why\n  é: x\nimmutable: ${flag}\nbinaryDta: {}\n`)}`.replace(
      "ConfigMap",
      kind,
    );
  assert.equal(fixed(text("configmap", "Data", "1.10", '"true"')), text("ConfigMap", "data", '"1.10"', "true"));
});

test("each document gets its own fixes, past the limit of one report", () => {
  const documents = (value) => Array.from({ length: 1200 }, (_, index) => configMap(`data: { a: ${value(index)} }\n`));
  for (const marker of ["---\n", "...\n---\n# empty\n--- # next\n"]) {
    assert.equal(fixed(documents(String).join(marker)), documents((index) => `"${index}"`).join(marker));
  }
});

test("a problem that is ignored or switched off is not fixed", () => {
  const text = configMap("data:\n  a: 1 # plumbline-ignore value/wrong-type\n");
  assert.equal(fixed(text), text);
  const plain = configMap("data: {a: 1}\n");
  assert.equal(fixed(plain, { "plumbline.yaml": "severity: {value/wrong-type: off}" }), plain);
});

test("a placeholder stays as it is", () => {
  const text = (value) => configMap(`data:\n  a: \${A}\n  b: {{ b }}\n  c: ${value}\n`);
  assert.equal(fixed(text("1"), { "plumbline.yaml": `placeholders: ["\${*}", "{{*}}"]` }), text('"1"'));
});

test("JSON and Terraform are fixed in their own syntax", () => {
  const json = (value, comma) =>
    `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"a": ${value}${comma}}}`;
  assert.equal(fixed(json("1", ","), {}, "a.json"), json('"1"', ""));
  const source = (name) => `resource "google_compute_instance" "a" {\n  scheduling {\n    ${name} = false\n  }\n}\n`;
  assert.equal(fixed(source("automaticRestart"), {}, "main.tf"), source("automatic_restart"));
});
