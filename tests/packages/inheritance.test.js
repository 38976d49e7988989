import assert from "node:assert/strict";
import { test } from "node:test";
import { Allocation, InstanceScheduling } from "../../pkg/index.js";
import { faults, load } from "./support.js";

const text = { type: "string" };
const reference = (name) => ({ $ref: `#/types/kubernetes:meta%2Fv1:${name}` });
const metadata = reference("ObjectMeta");

const kubernetes = load({
  name: "kubernetes",
  resources: {
    "kubernetes:apps/v1:Deployment": { inputProperties: { metadata } },
    "kubernetes:core/v1:Node": { inputProperties: { metadata } },
  },
  types: {
    "kubernetes:meta/v1:ObjectMeta": {
      properties: {
        annotations: { type: "object" },
        finalizers: { type: "array", items: text },
        labels: { type: "object" },
        name: text,
        namespace: text,
        ownerReferences: { type: "array", items: reference("OwnerReference") },
      },
    },
    "kubernetes:meta/v1:OwnerReference": { properties: { kind: text, apiVersion: text } },
  },
});

const judge = (token, metadata) =>
  kubernetes
    .model(token)
    .validate({ metadata })
    .problems.map(({ pointer }) => pointer);

test("every kind's metadata gets the rules for metadata", () => {
  const metadata = {
    labels: { "a b": "c", d: "e f" },
    annotations: { "/": "" },
    finalizers: ["orphan", "foregroundDeletion", "a/b/c"],
    ownerReferences: [{ kind: "Event", apiVersion: "v1" }],
  };
  const places = ["labels/a b", "labels/d", "annotations/~1", "finalizers/1", "finalizers/2", "ownerReferences/0/kind"];
  assert.deepEqual(
    judge("kubernetes:apps/v1:Deployment", metadata),
    places.map((place) => `/metadata/${place}`),
  );
});

test("the rules for a Node stay with a Node", () => {
  const metadata = { name: "system:reader", namespace: "web" };
  assert.deepEqual(judge("kubernetes:apps/v1:Deployment", metadata), []);
  assert.deepEqual(judge("kubernetes:core/v1:Node", metadata), ["/metadata/name", "/metadata/namespace"]);
});

/** The model as a provider publishes it: no choices or ranges, and fields in alphabetical order. */
function published(model) {
  const { shapes } = model.describe();
  const typeOf = ({ kind, item, shape }) => {
    if (kind === "list") return { type: "array", items: typeOf(item) };
    return kind === "object" ? { $ref: `#/types/${shapes[shape].token}` } : { type: kind === "enum" ? "string" : kind };
  };
  const types = shapes.map(({ token, fields }) => {
    const sorted = fields.toSorted((left, right) => left.name.localeCompare(right.name));
    const properties = Object.fromEntries(sorted.map(({ name, type }) => [name, typeOf(type)]));
    return [token, { properties, required: token === shapes[0].token ? model.jsonSchema().required : [] }];
  });
  return load({ name: shapes[0].token.split(":")[0], types: Object.fromEntries(types) }).model(shapes[0].token);
}

test("a loaded lookup result has the built-in one's choices, defaults and rules", () => {
  const spot = { provisioningModel: "SPOT" };
  assert.deepEqual(published(InstanceScheduling).create(spot), InstanceScheduling.create(spot));
  for (const [model, value] of [
    [InstanceScheduling, { ...spot, automaticRestart: true }],
    [Allocation, { id: "x", clientStatus: "runing", createIndex: 9, modifyIndex: 1 }],
  ]) {
    const expected = faults(model.validate(value, { defaults: true }));
    assert.notDeepEqual(expected, []);
    assert.deepEqual(faults(published(model).validate(value, { defaults: true })), expected);
  }
});

test("a field that has changed its kind inherits nothing", () => {
  const types = { "kubernetes:meta/v1:ObjectMeta": { properties: { creationTimestamp: { type: "integer" } } } };
  const model = load({ name: "kubernetes", types }).model("kubernetes:meta/v1:ObjectMeta");
  assert.deepEqual(faults(model.validate({ creationTimestamp: 1 })), []);
});
