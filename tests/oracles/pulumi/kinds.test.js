// The code for every Kubernetes kind, compiled against the real SDK and run under Pulumi's mocks.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { emitAll, kind, kinds } from "../../../pkg/kubernetes.js";
import { scratch } from "../../support/scratch.js";
import { resources } from "./objects.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const compilerOptions = {
  strict: true,
  target: "es2022",
  module: "node16",
  skipLibCheck: true,
  paths: { "plumbline-iac/kubernetes": [here("../../../pkg/kubernetes.d.cts")] },
};
const exported = kinds.filter(({ name, checks }) => checks === "rules" && name !== "CustomResourceDefinition");
const classOf = ({ apiVersion, kind }) =>
  `kubernetes.${apiVersion.includes("/") ? apiVersion.replace(/(\..*)?\//, ".") : "core.v1"}.${kind}`;
const TYPED = `import * as kubernetes from "@pulumi/kubernetes";
  import * as pulumi from "@pulumi/pulumi";
  import * as plumbline from "plumbline-iac/kubernetes";
  ${exported.map((model) => `plumbline.${model.name}.toArgs({}) satisfies ${classOf(model)}Args;`).join("\n")}
  const containers = [{ name: "web", image: pulumi.output("nginx") }];
  plumbline.Pod.create({ metadata: { name: pulumi.output("web") }, spec: { containers } });
  // @ts-expect-error: an Output of the wrong type
  plumbline.Pod.create({ spec: { containers, hostNetwork: pulumi.output("yes") } });`;
const login = { metadata: { name: "login" }, stringData: { password: "hunter2" } };
const { folder, run } = scratch([
  ["tsconfig.json", JSON.stringify({ compilerOptions })],
  ["all.ts", emitAll(resources, "typescript").code],
  ["secret.ts", kind("v1", "Secret").emit(login, "typescript").code],
  ["typed.ts", TYPED],
]);
symlinkSync(here("node_modules"), join(folder, "node_modules"), "junction");

test("every kind is covered, but for those that Pulumi has no resource for", () => {
  const lacking = kinds.filter((model) => !resources.some((resource) => resource.model === model));
  const isSpared = ({ kind }) => /Review$|^(ComponentStatus|Node)$/.test(kind);
  assert.deepEqual(
    lacking.filter((model) => !isSpared(model)).map(({ name }) => name),
    [],
  );
});

test("tsc --strict takes the code, Outputs in create, and the result of toArgs as the SDK's own arguments", () => {
  run(process.execPath, "--max-old-space-size=4096", here("node_modules/typescript/bin/tsc"));
});

test("each resource gets the values of toArgs", (context) => {
  const config = { "project:loginPassword": "from the stack" };
  writeFileSync(join(folder, "run.json"), JSON.stringify({ programs: ["all", "secret"], config }));
  const reveal = (_, value) => (value?.["4dabf18193072939515e22adb298388d"] ? value.value : value);
  const inputs = JSON.parse(run(process.execPath, here("under-mocks.cjs")), reveal);
  assert.deepEqual(inputs.login.stringData, { password: "from the stack" });
  for (const { name, model, value } of resources.filter(({ patch }) => !patch)) {
    const expected = JSON.parse(JSON.stringify(model.toArgs(value)), reveal);
    assert.deepEqual(inputs[name], { ...expected, apiVersion: model.apiVersion, kind: model.kind }, name);
  }
  context.diagnostic(`${resources.length} resources`);
});
