// The entry plumbline-iac/kubernetes. The recorded answers are those of kube-apiserver 1.34.3.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as small from "plumbline-iac";
import * as api from "plumbline-iac/kubernetes";
import { deployment, manifestDifferences, recordedManifests } from "../support/manifests.js";

const { Deployment, Secret, extract, kind, kinds, secret, unknown } = api;
const answers = recordedManifests().filter(({ input, after = input }) => kind(after.apiVersion, after.kind));
const pointers = ({ problems }) => problems.map(({ pointer }) => pointer);
const CONTAINER = "/spec/template/spec/containers/0";

test("each recorded manifest gets the server's verdict, places, warnings and stored value", () => {
  assert.ok(answers.length > 1500);
  const misses = answers.flatMap((answer) =>
    Object.values(manifestDifferences(api, answer)).flatMap((miss) => (miss ? [`${answer.name}: ${miss}`] : [])),
  );
  assert.deepEqual(misses, []);
});

test("a manifest gets the same problems as a value, as text and from extract", () => {
  const said = ({ problems }) => problems.map(({ code, pointer }) => `${code} ${pointer}`).sort();
  // In a text, a Secret's keys are hidden if one of them may have swallowed its value.
  for (const { name, input } of answers.filter(({ input }) => input && input.kind !== "Secret")) {
    const model = kind(input.apiVersion, input.kind);
    const [expected, text] = [said(model.validate(input)), api.stringify(input, "yaml")];
    assert.deepEqual(said(model.check(text)), expected, name);
    const [found] = extract(text).found;
    assert.deepEqual([found.model, found.checks, said(found)], [model.name, model.checks, expected], name);
  }
});

test("a manifest of a version or a kind that is not served is an error in extract", () => {
  const unserved = recordedManifests().filter(({ input }) => input && !kind(input.apiVersion, input.kind));
  assert.ok(unserved.length > 0);
  for (const { name, input, accepted } of unserved) {
    assert.equal(api.openFile(api.stringify(input, "yaml")).check().valid, accepted, name);
  }
});

test("the large entry has every export of the small one", () => {
  assert.deepEqual(
    Object.keys(small).filter((name) => !(name in api)),
    [],
  );
});

test("kind() finds each kind by its version and name, and nothing else", () => {
  assert.equal(kind("apps/v1", "Deployment"), Deployment);
  assert.equal(kind("v1", "Node"), api.Node);
  assert.deepEqual([Deployment.checks, kind("coordination.k8s.io/v1", "Lease").checks], ["rules", "shape"]);
  assert.notEqual(kind("v1", "Event"), kind("events.k8s.io/v1", "Event"));
  for (const args of [["v1", "Deployment"], ["apps/v1", "deployment"], ["example.com/v1", "Widget"], []]) {
    assert.equal(kind(...args), undefined);
  }
});

test("every kind has all that Node has", () => {
  assert.ok(kinds.length > 60);
  for (const model of kinds) {
    assert.deepEqual(Object.keys(model).sort(), Object.keys(api.Node).sort());
    assert.equal(model.describe().kind, model.kind);
    assert.equal(model.jsonSchema().properties.kind.default, model.kind);
    assert.ok(model.complete("meta", 4).some(({ label }) => label === "metadata"));
    assert.equal(model.hover("metadata:\n  name: a", 13).pointer, "/metadata/name");
    assert.ok(pointers(model.check("metadata: {name: a, lables: {}}")).includes("/metadata/lables"));
    const labelled = { metadata: { name: "a", labels: { b: "c" } } };
    assert.deepEqual(model.patch({ metadata: { name: "a" } }, labelled), { metadata: { labels: { b: "c" } } });
    assert.ok(pointers(model.validateUpdate({ metadata: { name: "b" } }, labelled)).includes("/metadata/name"));
  }
});

test("create and dryRun fill in the server's defaults", () => {
  for (const { spec } of [Deployment.create(deployment()), Deployment.dryRun(deployment()).value]) {
    assert.equal(spec.strategy.rollingUpdate.maxSurge, "25%");
    assert.equal(spec.template.spec.containers[0].imagePullPolicy, "IfNotPresent");
  }
  assert.throws(() => Deployment.create(deployment({ name: "Web" })), api.ValidationError);
});

test("a live Output is not judged, and passes through create and toArgs", () => {
  const image = { __pulumiOutput: true, apply() {} };
  const value = deployment({ image, env: [{ name: "KEY", value: unknown() }] });
  assert.deepEqual(
    Deployment.validate(value).unchecked.map(({ pointer }) => pointer),
    [`${CONTAINER}/image`, `${CONTAINER}/env/0/value`],
  );
  assert.equal(Deployment.toArgs(Deployment.create(value)).spec.template.spec.containers[0].image, image);
});

test("no report shows a Secret's values, or a value that is marked secret", () => {
  const reports = [
    Secret.validate({ metadata: { name: "a" }, data: { password: "hunter2!" } }),
    Deployment.validate(deployment({ name: secret("hunter2!") })),
  ];
  for (const report of reports) {
    assert.equal(report.valid, false);
    assert.doesNotMatch(JSON.stringify(report), /hunter2/);
  }
});

test("completion and hover reach a container, by the kind of each document", () => {
  const start = `${api.stringify(deployment(), "yaml")}---\napiVersion: v1\nkind: Pod\nspec:\n  containers:\n    - `;
  const file = api.openFile(`${start}imagePullPolicy: `);
  assert.match(file.hover(start.length + 2).help, /\w+/);
  const choices = file.complete(start.length + "imagePullPolicy: ".length).map(({ label }) => label);
  assert.deepEqual(choices.sort(), ["Always", "IfNotPresent", "Never"]);
});

const resource = (type, inputs, more) => ({ urn: `urn:pulumi:dev::shop::${type}::web`, type, inputs, ...more });
const PULUMI_FILES = {
  program: (type, properties) => ({ name: "shop", runtime: "yaml", resources: { web: { type, properties } } }),
  preview: (type, inputs) => ({ steps: [{ op: "create", urn: resource(type).urn, newState: resource(type, inputs) }] }),
  state: (type, inputs, more) => ({ version: 3, deployment: { resources: [resource(type, inputs, more)] } }),
};

for (const [name, wrap] of Object.entries(PULUMI_FILES)) {
  const faults = (type, inputs) => extract(JSON.stringify(wrap(`kubernetes:${type}`, inputs))).found.map(pointers);

  test(`in a Pulumi ${name}, a resource needs no name, and a patch is partial`, () => {
    assert.deepEqual(faults("apps/v1:Deployment", { spec: deployment().spec }), [[]]);
    const mounted = deployment({ volumeMounts: [{ name: "data", mountPath: "/data" }] });
    assert.deepEqual(faults("apps/v1:Deployment", mounted), [[`${CONTAINER}/volumeMounts/0/name`]]);
    assert.deepEqual(faults("apps/v1:DeploymentPatch", mounted), [[]]);
    assert.deepEqual(faults("apps/v1:DeploymentPatch", { spec: { replicas: -1 } }), [["/spec/replicas"]]);
  });

  test(`in a Pulumi ${name}, the small entry names the entry that checks a kind`, () => {
    const reason = (type) => small.extract(JSON.stringify(wrap(type, deployment()))).skipped[0].reason;
    assert.match(reason("kubernetes:apps/v1:Deployment"), /plumbline-iac\/kubernetes/);
    for (const type of ["kubernetes:helm.sh/v3:Release", "kubernetes:yaml/v2:ConfigFile"]) {
      assert.doesNotMatch(reason(type), /plumbline-iac/);
    }
  });
}

test("the outputs of an object that was looked up are judged without the provider's notes and the status", () => {
  const outputs = { ...deployment(), __inputs: {}, __fieldManager: "pulumi", status: { replicas: 1 } };
  const state = PULUMI_FILES.state("kubernetes:apps/v1:Deployment", {}, { external: true, outputs });
  assert.deepEqual(extract(JSON.stringify(state)).found.map(pointers), [[]]);
});

test("the small entry skips a manifest of another kind, and names the entry that checks it", () => {
  const { found, skipped } = small.extract(JSON.stringify(deployment()));
  assert.deepEqual(found, []);
  assert.match(skipped[0].reason, /"Deployment".*plumbline-iac\/kubernetes/);
});

test("a file with nothing to report has all that one with a warning has, in the same order", () => {
  const clean = "apiVersion: v1\nkind: Namespace\nmetadata: { name: shop }\n---\n".repeat(2);
  const warned = api.openFile(clean.replace("{ name: shop }", "{ name: shop, namespace: shop }")).check();
  const report = api.openFile(clean).check();
  assert.equal(warned.problems.length, 1);
  assert.deepEqual(Object.entries({ ...warned, problems: [], found: report.found }), Object.entries(report));
});

test("a file's report without values is the same but for the values", () => {
  const service = "apiVersion: v1\nkind: Service\nmetadata: { name: wéb }\n";
  const list = `apiVersion: v1\nkind: List\nitems:\n  - ${JSON.stringify(deployment())}\n`;
  for (const text of [service, list, [service, list, "provisioningModel: SPOT\n"].join("---\n")]) {
    const full = api.openFile(text).check();
    const found = full.found.map(({ value: _, origin: { unset: __, ...origin }, ...rest }) => ({ ...rest, origin }));
    assert.ok(found.length > 0);
    assert.deepEqual(api.openFile(text).check({ values: false }), { ...full, found });
  }
});

test("a document that starts with a byte order mark of its own is edited in place", () => {
  const first = "apiVersion: v1\nkind: Namespace\nmetadata: { name: a }\n---\n\ufeff";
  const edited = (patch) => api.edit(`${first}kind: Namespace\napiVersion: v1\n`, [patch], { document: 1 }).text;
  assert.equal(edited({ op: "add", path: "/spec", value: {} }), `${first}kind: Namespace\napiVersion: v1\nspec: {}\n`);
  assert.equal(edited({ op: "remove", path: "/kind" }), `${first}apiVersion: v1\n`);
});
