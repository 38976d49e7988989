// In wasm a long number is rounded by other code than in the Rust tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AckConfig, Node } from "plumbline-iac";

const isOutOfRange = (amount) =>
  AckConfig.check(`{"limitCpu": ${amount}}`).problems.some(({ code }) => code === "value/out-of-range");

test("kubectl's YAML rounds a long number to the nearest double", () => {
  const grace = (seconds) => `metadata:\n  name: a\n  deletionGracePeriodSeconds: ${seconds}\n`;
  assert.equal(Node.parse(grace("30.000000000000000000001")).value.metadata.deletionGracePeriodSeconds, 30);
  assert.equal(Node.check(grace("30.000000000000004")).valid, false);
});

test("a number is out of range from where it rounds to infinity", () => {
  assert.equal(isOutOfRange("1.7976931348623158e308"), false);
  assert.equal(isOutOfRange("1.7976931348623159e308"), true);
});
