// `part: true` gives a value's own block, exactly as the code for the whole resource has it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AckConfig, Allocation, emitAll, InstanceScheduling, models, unknown } from "plumbline-iac";
import { ALLOCATION, FULL } from "./samples.js";

const TARGETS = ["typescript", "python", "kotlin", "pulumi-yaml", "terraform"];
const lines = (code) => code.replace(/^ *(#.*\n)?/gm, "").trim();

test("a part is the block, with its key", () => {
  const first = (model, value) =>
    TARGETS.map((target) => model.emit(value, target, { part: true }).code.split("\n")[0]);
  assert.deepEqual(first(InstanceScheduling, {}), [
    "scheduling: {",
    "scheduling={",
    "scheduling {",
    "scheduling:",
    "scheduling {",
  ]);
  assert.deepEqual(first(AckConfig, FULL[2].value), [
    "ackConfig: {",
    '"ack_config": {',
    "ackConfig {",
    "ackConfig:",
    "ack_config {",
  ]);
});

for (const target of TARGETS) {
  test(`a ${target} part stands in the whole code, and has no placeholder or declaration`, () => {
    for (const { model, value } of FULL.filter(({ model }) => target !== "terraform" || model !== "Node")) {
      const [whole, part] = [false, true].map((part) => models[model].emit(value, target, { part }).code);
      assert.ok(part && lines(whole).includes(lines(part)), part);
      assert.doesNotMatch(part, /TODO|e2-medium|^import|^resource "/m);
    }
  });
}

test("a part says that it reads settings", () => {
  const { code, problems } = InstanceScheduling.emit({ minNodeCpus: unknown() }, "terraform", { part: true });
  assert.match(code, /var\.example_min_node_cpus/);
  assert.deepEqual(
    problems.map(({ code }) => code),
    ["export/check-by-hand"],
  );
});

test("a constant has no part, and parts do not mix with resources", () => {
  assert.equal(Allocation.emit(ALLOCATION, "python", { part: true }).problems[0].code, "export/no-resource");
  const mixed = [true, false].map((part) => ({ model: InstanceScheduling, value: {}, part }));
  const { code, problems } = emitAll(mixed, "typescript");
  assert.deepEqual([code, problems[0].code], ["", "input/argument"]);
});
