// What the JavaScript side adds to the crate: names, errors and Standard Schema.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "plumbline-iac";

const { Node, models, ValidationError } = api;

test("each model is exported by its name and by Pulumi's", () => {
  for (const [name, model] of Object.entries(models)) {
    assert.equal({ ...api }[name], model);
    assert.equal(model.name, name);
    assert.equal(model.describe().name, name);
    assert.equal("toArgs" in model, name !== "Allocation");
  }
  assert.equal(api.ClusterNodeGroupAckConfig, models.AckConfig);
  assert.equal(api.GetInstanceScheduling, models.InstanceScheduling);
  assert.equal(api.GetInstanceGroupManagerResult, models.InstanceGroupManager);
  assert.equal(api.GetAllocationsAllocation, models.Allocation);
});

test("create throws a ValidationError with every fault", () => {
  const init = { metadata: { name: "Bad_Name" }, spec: { podCIDR: "10.0.0.0/33" } };
  assert.throws(
    () => Node.create(init),
    (error) => {
      assert.ok(error instanceof ValidationError && error instanceof Error);
      assert.match(String(error), /^ValidationError: .*Bad_Name/);
      assert.deepEqual(error.problems, Node.validate(init, { defaults: true }).problems);
      return error.problems.length === 2;
    },
  );
});

test("a member works apart from its model", () => {
  const reports = ["metadata: {name: n1}", "metadata: {name: N1}"].map(Node.check);
  assert.deepEqual(
    reports.map(({ valid }) => valid),
    [true, false],
  );
});

test("check takes a file's bytes, in UTF-8 or UTF-16", () => {
  const text = "\ufeffmetadata:\n  name: Über\n";
  for (const encoding of ["utf8", "utf16le"])
    assert.deepEqual(Node.check(Buffer.from(text, encoding)), Node.check(text));
});

test("Standard Schema gives the value, or an issue for each error", () => {
  const { version, vendor, validate } = Node["~standard"];
  assert.deepEqual([version, vendor], [1, "plumbline"]);

  const warned = { metadata: { name: "n1", namespace: "dropped" } };
  assert.equal(Node.validate(warned).problems.length, 1);
  assert.deepEqual(validate(warned), { value: warned });

  const metadata = { name: "n1", labels: { 0: "a b", "example.com/a~1": "" } };
  const { issues } = validate({ metadata, spec: { taints: [{ key: "a", effect: "Never" }] } });
  assert.deepEqual(
    issues.map(({ path }) => path),
    [
      ["metadata", "labels", "0"],
      ["metadata", "labels", "example.com/a~1"],
      ["spec", "taints", 0, "effect"],
    ],
  );
  assert.match(issues[2].message, /Never/);
  assert.deepEqual(validate(undefined).issues[0].path, []);
});

test("Standard JSON Schema speaks two drafts and refuses the rest", () => {
  const { input, output } = Node["~standard"].jsonSchema;
  assert.deepEqual(input({ target: "draft-2020-12" }), Node.jsonSchema());
  assert.match(output({ target: "draft-07" }).$schema, /draft-07/);
  assert.throws(() => input({ target: "openapi-3.0" }), /openapi-3.0/);
});
