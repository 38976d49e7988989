// A zero that was stated reaches the code, and one that was filled in does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { emitAll, extract, InstanceGroupManager } from "plumbline-iac";

const group = { name: "web", baseInstanceName: "web", versions: [{ instanceTemplate: "v1" }] };
const policy = { type: "PROACTIVE", minimalAction: "REPLACE" };
const codes = ({ problems }) => problems.map(({ code }) => code);
const emit = (more) => InstanceGroupManager.emit({ ...group, ...more }, "terraform");

test("a percentage of 0 stays 0, and counts towards two limits of 0", () => {
  const { code } = emit({ updatePolicies: [{ ...policy, maxUnavailablePercent: 0 }] });
  assert.match(code, /max_unavailable_(fixed|percent) += 0/);
  assert.match(code, /max_surge_fixed += 1/);
  const stuck = emit({ updatePolicies: [{ ...policy, maxUnavailablePercent: 0, maxSurgeFixed: 0 }] });
  assert.deepEqual([stuck.code, codes(stuck)], ["", ["gcp/stuck-update"]]);
});

test("a size of 0 is written where it was stated, also by way of a file", () => {
  for (const targetSize of [0, undefined]) {
    const direct = emit({ targetSize });
    const files = [direct.code, JSON.stringify({ ...group, targetSize })];
    for (const { code, problems } of [direct, ...files.map((text) => emitAll(extract(text).found, "terraform"))]) {
      assert.deepEqual([/target_size += 0/.test(code), problems], [targetSize === 0, []]);
    }
  }
});

test("the size of 0 in a lookup result is left out with a warning", () => {
  const emitted = InstanceGroupManager.emit(InstanceGroupManager.create(group), "terraform");
  assert.deepEqual([emitted.code.includes("target_size"), codes(emitted)], [false, ["export/check-by-hand"]]);
});

test("what the export needs, or would fill with a harmful zero, is reported by a check", () => {
  const value = { ...group, updatePolicies: [{ type: "PROACTIVE" }], autoHealingPolicies: [{ healthCheck: "up" }] };
  const { problems } = InstanceGroupManager.inspect(JSON.stringify(value), { defaults: true });
  assert.deepEqual(problems.map(({ pointer }) => pointer).sort(), [
    "/autoHealingPolicies/0/initialDelaySec",
    "/updatePolicies/0/minimalAction",
  ]);
});
