// The recorded cases, through the built package: as text, and as values on both ways into the wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { models, Node } from "plumbline-iac";
import { storedDifference, verdictDifference } from "../support/agreement.js";
import { inputText, recorded } from "./recorded.js";

/** Fails with every case of the file for which `judge` gives a difference. */
function assertAgreement(file, judge) {
  const cases = recorded(file);
  const differences = cases.flatMap((one) => {
    const difference = judge(one);
    return difference ? [`${one.name}: ${difference}`] : [];
  });
  assert.ok(cases.length > 0);
  assert.deepEqual(differences, []);
}

/** These cases turn on a number's spelling, which only text has. */
const needsText = ({ name }) => name.startsWith("exact-number/");

test("creating a Node gets the server's answer", () => {
  assertAgreement(
    "node-create",
    (one) =>
      verdictDifference(Node.check(inputText(one)), one) ??
      (needsText(one) ? undefined : verdictDifference(Node.validate(one.input), one)) ??
      storedDifference(Node.dryRun(one.input), one),
  );
});

test("updating a Node gets the server's answer", () => {
  assertAgreement("node-update", (one) => verdictDifference(Node.validateUpdate(one.before, one.after), one));
});

test("YAML is read as kubectl reads it", () => {
  assertAgreement(
    "yaml-scalars",
    (one) =>
      verdictDifference(Node.check(one.text), one) ?? storedDifference(Node.dryRun(Node.parse(one.text).value), one),
  );
});

test("a quantity takes the server's spelling", () => {
  for (const { input, canonical } of recorded("quantities")) {
    const { value } = Node.dryRun({ metadata: { name: "n1" }, status: { capacity: { memory: input } } });
    assert.equal(value?.status.capacity.memory ?? null, canonical, input);
  }
});

test("agreement fails on an error too many, too few or of the wrong stage", () => {
  const report = (value) => Node.validate({ metadata: { name: "Bad_Name", ...value } });
  const refusal = (stage, ...pointers) => ({
    accepted: false,
    stage,
    errors: pointers.map((pointer) => ({ pointer })),
  });
  const badName = refusal("validate", "/metadata/name");
  assert.equal(verdictDifference(report({}), badName), undefined);
  assert.match(verdictDifference(report({ labels: { "a b": "c" } }), badName), /does not give format\/key/);
  assert.match(verdictDifference(report({}), refusal("validate", "/metadata/name", "/spec")), /no validate error/);
  assert.match(verdictDifference(report({ name: 7 }), badName), /decodes the request/);
  assert.match(verdictDifference(report({}), refusal("decode", "/metadata/name")), /no decode error/);
  assert.match(
    verdictDifference(report({ generateName: "A-b" }), { ...badName, input: { metadata: { generateName: "A-b" } } }),
    /does not give kubernetes\/generate-name/,
  );

  const undecodable = refusal("decode", "/metadata/uid");
  assert.equal(verdictDifference(report({ uid: 7 }), undecodable), undefined);
  assert.match(verdictDifference(report({ uid: 7, colour: "red" }), undecodable), /does not give value\/unknown-field/);
});

/** An instance of a class is no plain data, so the crate walks it property by property. */
const walked = (value) => (value?.constructor === Object ? Object.assign(new (class {})(), value) : value);

// tests/cloud compares the cloud cases' problems with their labels.
test("a case has the same problems as text, as plain data and as an object that must be walked", () => {
  // Only a JavaScript number can have been rounded.
  const isShared = ({ code }) => code !== "value/maybe-rounded";
  const places = ({ problems }) =>
    problems
      .filter(isShared)
      .map(({ code, pointer }) => `${code} ${pointer}`)
      .sort();
  for (const one of [...recorded("node-create"), ...recorded("cloud")].filter((one) => !needsText(one))) {
    const model = models[one.type ?? "Node"];
    const fromValue = model.validate(one.input);
    assert.equal(fromValue.valid, one.accepted, one.name);
    assert.deepEqual(model.validate(walked(one.input)), fromValue, one.name);
    assert.deepEqual(places(model.check(inputText(one))), places(fromValue), one.name);
  }
});
