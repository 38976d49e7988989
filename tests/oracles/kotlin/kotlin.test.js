// Generated Kotlin, compiled and run against stand-ins for the SDK. This shows that the syntax, the escapes and the
// number types are right. It cannot show that the real SDK has the same names.

import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { Allocation, models, secret } from "../../../pkg/index.js";
import { emitAll, kind } from "../../../pkg/kubernetes.js";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { ALLOCATION, emitted, generated, KNOWN, ownPart, SECRET } from "../../export/samples.js";
import { deployment } from "../../support/manifests.js";
import { scratch } from "../../support/scratch.js";
import { standIns } from "./stand-ins.js";

const tools = condaTools("kotlin", ["kotlin=2.3.20"]);

const scaling = { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 3 };
const ports = [
  { name: "a", port: 80, targetPort: "http" },
  { name: "b", port: 81, targetPort: 8081 },
];
const OBJECTS = [
  deployment({ args: ["$HOME"], resources: { limits: { cpu: 1 } }, readinessProbe: { httpGet: { port: "http" } } }),
  { apiVersion: "v1", kind: "Service", spec: { type: "NodePort", ports } },
  { apiVersion: "autoscaling/v1", kind: "HorizontalPodAutoscaler", spec: scaling },
  { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", spec: scaling },
  { apiVersion: "v1", kind: "Secret", stringData: { password: "hunter2" } },
].map((value, index) => ({ model: kind(value.apiVersion, value.kind), value, name: `object${index}` }));

test("each program compiles, and sets the values of toArgs", (context) => {
  const samples = [...KNOWN, ...generated(5, 20)];
  const plain = emitted(samples, "kotlin", "plain");
  const mixed = { nodeAffinities: [{ key: "a", operator: "IN", values: ["b", secret("c")] }, { operator: "IN" }] };
  const others = [...SECRET, { model: "InstanceScheduling", value: mixed }, { model: "Allocation", value: ALLOCATION }];
  const programs = [...plain, ...emitted(others, "kotlin", "other")];
  assert.equal(programs.length, samples.length + others.length);

  programs.push({ name: "objects", code: emitAll(OBJECTS, "kotlin").code });

  // The Pulumi YAML of a sample has the names of the resource around it too.
  const resources = emitted(KNOWN, "pulumi-yaml", "r").map(
    ({ name, code }) => Allocation.inspect(code).value.resources[name].properties,
  );
  // It is the alternative to a field of the samples, so none of them has it.
  resources.push({ updatePolicy: { maxUnavailablePercent: 1 } });
  const objects = emitAll(OBJECTS, "pulumi-yaml").code;
  resources.push(...Object.values(Allocation.inspect(objects).value.resources).map(({ properties }) => properties));
  const { run } = scratch(
    [
      ...standIns(resources, Allocation.create(ALLOCATION)).map((source, index) => [`sdk${index}.kt`, source]),
      ...programs.map(({ name, code }) => [`${name}.kt`, `package ${name}\n${code}`]),
      ["all.kt", `fun main() {\n${programs.map(({ name }) => `${name}.main()`).join("\n")}\n}`],
    ],
    { CONDA_PREFIX: join(tools, ".."), PATH: `${tools}${delimiter}${process.env.PATH}`, JAVA_OPTS: "-Xmx1500m" },
  );
  run(join(tools, "kotlinc"), ".", "-nowarn", "-d", "classes");
  const lines = run(join(tools, "kotlin"), "-cp", "classes", "AllKt").trim().split("\n");
  const inputs = Object.fromEntries(lines.map((line) => JSON.parse(line)));
  for (const { name, model, value, code } of plain) {
    assert.deepEqual(ownPart(model, inputs[name]), models[model].toArgs(value), code);
  }
  for (const { name, model, value } of OBJECTS.filter(({ model }) => model.kind !== "Secret")) {
    assert.deepEqual(inputs[name], model.toArgs(value));
  }
  context.diagnostic(`${programs.length} programs`);
});
