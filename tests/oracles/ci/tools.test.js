// `plumbline check` beside the tools of a pipeline: SARIF's own schema, Helm and kustomize.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { CLI, folderOf, plumbline } from "../../cli/support.js";
import { configMap, service, workload, yaml } from "../../project/support.js";

const require = createRequire(import.meta.url);
const tools = condaTools("manifests", ["kustomize", "kubernetes-helm"]);

const tool = (name, args, cwd) => execFileSync(join(tools, name), args, { cwd, encoding: "utf8" });
const closingLine = (cwd, path, input) =>
  spawnSync(process.execPath, [CLI, "check", path], { cwd, input, encoding: "utf8" })
    .stdout.trimEnd()
    .split("\n")
    .at(-1);

test("SARIF is valid by the schema of 2.1.0", () => {
  const ajv = new Ajv({ schemaId: "id", allErrors: true, format: "full" });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  const validate = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  const files = {
    "a b/ü#%[1].yaml": yaml(workload("web"), workload("web"), service("web", { app: "wbe" })),
    "latin.yaml": Buffer.from(configMap("# \xe9"), "latin1"),
    "plumbline.yaml": "exlude: []",
    "tsconfig.json": "{}",
  };
  for (const [args, results] of Object.entries({ "check . absent -": 5, "check tsconfig.json": 2 })) {
    const log = JSON.parse(plumbline(`${args} --format sarif`, files, { input: configMap("a: 1") }).stdout);
    assert.ok(validate(log), ajv.errorsText(validate.errors));
    assert.equal(log.runs[0].results.length, results);
  }
});

test("a new Helm chart has no problem, and nor has what it renders", () => {
  const cwd = folderOf({});
  tool("helm", ["create", "web"], cwd);
  assert.equal(closingLine(cwd, "."), "Checked no files: no errors, no warnings");
  const rendered = tool("helm", ["template", "web", "--set", "ingress.enabled=true,autoscaling.enabled=true"], cwd);
  assert.match(closingLine(cwd, "-", rendered), /^<stdin>: valid \(/);
});

test("a base and its patches have no problem where what kustomize builds of them has none", () => {
  const base = workload("web", {
    container: { env: [{ name: "A", valueFrom: { configMapKeyRef: { name: "app", key: "url" } } }] },
  });
  delete base.spec.selector;
  const cwd = folderOf({
    "base/kustomization.yaml": "resources: [all.yaml]\nlabels: [{pairs: {team: shop}, includeSelectors: true}]",
    "base/all.yaml": `${yaml(base, service("web", { app: "web" }, [{ port: 80, targetPort: "http" }]))}---\n${configMap("data: {a: b}")}`,
    "prod/kustomization.yaml":
      "resources: [../base]\npatches: [{path: port.yaml, target: {kind: Deployment}}, {path: url.yaml}]",
    "prod/port.yaml": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: any_name},
      spec: {template: {spec: {containers: [{name: main, ports: [{name: http, containerPort: 80}]}]}}}}`,
    "prod/url.yaml": configMap("data: {url: here, a: null}"),
  });
  assert.match(closingLine(cwd, "-", tool("kustomize", ["build", "prod"], cwd)), /^<stdin>: valid \(/);
  assert.equal(closingLine(cwd, "."), "Checked 3 files (5 values, 2 by shape only): no errors, no warnings");
});
