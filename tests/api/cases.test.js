// The recorded cases, through the built package: as text, and as values on both ways into the wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { models, Node } from "plumbline-iac";
import { inputText, recorded } from "./recorded.js";

/** The server fills these two from each other, so either one names a fault in them. */
const unified = (pointer) => pointer.replace(/^\/spec\/podCIDR(s(\/\d+)?)?$/, "/spec/podCIDRs");

/** Each of `faults` lists the pointers at or under which an error may report it. */
function assertVerdict(report, { name, accepted }, faults) {
  const errors = report.problems.filter(({ severity }) => severity === "error");
  assert.equal(report.valid, accepted, `${name}: ${errors[0]?.message ?? "accepted"}`);
  const places = errors.flatMap((error) => [error, ...(error.related ?? [])]).map((at) => `${unified(at.pointer)}/`);
  for (const fault of faults) {
    const located = fault.some((pointer) => places.some((place) => place.startsWith(`${unified(pointer)}/`)));
    assert.ok(located, `${name}: no error at ${fault}`);
  }
}

/** An instance of a class is no plain data, so the crate walks it property by property. */
const walked = (value) => (value?.constructor === Object ? Object.assign(new (class {})(), value) : value);

function assertEveryWay(model, one, faults) {
  const fromText = model.check(inputText(one));
  assertVerdict(fromText, one, faults);
  if (one.accepted && one.warns) assert.notDeepEqual(fromText.problems, [], `${one.name}: no warning`);
  if (one.name.startsWith("exact-number/")) return;
  const fromValue = model.validate(one.input);
  assertVerdict(fromValue, one, faults);
  assert.deepEqual(model.validate(walked(one.input)), fromValue, one.name);
}

const serverFaults = ({ errors }) => errors.map(({ pointer }) => [pointer]);

test("creating a Node gets the server's verdict", () => {
  for (const one of recorded("node-create")) assertEveryWay(Node, one, serverFaults(one));
});

test("dryRun gives the Node that the server stored", () => {
  for (const one of recorded("node-create").filter(({ accepted, input }) => accepted && input.metadata.name)) {
    assert.deepEqual(Node.dryRun(one.input).value, one.stored, one.name);
  }
});

test("updating a Node gets the server's verdict", () => {
  for (const one of recorded("node-update")) {
    assertVerdict(Node.validateUpdate(one.before, one.after), one, serverFaults(one));
  }
});

test("a quantity takes the server's spelling", () => {
  for (const { input, canonical } of recorded("quantities")) {
    const { value } = Node.dryRun({ metadata: { name: "n1" }, status: { capacity: { memory: input } } });
    assert.equal(value?.status.capacity.memory ?? null, canonical, input);
  }
});

test("YAML scalars are read as kubectl reads them", () => {
  for (const one of recorded("yaml-scalars")) assertVerdict(Node.check(one.text), one, []);
});

test("cloud values get their labelled verdict", () => {
  for (const one of recorded("cloud")) assertEveryWay(models[one.type], one, one.errorPointers);
});
