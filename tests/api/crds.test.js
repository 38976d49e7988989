// Custom resources through the package: loading definitions, and every member of their models.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../pkg/kubernetes.js";
import { manifestDifferences } from "../support/manifests.js";

const { extract, loadCrds, openFile } = api;

const definition = (kind, fields) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: ${kind.toLowerCase()}s.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: ${kind}, plural: ${kind.toLowerCase()}s }
  versions:
    - { name: v0, served: false, storage: false, schema: { openAPIV3Schema: { type: object } } }
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: ${fields}
`;
const QUEUE = definition(
  "Queue",
  `
              type: object
              x-kubernetes-validations: [{ rule: "self.min <= self.max", message: min is above max }]
              properties:
                min: { type: integer, default: 1, description: The fewest consumers. }
                max: { type: integer, default: 3 }
                mode: { type: string, enum: [fast, safe], x-kubernetes-validations: [{ rule: self == oldSelf }] }
                topic: { type: string, pattern: "^[a-z]+$" }`,
);
const queue = (spec) => ({ apiVersion: "example.com/v1", kind: "Queue", metadata: { name: "orders" }, spec });
const text = (spec, changes = {}) => JSON.stringify({ ...queue(spec), ...changes });
const crds = loadCrds(QUEUE);
const Queue = crds.kind("example.com/v1", "Queue");
const places = ({ problems }) => problems.map(({ severity, pointer }) => `${severity} ${pointer}`);

test("the recorded answers hold", () => {
  const lines = readFileSync("tests/cases/custom-resources.jsonl", "utf8").trim().split("\n");
  const answers = lines.map((line) => JSON.parse(line));
  const judged = answers.filter(({ errors }) => !errors.some(({ reason }) => reason === "NotFound"));
  for (const { stored, ...answer } of judged) {
    assert.deepEqual(Object.values(manifestDifferences(api, answer)).filter(Boolean), [], answer.name);
  }
  assert.ok(judged.length > 100);
});

test("a definition gives a model for each served version", () => {
  assert.deepEqual(crds.problems, []);
  assert.deepEqual(crds.models, [Queue]);
  assert.deepEqual([Queue.name, Queue.apiVersion, Queue.checks], ["Queue", "example.com/v1", "rules"]);
  assert.equal(crds.kind("example.com/v0", "Queue"), undefined);
});

test("its model fills in defaults, and holds a value to the schema and the rules", () => {
  assert.deepEqual(Queue.create({ metadata: { name: "orders" }, spec: {} }), queue({ min: 1, max: 3 }));
  assert.deepEqual(Queue.dryRun(queue({ min: null, topic: null })).value, queue({ min: 1, max: 3 }));
  assert.deepEqual(places(Queue.validate(queue({ topic: "A" }))), ["error /spec/topic"]);
  assert.match(Queue.validate(queue({ min: 4 })).problems[0].message, /min is above max/);
  assert.deepEqual(Queue.patch(queue({ min: 1 }), queue({ min: 2 })), { spec: { min: 2 } });
});

test("an update is held to oldSelf, and not to faults that it leaves alone", () => {
  assert.deepEqual(places(Queue.validateUpdate(queue({ mode: "fast" }), queue({ mode: "safe" }))), [
    "error /spec/mode",
  ]);
  const old = { topic: "A", mode: "old" };
  assert.deepEqual(places(Queue.validateUpdate(queue(old), queue({ ...old, max: 4 }))).sort(), [
    "warning /spec/mode",
    "warning /spec/topic",
  ]);
  assert.deepEqual(places(Queue.validateUpdate(queue(old), queue({ topic: "B" }))), ["error /spec/topic"]);
});

test("a rule that reads an unknown is listed with the reason", () => {
  const { valid, unchecked } = Queue.validate(queue({ min: api.unknown() }));
  assert.ok(valid && unchecked.some(({ pointer, reason }) => pointer === "/spec" && reason), JSON.stringify(unchecked));
});

test("completion, hover and the form have the definition's words", () => {
  const typing = "apiVersion: example.com/v1\nkind: Queue\nspec:\n  min: 1\n  mode: ";
  for (const file of [openFile(typing, { crds: [crds] }), openFile(`${QUEUE}---\n${typing}`)]) {
    const [whole] = [file.check().documents > 1 ? `${QUEUE}---\n${typing}` : typing];
    assert.deepEqual(
      file.complete(whole.length).map(({ label }) => label),
      ["fast", "safe"],
    );
    assert.equal(file.hover(whole.lastIndexOf("min:")).help, "The fewest consumers.");
  }
  assert.match(JSON.stringify(Queue.describe()), /The fewest consumers/);
  assert.equal(Queue.jsonSchema().type, "object");
});

test("extract uses the definitions that it is given, and those of the text, wherever they stand", () => {
  const faulty = text({ topic: "A" });
  for (const { found } of [extract(faulty, { crds: [crds] }), extract(`${faulty}\n---\n${QUEUE}`)]) {
    assert.deepEqual([found[0].model, found[0].checks, ...places(found[0])], ["Queue", "rules", "error /spec/topic"]);
  }
  assert.match(extract(faulty).skipped[0].reason, /CustomResourceDefinition.*--crd/);
});

test("a version that is not served and a slip in the kind are errors, and another kind is only listed", () => {
  const read = (changes) => extract(text({}, changes), { crds: [crds] });
  assert.deepEqual(places(read({ apiVersion: "example.com/v0" })), ["error /apiVersion"]);
  assert.deepEqual(places(read({ kind: "Queu" })), ["error /kind"]);
  assert.equal(
    read({ kind: "Broker" }).problems.some(({ severity }) => severity === "error"),
    false,
  );
  assert.equal(read({ kind: "Broker" }).skipped.length, 1);
});

test("a faulty definition gets a problem at its line, and the others still load", () => {
  const faulty = {
    Loose: "{ maxLength: 3 }",
    Odd: '{ type: string, pattern: "(?=a)" }',
    Cut: '{ type: string, x-kubernetes-validations: [{ rule: "self ==" }] }',
  };
  const all = [...Object.entries(faulty).map(([kind, schema]) => definition(kind, schema)), QUEUE].join("---\n");
  const { models, problems, kind } = loadCrds(all);
  assert.deepEqual(
    models.map(({ name }) => name),
    ["Odd", "Cut", "Queue"],
  );
  assert.deepEqual(
    problems.map(({ code, range }) => [code, all.split("\n")[range.start.line - 1].trim()]),
    Object.values(faulty).map((schema) => ["crd/definition", `spec: ${schema}`]),
  );
  for (const name of ["Odd", "Cut"]) {
    const { valid, unchecked } = kind("example.com/v1", name).validate({ metadata: { name: "a" }, spec: "a" });
    assert.ok(valid && unchecked[0].reason, name);
  }
});

test("a list of definitions loads, and a set works after it is disposed of", () => {
  const { value } = extract(QUEUE).found[0];
  const listed = loadCrds(JSON.stringify({ apiVersion: "v1", kind: "List", items: [value] }));
  listed.dispose();
  assert.equal(listed.models[0].validate(queue({})).valid, true);
});

test("bad input is a problem, and nothing throws", () => {
  for (const source of ["a: [", new Uint8Array([0xff, 0x00, 0xfe]), 12, undefined]) {
    const { models, problems } = loadCrds(source);
    assert.ok(models.length === 0 && problems.some(({ severity }) => severity === "error"), String(source));
  }
  assert.equal(extract("{}", { crds: [QUEUE] }).problems[0].code, "input/argument");
});

test("a custom resource becomes Pulumi's CustomResource, as it was written", () => {
  const fields = `{ type: object, x-kubernetes-preserve-unknown-fields: true,
    properties: { size: { type: integer, default: 3 }, note: { type: string, nullable: true } } }`;
  const [Open] = loadCrds(definition("Open", fields.replace("\n", ""))).models;
  const given = { metadata: { name: "a" }, spec: { note: null, more: { of: [1] } } };
  assert.deepEqual(Open.toArgs(given), { apiVersion: "example.com/v1", kind: "Open", ...given });
  assert.match(Open.emit(given, "typescript").code, /apiextensions\.CustomResource\("a", .*note: null/s);
  assert.match(Open.emit(given, "typescript", { patch: true }).code, /CustomResourcePatch\("a"/);
  for (const target of ["pulumi-yaml", "kotlin", "terraform"]) {
    assert.equal(Open.emit(given, target).problems[0].code, "export/no-resource", target);
  }
});
