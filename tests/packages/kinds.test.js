// A loaded Kubernetes schema does not take the place of a kind's rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { extract, loadPackage } from "plumbline-iac/kubernetes";
import { deployment } from "../support/manifests.js";

const [DEPLOYMENT, PATCH] = ["kubernetes:apps/v1:Deployment", "kubernetes:apps/v1:DeploymentPatch"];
const RELEASE = "kubernetes:helm.sh/v3:Release";
const properties = { metadata: { $ref: "pulumi.json#/Any" }, spec: { $ref: "pulumi.json#/Any" } };
const object = { inputProperties: properties, properties };
const resources = {
  [DEPLOYMENT]: object,
  [PATCH]: object,
  [RELEASE]: { inputProperties: { chart: { type: "string" } } },
};
const kubernetes = loadPackage(JSON.stringify({ name: "kubernetes", resources }));

const faulty = deployment({ volumeMounts: [{ name: "data", mountPath: "/data" }] });
const MOUNT = "/spec/template/spec/containers/0/volumeMounts/0/name";
const pointers = ({ problems }) => problems.map(({ pointer }) => pointer);

test("in a program the kinds keep their rules, and the schema adds outputs and the other resources", () => {
  const program = {
    name: "shop",
    runtime: "yaml",
    resources: { web: { type: DEPLOYMENT, properties: faulty }, db: { type: RELEASE, properties: { chrat: "db" } } },
    outputs: { name: `\${web.metdata}` },
  };
  const { found, problems } = extract(JSON.stringify(program), { packages: [kubernetes] });
  assert.deepEqual(found.map(pointers), [[MOUNT], ["/chrat"]]);
  assert.deepEqual(pointers({ problems }), ["/outputs/name"]);
});

test("the model of a kind's token has the kind's rules, and that of its patch is partial", () => {
  assert.deepEqual(pointers(kubernetes.model(DEPLOYMENT).validate(faulty)), [MOUNT]);
  const patch = kubernetes.model(PATCH);
  assert.deepEqual(pointers(patch.validate(faulty)), []);
  assert.match(patch.emit(faulty, "typescript").code, /DeploymentPatch\(/);
  assert.deepEqual(pointers(kubernetes.model(DEPLOYMENT, "outputs").validate({ spec: faulty.spec })), []);
});
