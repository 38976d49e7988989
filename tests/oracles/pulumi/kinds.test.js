// The code for every Kubernetes kind, compiled against the real SDK and run under Pulumi's mocks.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { emitAll, kind, kinds } from "../../../pkg/kubernetes.js";
import { buildTypes } from "../../../scripts/kinds/types.ts";
import { recordedManifests } from "../../support/manifests.js";
import { scratch } from "../../support/scratch.js";
import { questions } from "../apiserver/walk.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const SCALARS = { bool: true, i32: 1, i64: 1, f64: 1, Quantity: 1, IntOrString: 1, Time: "2026-01-15T09:30:00Z" };

/** For a kind without rules: a value that sets every field that the SDK has a type for. */
function filled(type, above = []) {
  const fields = type.fields.filter(({ name, item }) => !/^(status|kind|apiVersion)$/.test(name) && item !== "Any");
  const one = ({ item, values }) => {
    if (typeof item === "string")
      return values?.[0] ?? SCALARS[item] ?? (item === "ObjectMeta" ? { name: "a" } : "YQ==");
    // A type with help has rules, and gets its turn in a kind that has them.
    return above.includes(item) || (item.help && !/^(LabelSelector|ObjectReference)$/.test(item.name))
      ? undefined
      : filled(item, [...above, item]);
  };
  const entries = fields.map((field) => [field, one(field)]).filter(([, value]) => value !== undefined);
  const wrap = ({ container }, value) => (container === "list" ? [value] : container === "map" ? { a: value } : value);
  return Object.fromEntries(entries.map(([field, value]) => [field.name, wrap(field, value)]));
}

const byShape = buildTypes().filter((type) => type.kind && !type.help);
const manifests = [
  ...[...recordedManifests(), ...questions({ seed: 1, count: 2000 })].flatMap(({ input }) => input ?? []),
  ...byShape.map((type) => ({ ...filled(type), apiVersion: type.kind.apiVersion, kind: type.kind.kind })),
  ...(process.env.MANIFESTS ? JSON.parse(readFileSync(process.env.MANIFESTS, "utf8")) : []),
];
const candidates = manifests.map((value, index) => ({
  model: kind(value.apiVersion, value.kind),
  value,
  name: `r${index}`,
  patch: index % 5 === 0 && Boolean(value.metadata?.name),
}));
// A Secret's values come from configuration, and a key that TypeScript cannot send draws a warning.
const resources = candidates.filter(({ model, value, patch }) => {
  const code = model?.emit(value, "typescript", { patch }).code;
  return code && model.validate(value).valid && !/config\.require|__proto__/.test(code);
});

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
