import assert from "node:assert/strict";
import { test } from "node:test";
import { plumbline } from "./support.js";

const NODE = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n";
const WIDGET = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n";

test("a file in which nothing was judged is not called valid", () => {
  const files = {
    "widget.yaml": WIDGET,
    "kustomization.yaml": "resources: [a.yaml]\n",
    "template.yaml": "{{- if .Values.on }}\nkind: Node\n{{- end }}\n",
    "main.tf": 'resource "random_pet" "a" {}\n',
  };
  for (const name of Object.keys(files)) {
    const { status, stdout } = plumbline(`check ${name}`, files);
    assert.equal(status, 0);
    assert.ok(stdout.endsWith(`${name}: not checked, 1 warning\n`), stdout);
    assert.equal(JSON.parse(plumbline(`check ${name} --format json`, files).stdout).files[0].checked, false);
  }
});

test("what stands beside a valid value is listed, up to ten lines", () => {
  const { stdout } = plumbline("check all.yaml", { "all.yaml": [NODE, ...Array(12).fill(WIDGET)].join("---\n") });
  const lines = stdout.trimEnd().split("\n");
  assert.match(lines[0], /^all\.yaml:5:1: not checked: w: .*"Widget"/);
  assert.deepEqual(lines.slice(10), [
    "all.yaml: not checked: 2 more, which --format json lists",
    "all.yaml: valid, 12 values not checked (Node)",
  ]);
});
