import assert from "node:assert/strict";
import { test } from "node:test";
import { extract, stringify } from "plumbline-iac/kubernetes";
import { deployment } from "../support/manifests.js";
import { plumbline } from "./support.js";

const named = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name }, ...rest });
const LEASE = named("coordination.k8s.io/v1", "Lease", "leader");
const SECRET = named("v1", "Secret", "login", { stringData: { password: "hunter2" } });
const run = (args, ...documents) =>
  plumbline(args, {}, { input: documents.map((document) => stringify(document, "yaml")).join("---\n") });

test("a fault is found in any document or list item, and named with its object", () => {
  const list = { apiVersion: "v1", kind: "List", items: [SECRET, deployment({ ports: [{ containerPort: 70000 }] })] };
  const { status, stdout } = run("check -", named("v1", "Namespace", "shop"), list);
  assert.equal(status, 1);
  assert.match(stdout, /containerPort: 70000\n.*\^\n.*in: web\n/);
  assert.ok(stdout.endsWith("<stdin>: 1 error (Namespace, Secret, Deployment)\n"), stdout);
});

test("what was checked by shape only is listed, and counted in the closing line", () => {
  assert.deepEqual(run("check -", LEASE, deployment()).stdout.trimEnd().split("\n"), [
    "<stdin>:1:1: checked by shape only: leader: Plumbline has no rules for the kind Lease",
    "<stdin>: valid, 1 value checked by shape only (Lease, Deployment)",
  ]);
  const { found } = JSON.parse(run("check - --format json", LEASE, deployment()).stdout).files[0];
  assert.deepEqual(
    found.map(({ checks }) => checks),
    ["shape", "rules"],
  );
});

test("of many kinds, the closing line names the most frequent", () => {
  const others = ["Namespace", "ConfigMap", "ServiceAccount", "LimitRange"].map((kind) => named("v1", kind, "a"));
  const { stdout } = run("check -", ...others, SECRET, deployment(), { ...deployment(), metadata: { name: "api" } });
  assert.equal(stdout, "<stdin>: valid (Deployment × 2, Namespace, ConfigMap, ServiceAccount and 2 more)\n");
});

test("--model takes any kind, by its name or after its version", () => {
  assert.equal(run("check - --model Deployment", { metadata: { name: "web" }, spec: deployment().spec }).status, 0);
  for (const model of ["Lease", "coordination.k8s.io/v1/Lease"]) {
    assert.equal(run(`check - --model ${model}`, LEASE).stdout, "<stdin>: valid, checked by shape only\n");
  }
  assert.equal(JSON.parse(run("check - --model Lease --format json", LEASE).stdout).files[0].checks, "shape");
  assert.match(run("check - --model configmap", LEASE).stderr, /Did you mean ConfigMap\?/);
});

test("convert keeps the objects' names, and writes no secret and no default", () => {
  const { status, stdout } = run("convert - --to pulumi-yaml", deployment(), SECRET, LEASE);
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /hunter2|replicas/);
  assert.deepEqual(
    extract(stdout).found.map(({ model, origin, valid }) => `${model} ${origin.name} ${valid}`),
    ["Deployment web true", "Secret login true", "Lease leader true"],
  );
  assert.doesNotMatch(run("convert - --model Deployment --to typescript", deployment()).stdout, /replicas/);
});

test("convert --patch takes a part of a manifest", () => {
  const part = (replicas) => named("apps/v1", "Deployment", "web", { spec: { replicas } });
  for (const model of ["", "--model Deployment"]) {
    const { status, stdout, stderr } = run(`convert - --to typescript --patch ${model}`, part(3));
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /DeploymentPatch\("web"/);
    const refused = run(`convert - --to typescript --patch ${model}`, part(-1));
    assert.deepEqual([refused.status, refused.stderr.match(/: error: /g).length], [1, 1]);
    assert.match(refused.stderr, /^<stdin>:6:13: error: replicas/);
    for (const fault of ["replica: 3", "replicas: x", "replicas: [", "replicas: .inf"]) {
      const input = `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {${fault}}`;
      assert.equal(plumbline(`convert - --to typescript --patch ${model}`, {}, { input }).status, 1, fault);
    }
  }
});
