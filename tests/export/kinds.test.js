// The Kubernetes kinds as arguments and as code. tests/oracles/pulumi gives that code to the real SDK.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "plumbline-iac/kubernetes";
import { deployment, recordedManifests } from "../support/manifests.js";

const { Deployment, NetworkPolicy, Pod, PriorityClass, RoleBinding, emitAll, extract, kind } = api;
const errors = ({ problems }) =>
  problems.filter(({ severity }) => severity === "error").map(({ code, pointer }) => `${code} ${pointer}`.trim());
const metadata = { name: "web" };

test("the server stores the arguments of each accepted manifest as it stores the manifest", () => {
  const accepted = recordedManifests().filter(
    ({ input, stored }) => input?.metadata?.name && stored && kind(input.apiVersion, input.kind).checks === "rules",
  );
  assert.ok(accepted.length > 400);
  for (const { name, input } of accepted) {
    const model = kind(input.apiVersion, input.kind);
    assert.deepEqual(model.dryRun(model.toArgs(input)).value.spec, model.dryRun(input).value.spec, name);
  }
});

test("arguments state no default, need no name, and have quantities as text", () => {
  const { spec } = deployment({ resources: { limits: { cpu: 0.5 } } });
  assert.deepEqual(Deployment.toArgs({ spec }), { spec: deployment({ resources: { limits: { cpu: "0.5" } } }).spec });
});

test("what the SDK requires and the server does not is written as the server would read it", () => {
  assert.deepEqual(NetworkPolicy.toArgs({ metadata, spec: {} }).spec, { podSelector: {} });
  assert.equal(PriorityClass.toArgs({ metadata }).value, 0);
  const { roleRef } = RoleBinding.toArgs({ metadata, roleRef: { kind: "Role", name: "reader" } });
  assert.equal(roleRef.apiGroup, "rbac.authorization.k8s.io");
});

test("a patch may be any part of an object, and stays a patch when it is read back", () => {
  const part = { metadata, spec: { replicas: 3 } };
  assert.ok(errors(Deployment.emit(part, "typescript")).includes("value/missing-field /spec/selector"));
  const { found } = extract(Deployment.emit(part, "pulumi-yaml", { patch: true }).code);
  assert.deepEqual([found[0].origin.type, found[0].value], ["kubernetes:apps/v1:DeploymentPatch", part]);
  assert.match(emitAll(found, "typescript").code, /new kubernetes\.apps\.v1\.DeploymentPatch\("web"/);
  assert.deepEqual(errors(Deployment.emit({ spec: part.spec }, "typescript", { patch: true })), [
    "export/required /metadata/name",
  ]);
});

test("a program that is read and written again gains no default", () => {
  const { code } = Deployment.emit(deployment(), "pulumi-yaml");
  assert.equal(emitAll(extract(code).found, "pulumi-yaml").code, code);
});

test("a definition's extensions have underscores in Pulumi, at any depth, and are read back", () => {
  const model = kind("apiextensions.k8s.io/v1", "CustomResourceDefinition");
  const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const openAPIV3Schema = { ...open, properties: { parts: { type: "array", items: open } } };
  const versions = [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }];
  const spec = { group: "example.com", scope: "Cluster", names: { kind: "Widget", plural: "widgets" }, versions };
  const { code } = model.emit({ metadata: { name: "widgets.example.com" }, spec }, "pulumi-yaml");
  assert.equal(code.match(/x_kubernetes_preserve_unknown_fields/g).length, 2);
  const [found] = extract(code).found;
  assert.deepEqual([found.problems, found.value.spec], [[], spec]);
});

test("what a target lacks is refused", () => {
  const review = kind("authentication.k8s.io/v1", "TokenReview");
  assert.deepEqual(errors(review.emit({ spec: { token: "a" } }, "typescript")), ["export/no-resource"]);
  assert.deepEqual(errors(Deployment.emit(deployment(), "terraform")), ["export/no-resource"]);
  const deviceClass = kind("resource.k8s.io/v1", "DeviceClass");
  assert.deepEqual(errors(deviceClass.emit({ metadata, spec: {} }, "kotlin")), ["export/no-resource"]);

  const pod = (more) => Pod.emit({ metadata, spec: { ...deployment().spec.template.spec, ...more } }, "kotlin");
  assert.deepEqual(errors(pod({ hostnameOverride: "a" })), ["export/cannot-hold /spec/hostnameOverride"]);
  assert.deepEqual(errors(pod({ volumes: [{ name: "a", projected: {} }] })), [
    "export/cannot-hold /spec/volumes/0/projected/sources",
  ]);
});

test("Kotlin imports the second of two kinds of one name under another", () => {
  const spec = { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 3 };
  const both = ["v2", "v1"].map((version) => ({
    model: kind(`autoscaling/${version}`, "HorizontalPodAutoscaler"),
    value: { metadata, spec },
  }));
  const { code } = emitAll(both, "kotlin");
  assert.match(code, /^import .*\.v1\.kotlin\.horizontalPodAutoscaler as (\w+)$[\s\S]* \1\("web-2"\)/m);
});
