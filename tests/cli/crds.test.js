import assert from "node:assert/strict";
import { test } from "node:test";
import { plumbline } from "./support.js";

const DEFINITION = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "queues.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Queue", plural: "queues" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { size: { type: "integer", minimum: 1 } } } },
      },
    ],
  },
};
const files = {
  "queue.yaml": "apiVersion: example.com/v1\nkind: Queue\nmetadata: { name: orders }\nsize: 0\n",
  "crds/deep/queue.json": JSON.stringify(DEFINITION),
  "crds/notes.txt": "{",
  "dump.json": JSON.stringify({ apiVersion: "v1", kind: "List", items: [DEFINITION] }),
};

test("a definition among the files, or from --crd, holds in every file", () => {
  for (const more of ["crds/deep/queue.json", "--crd crds/deep/queue.json", "--crd crds", "--crd dump.json"]) {
    const { status, stdout } = plumbline(`check queue.yaml ${more}`, files);
    assert.equal(status, 1, more);
    assert.match(stdout, /^queue\.yaml:4:7: error: this number must be at least 1/, more);
  }
});

test("without one, the resource is listed with how to give it", () => {
  const { status, stdout } = plumbline("check queue.yaml", files);
  assert.equal(status, 0);
  assert.match(stdout, /not checked: orders: .*--crd/);
});

test("--crd with no usable definition cannot run, and says why", () => {
  const loose = JSON.stringify(DEFINITION, null, 1).replace('"type": "integer",', "");
  for (const [path, why] of [
    ["queue.yaml", /holds no CustomResourceDefinition/],
    ["absent.yaml", /cannot read absent\.yaml/],
    ["loose.json", /line \d+: this schema has no type/],
  ]) {
    const { status, stderr } = plumbline(`check queue.yaml --crd ${path}`, { ...files, "loose.json": loose });
    assert.equal(status, 2);
    assert.match(stderr, why);
  }
});

test("convert writes a custom resource, also one with the name of a built-in kind", () => {
  const named = (text) => text.replaceAll("Queue", "Node").replace("size: 0", "size: 2");
  const renamed = { "node.yaml": named(files["queue.yaml"]), "crd.json": named(JSON.stringify(DEFINITION)) };
  const { status, stdout } = plumbline("convert node.yaml --crd crd.json --to typescript", renamed);
  assert.equal(status, 0);
  assert.match(stdout, /new kubernetes\.apiextensions\.CustomResource\("orders", \{\n {2}apiVersion: "example/);
});

test("convert knows a definition in the same file, also one that --select leaves out", () => {
  const both = `${JSON.stringify(DEFINITION)}\n---\n${files["queue.yaml"].replace("size: 0", "size: 2")}`;
  const { status, stdout } = plumbline("convert both.yaml --select 2 --to typescript", { "both.yaml": both });
  assert.equal(status, 0);
  assert.match(stdout, /apiextensions\.CustomResource\("orders"/);
});
