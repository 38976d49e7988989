// How every call reads its options.

import assert from "node:assert/strict";
import { test } from "node:test";
import { extract, InstanceScheduling, Node } from "plumbline-iac";

const NODE = { metadata: { name: "n1" } };
const TEXT = "preemptible: true\n";
const validWith = (options) => InstanceScheduling.check(TEXT, options).valid;

test("an option is read from an object, its prototype or a getter, beside unknown ones", () => {
  const getter = Object.defineProperty({}, "defaults", { get: () => true });
  for (const options of [{ defaults: true, colour: 7 }, Object.create({ defaults: true }), getter]) {
    assert.equal(validWith(options), true);
  }
});

test("what is no object, a null member and a getter that throws all count as absent", () => {
  const throwing = new Proxy({}, { get: () => assert.fail("from the getter") });
  const without = InstanceScheduling.check(TEXT);
  assert.equal(without.valid, false);
  for (const options of [null, 3, "defaults", true, [], { defaults: null, onProgress: null }, throwing]) {
    assert.deepEqual(InstanceScheduling.check(TEXT, options), without);
  }
});

test("an option of the wrong type is named, and its value is not shown", () => {
  const cases = [
    [Node.check("", { defaults: "hunter2" }), "defaults must be true or false"],
    [Node.validate(NODE, { defaults: 1 }), "defaults must be true or false"],
    [Node.check("", { onProgress: "expected hunter2" }), "onProgress must be a function"],
    [extract("", { values: {} }), "values must be true or false"],
    [Node.emit(NODE, "typescript", { name: 7 }), "name must be a string"],
    ...[-1, 0.5, 2 ** 32, "0", 1n].map((document) => [
      Node.inspect("", { document }),
      "document must be a whole number from 0",
    ]),
  ];
  for (const [{ problems }, requirement] of cases) {
    assert.deepEqual(
      problems.map(({ code, message }) => [code, message]),
      [["input/argument", `the option ${requirement}`]],
    );
  }
});
