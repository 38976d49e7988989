// Generated code. That the real tools take it is for the oracles to show.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  Allocation,
  InstanceGroupManager,
  InstanceScheduling,
  loadPackage,
  models,
  Node,
  NodeArgs,
  secret,
  unknown,
} from "plumbline-iac";
import { ALLOCATION, SECRET } from "./samples.js";

const TARGETS = { kotlin: "kt", typescript: "ts", python: "py", "pulumi-yaml": "yaml", terraform: "tf" };
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const bakery = loadPackage(read("../packages/fixtures/bakery.json"));
const Oven = bakery.model("bakery:kitchen/oven:Oven");
const group = { name: "web", baseInstanceName: "web", versions: [{ instanceTemplate: "web-v1" }] };

function assertRefused({ code, problems }, ...expected) {
  const errors = problems.filter(({ severity }) => severity === "error");
  assert.deepEqual([code, ...errors.map((error) => `${error.code} ${error.pointer}`.trim())], ["", ...expected]);
}

for (const [target, extension] of Object.entries(TARGETS)) {
  test(`${target} reads as in its fixture`, () => {
    const value = {
      ...group,
      zone: unknown(),
      versions: [...group.versions, { instanceTemplate: "web-v2", targetSizes: [{ fixed: 1 }] }],
      targetPools: ["a", "b"],
      allInstancesConfigs: [{ labels: { team: "core" }, metadata: { script: "echo $HOME\n", token: secret("x") } }],
    };
    assert.deepEqual(InstanceGroupManager.emit(value, target), {
      code: read(`fixtures/group.${extension}`),
      problems: [],
    });
  });

  test(`${target} shows no secret`, () => {
    for (const { model, value } of SECRET) {
      const everything = JSON.stringify(models[model].emit(value, target));
      assert.doesNotMatch(everything, /worker-1|web-v1|europe|spark|SPOT|8080|example\.com|HOME/);
    }
  });

  test(`${target} marks the placeholders around a part of a resource`, () => {
    assert.match(InstanceScheduling.emit({}, target).code, /(\/\/|#) TODO: add your own machine type/);
  });

  test(`${target} gives an invalid value its problems`, () => {
    assertRefused(InstanceScheduling.emit({ minNodeCpus: -1 }, target), "value/out-of-range /minNodeCpus");
    assert.equal(InstanceScheduling.emit(undefined, target).problems.length, 1);
  });
}

test("a name is only ever text", () => {
  const name = '1 "a"\n$b';
  assert.match(
    InstanceScheduling.emit({}, "typescript", { name }).code,
    /const _1ABInstance = .*\("1 \\"a\\"\\n\$b", /,
  );
  assert.match(InstanceScheduling.emit({}, "kotlin", { name }).code, /instance\("1 \\"a\\"\\n\\\$b"\)/);
  assert.match(InstanceScheduling.emit({}, "terraform", { name }).code, /"google_compute_instance" "_1__a___b" \{/);
});

test("two settings never share a key", () => {
  const metadata = { "a-b": unknown(), a_b: unknown(), ab: unknown(), 1: unknown(), 2: unknown() };
  const { code } = InstanceGroupManager.emit({ ...group, allInstancesConfigs: [{ metadata }] }, "terraform");
  assert.equal(new Set(code.match(/^variable "\w+"/gm)).size, 5);
});

test("a Node with a name can be a patch", () => {
  assert.match(Node.emit({ metadata: { name: "a" } }, "typescript", { patch: true }).code, /core\.v1\.NodePatch\("a"/);
  assertRefused(NodeArgs.emit({}, "kotlin", { patch: true }), "export/required /metadata/name");
  assertRefused(InstanceScheduling.emit({}, "kotlin", { patch: true }), "input/argument");
});

test("an allocation is an exact literal, or a problem", () => {
  const timed = { ...ALLOCATION, createTime: 1718000000123456789n };
  assert.match(Allocation.emit(timed, "typescript").code, /: Allocation = \{.*createTime: 1718000000123456789n,/s);
  assert.match(Allocation.emit(ALLOCATION, "kotlin").code, /= GetAllocationsAllocation\(\n +id = "3f9a/);
  assertRefused(Allocation.emit(timed, "kotlin"), "export/cannot-hold /createTime");
  assertRefused(Allocation.emit(ALLOCATION, "pulumi-yaml"), "export/no-resource");
});

test("what a target cannot hold is a problem", () => {
  const withKey = (key) => ({ ...group, allInstancesConfigs: [{ metadata: { [key]: "a" } }] });
  const emit = InstanceGroupManager.emit;
  assertRefused(Node.emit({ metadata: { name: "a" } }, "terraform"), "export/no-resource");
  assertRefused(emit({ ...group, targetSize: 2n ** 53n + 1n }, "typescript"), "export/cannot-hold /targetSize");
  assertRefused(emit({ ...group, namedPorts: unknown() }, "kotlin"), "export/cannot-hold /namedPorts");
  assertRefused(emit(withKey("fn::join"), "pulumi-yaml"), "export/cannot-hold /allInstancesConfigs/0/metadata");
  assertRefused(emit(unknown(), "typescript"), "export/cannot-hold");
  assertRefused(emit(group, "cobol"), "input/argument");
  assert.equal(emit(withKey("__proto__"), "typescript").problems[0].code, "export/check-by-hand");
  assert.equal(emit(withKey("e\u0301"), "terraform").problems[0].code, "export/check-by-hand");
  assert.equal(emit({ ...group, deletionPolicy: "ABANDON" }, "kotlin").problems[0].code, "export/check-by-hand");
});

test("only a beta field asks for Terraform's beta provider", () => {
  const provider = (fields) =>
    InstanceGroupManager.emit({ ...group, ...fields }, "terraform").code.includes("google-beta");
  assert.equal(provider({ instanceLifecyclePolicies: [{}] }), false);
  assert.equal(provider({ instanceLifecyclePolicies: [{ onFailedHealthCheck: "REPAIR" }] }), true);
});

test("a loaded resource is written from its schema", () => {
  const oven = {
    name: "big",
    doorCode: "4711",
    size: 3,
    temperature: 200,
    notes: { a: [1, null] },
    manual: { "fn::fileAsset": "manual.pdf" },
  };
  assert.equal(Oven.emit(oven, "typescript").code, read("fixtures/oven.ts"));
  assert.equal(Oven.emit(oven, "pulumi-yaml").code, read("fixtures/oven.yaml"));
  assert.equal(Oven.emit(oven, "python").code, read("fixtures/oven.py"));
  assert.equal(Oven.emit(oven, "kotlin").code, read("fixtures/oven.kt"));
  assertRefused(Oven.emit(oven, "terraform"), "export/no-resource");
});

test("a loaded function is called", () => {
  const { emit } = bakery.model("bakery:index:listLoaves");
  assert.match(emit({}, "typescript").code, /= bakery\.listLoaves\(\{\}\);/);
  assert.match(emit({}, "python").code, /= bakery\.list_loaves\(\n\)/);
  assert.match(emit({}, "kotlin").code, /= BakeryFunctions\.listLoaves \{/);
  assert.match(emit({}, "pulumi-yaml").code, /fn::invoke:\n +function: bakery:index:listLoaves\n +arguments: \{\}/);
});
