// Generated TypeScript, compiled against the real SDKs and run under Pulumi's mocks.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Allocation, models, Node, secret, unknown } from "../../../pkg/index.js";
import {
  ALLOCATION,
  emitted,
  FULL,
  generated,
  KNOWN,
  ownPart,
  SECRET,
  settingsOf,
  UNKNOWN,
} from "../../export/samples.js";
import { scratch } from "../../support/scratch.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const plain = emitted([...KNOWN, ...generated(1, 100)], "typescript", "plain");
const secrets = emitted(SECRET, "typescript", "secret");
const unknowns = emitted(UNKNOWN, "typescript", "unknown");
const others = [
  Node.emit(FULL[3].value, "typescript", { patch: true }).code,
  Allocation.emit({ ...ALLOCATION, createTime: 1718000000123456789n, jobType: unknown() }, "typescript").code,
  Allocation.emit(secret(ALLOCATION), "typescript").code,
  `import * as alicloud from "@pulumi/alicloud";
   import * as gcp from "@pulumi/gcp";
   import * as kubernetes from "@pulumi/kubernetes";
   import { AckConfig, InstanceGroupManager, InstanceScheduling, Node } from "plumbline-iac";
   export const ack: alicloud.types.input.emrv2.ClusterNodeGroupAckConfig = AckConfig.toArgs({});
   export const group: gcp.compute.InstanceGroupManagerArgs = InstanceGroupManager.toArgs({});
   export const scheduling: gcp.types.input.compute.InstanceScheduling = InstanceScheduling.toArgs({});
   export const node: kubernetes.core.v1.NodeArgs = Node.toArgs({});`,
].map((code, index) => ({ name: `other${index}`, code }));

const compilerOptions = {
  strict: true,
  target: "es2022",
  module: "node16",
  skipLibCheck: true,
  paths: { "plumbline-iac": [here("../../../pkg/index.d.cts")] },
};
const { folder, run } = scratch([
  ["tsconfig.json", JSON.stringify({ compilerOptions })],
  ...[...plain, ...secrets, ...unknowns, ...others].map(({ name, code }) => [`${name}.ts`, code]),
]);
symlinkSync(here("node_modules"), join(folder, "node_modules"), "junction");

function inputsUnderMocks(programs, config) {
  writeFileSync(join(folder, "run.json"), JSON.stringify({ programs: programs.map(({ name }) => name), config }));
  // The mocks hand over a secret in its wrapper.
  const reveal = (_, value) => (value?.["4dabf18193072939515e22adb298388d"] ? value.value : value);
  return JSON.parse(run(process.execPath, here("under-mocks.cjs")), reveal);
}

/** Pulumi's own serialiser loses the key `__proto__`, however the program spells it. */
const asPulumiSends = (args) =>
  JSON.parse(JSON.stringify(args, (key, value) => (key === "__proto__" ? undefined : value)));

test("tsc --strict takes every program, and the result of toArgs as the SDK's own arguments", (context) => {
  assert.deepEqual(
    [plain.length, secrets.length, unknowns.length],
    [KNOWN.length + 100, SECRET.length, UNKNOWN.length],
  );
  assert.ok(others.every(({ code }) => code));
  run(process.execPath, "--max-old-space-size=4096", here("node_modules/typescript/bin/tsc"));
  context.diagnostic(`${plain.length + secrets.length + unknowns.length + others.length} files`);
});

test("each resource gets the values of toArgs", (context) => {
  const inputs = inputsUnderMocks(plain, {});
  for (const { name, model, value, code } of plain) {
    assert.deepEqual(ownPart(model, inputs[name]), asPulumiSends(models[model].toArgs(value)), code);
  }
  context.diagnostic(`${plain.length} programs`);
});

test("a secret reaches its place through configuration", () => {
  const expected = secrets.map(({ model, value }) => models[model].toArgs(value).value);
  const config = secrets.flatMap(({ code }, index) => {
    const settings = settingsOf(expected[index]);
    return [...code.matchAll(/config\.requireSecret\w*\("(\w+)"\)/g)].map(([, key], at) => [
      `project:${key}`,
      settings[at],
    ]);
  });
  const inputs = inputsUnderMocks(secrets, Object.fromEntries(config));
  for (const [index, { name, model }] of secrets.entries()) {
    assert.deepEqual(ownPart(model, inputs[name]), asPulumiSends(expected[index]));
  }
});
