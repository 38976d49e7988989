// From the shape that a lookup returns to the shape that a resource takes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AckConfig, InstanceGroupManager, InstanceScheduling, Node, secret, unknown } from "plumbline-iac";

const group = (fields) =>
  InstanceGroupManager.toArgs({ baseInstanceName: "web", versions: [{ instanceTemplate: "v1" }], ...fields });
const policy = { type: "PROACTIVE", minimalAction: "REPLACE" };
const output = () => ({ __pulumiOutput: true, apply() {} });

function refusal(act) {
  try {
    act();
  } catch (error) {
    return error.problems.filter(({ severity }) => severity === "error").map(({ code, pointer }) => [code, pointer]);
  }
}

test("single lists become objects, zero values go, and automaticRestart: false stays", () => {
  const vm = InstanceScheduling.create({ provisioningModel: "SPOT", maxRunDurations: [{ seconds: 60 }] });
  assert.deepEqual(InstanceScheduling.toArgs(vm), {
    provisioningModel: "SPOT",
    preemptible: true,
    automaticRestart: false,
    onHostMaintenance: "TERMINATE",
    instanceTerminationAction: "STOP",
    maxRunDuration: { seconds: 60 },
  });
});

test("pairs that the API returns but refuses are mended", () => {
  assert.equal(InstanceScheduling.toArgs({ provisioningModel: "SPOT", preemptible: false }).preemptible, true);
  assert.ok(!("provisioningModel" in InstanceScheduling.toArgs({ provisioningModel: "STANDARD", preemptible: true })));
  const unspecified = { instanceTerminationAction: "INSTANCE_TERMINATION_ACTION_UNSPECIFIED" };
  assert.ok(!("instanceTerminationAction" in InstanceScheduling.toArgs(unspecified)));
});

test("what the server writes is left out", () => {
  const written = { id: "web", fingerprint: "a", selfLink: "web", statuses: [{}], instanceGroupManagerId: 7n };
  assert.deepEqual(group({ ...written, allInstancesConfigs: [{}] }), group({}));
  const node = { metadata: { name: "a", uid: "1", labels: { b: null } }, status: { phase: "Running" } };
  assert.deepEqual(Node.toArgs(node), { apiVersion: "v1", kind: "Node", metadata: { name: "a", labels: { b: "" } } });
});

test("one of fixed and percent is written, and the zeros that matter stay", () => {
  const { updatePolicy, autoHealingPolicies } = group({
    updatePolicies: [{ ...policy, maxSurgeFixed: 0, maxUnavailablePercent: 20 }],
    autoHealingPolicies: [{ healthCheck: "h" }],
  });
  const limits = { maxSurgeFixed: 0, maxUnavailablePercent: 20 };
  assert.deepEqual(updatePolicy, { ...policy, replacementMethod: "SUBSTITUTE", ...limits });
  assert.deepEqual(autoHealingPolicies, { healthCheck: "h", initialDelaySec: 0 });
});

test("one version takes the rest, and a canary of 0 keeps its size", () => {
  const sizes = (...given) =>
    group({ versions: given.map((targetSizes) => ({ instanceTemplate: "v", targetSizes })) }).versions.map(
      ({ targetSize }) => targetSize,
    );
  assert.deepEqual(sizes([{}]), [undefined]);
  assert.deepEqual(sizes([{ fixed: 0 }], []), [{ fixed: 0 }, undefined]);
  assert.deepEqual(sizes([], [{ fixed: 1, percent: 10 }]), [undefined, { percent: 10 }]);
});

test("secrets, unknowns and Outputs keep their place", () => {
  const args = InstanceScheduling.toArgs({ provisioningModel: unknown(), maxRunDurations: secret([{ seconds: 60 }]) });
  assert.deepEqual(args, { provisioningModel: unknown(), maxRunDuration: secret({ seconds: 60 }) });
  const limitCpu = output();
  assert.equal(AckConfig.toArgs({ ackInstanceId: "c", namespace: "a", limitCpu, limitMemory: 1 }).requestCpu, limitCpu);
});

test("what the resource cannot take is refused", () => {
  assert.deepEqual(
    refusal(() => group({ targetSize: -1 })),
    [["value/out-of-range", "/targetSize"]],
  );
  assert.deepEqual(
    refusal(() => group({ updatePolicies: [{ type: "PROACTIVE" }] })),
    [["export/required", "/updatePolicies/0/minimalAction"]],
  );
  assert.deepEqual(
    refusal(() => group({ versions: output(), updatePolicies: output(), namedPorts: output() })),
    [
      ["export/cannot-hold", "/versions"],
      ["export/cannot-hold", "/updatePolicies"],
    ],
  );
});
