// Generated Python, held to the real SDKs by mypy and run under Pulumi's mocks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Allocation, emitAll, loadCrds, models, Node, Secret, secret, unknown } from "../../../pkg/kubernetes.js";
import * as samples from "../../export/samples.js";
import { resources } from "../pulumi/objects.js";
import { project, reveal } from "./python.js";

const { ALLOCATION, AWKWARD, emitted, FULL, generated, KNOWN, ownPart, SECRET, settingsOf, UNKNOWN } = samples;
const asData = (args) => JSON.parse(JSON.stringify(args), reveal);

const [Widget] = loadCrds(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } } }
`).models;
const widget = {
  apiVersion: "example.com/v1",
  kind: "Widget",
  metadata: { name: "widget", ownerReferences: [{ apiVersion: "v1", kind: "Pod", name: "a", uid: "1" }] },
  spec: { camelCase: AWKWARD, snake_case: { api_version: true, ratio: 0.5 } },
};
const login = { metadata: { name: "login" }, stringData: { password: "hunter2" } };
const oddNames = AWKWARD.map((name, index) => ({ model: Node, value: {}, name: `${name}${index}` }));

const plain = emitted([...KNOWN, ...generated(1, 100)], "python", "plain");
const secrets = emitted(SECRET, "python", "secret");
const unknowns = emitted(UNKNOWN, "python", "unknown");
const others = Object.entries({
  patch: Node.emit(FULL[3].value, "python", { patch: true }),
  allocation: Allocation.emit({ ...ALLOCATION, createTime: 1718000000123456789n }, "python"),
  unknown_allocation: Allocation.emit({ ...ALLOCATION, jobType: unknown() }, "python"),
  secret_allocation: Allocation.emit(secret(ALLOCATION), "python"),
  kinds: emitAll(resources, "python"),
  login: Secret.emit(login, "python"),
  widget: Widget.emit(widget, "python"),
  odd_names: emitAll(
    oddNames.map((node) => ({ ...node, value: { metadata: { name: "a" } } })),
    "python",
  ),
}).map(([name, { code }]) => ({ name, code }));
const { mypy, inputsUnderMocks } = project([...plain, ...secrets, ...unknowns, ...others]);
const named = (...names) => others.filter(({ name }) => names.includes(name));

test("mypy --strict takes every program", (context) => {
  assert.deepEqual(
    [plain.length, secrets.length, unknowns.length],
    [KNOWN.length + 100, SECRET.length, UNKNOWN.length],
  );
  assert.ok(others.every(({ code }) => code));
  context.diagnostic(mypy().trim());
});

test("mypy refuses a field that the SDK lacks, so its silence counts", () => {
  const code = plain[0].code.replace('"provisioning_model"', '"provisioningModel"');
  assert.throws(project([{ name: "wrong", code }]).mypy, /wrong\.py:\d+: error/);
});

test("each resource gets the values of toArgs", (context) => {
  const inputs = inputsUnderMocks(plain);
  for (const { name, model, value, code } of plain) {
    assert.deepEqual(ownPart(model, inputs[name]), asData(models[model].toArgs(value)), code);
  }
  context.diagnostic(`${plain.length} programs`);
});

test("so does each Kubernetes object, and a resource of any name", (context) => {
  const programs = named("kinds", "login", "widget", "odd_names", "allocation");
  const inputs = inputsUnderMocks(programs, { "project:loginPassword": "from the stack" });
  assert.deepEqual(inputs.login.stringData, { password: "from the stack" });
  assert.deepEqual(inputs.widget, widget);
  assert.ok(oddNames.every(({ name }) => name in inputs));
  for (const { name, model, value } of resources.filter(({ patch }) => !patch)) {
    const expected = { ...asData(model.toArgs(value)), apiVersion: model.apiVersion, kind: model.kind };
    assert.deepEqual(inputs[name], expected, name);
  }
  context.diagnostic(`${resources.length} resources`);
});

test("a secret reaches its place through configuration", () => {
  const expected = secrets.map(({ model, value }) => models[model].toArgs(value).value);
  const config = secrets.flatMap(({ code }, index) => {
    const settings = settingsOf(expected[index]);
    const keys = [...code.matchAll(/config\.require_secret\w*\("(\w+)"\)/g)];
    return keys.map(([, key], at) => [`project:${key}`, settings[at]]);
  });
  const inputs = inputsUnderMocks(secrets, Object.fromEntries(config));
  for (const [index, { name, model }] of secrets.entries()) {
    assert.deepEqual(ownPart(model, inputs[name]), asData(expected[index]));
  }
});
