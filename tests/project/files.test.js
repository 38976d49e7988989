// Which files are looked at, which are ours, and what the files around one mean for it.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Project } from "../../js/project/index.ts";
import { folderOf } from "../cli/support.js";
import { configMap, object, problemsIn, service, verdictsOn, workload, yaml } from "./support.js";

test("the walk obeys each .gitignore, as git does", () => {
  const names = ["a.yaml", "A.YML", "x.gen.yaml", "keep.gen.yaml", "notes.md", "build/a.yaml", "local.yaml"];
  const deeper = [
    "sub/build/a.json",
    "sub/x.gen.yaml",
    "sub/own.tf",
    "node_modules/a.yaml",
    ".terraform/a.tf",
    ".k8s/a.yaml",
  ];
  const files = {
    ...Object.fromEntries([...names, ...deeper].map((name) => [name, ""])),
    ".gitignore": "\ufeff/build/\r\n*.gen.yaml\r\n!keep.gen.yaml\r\n",
    ".git/info/exclude": "local.yaml",
    "sub/.gitignore": Buffer.from("# généré\n!x.gen.yaml\nown.tf\n", "latin1"),
  };
  const expected = ["A.YML", "a.yaml", "keep.gen.yaml", ".k8s/a.yaml", "sub/x.gen.yaml", "sub/build/a.json"];
  assert.deepEqual(Object.keys(verdictsOn(files)), expected);

  const root = folderOf(files);
  const project = new Project();
  assert.deepEqual([...names, ...deeper].filter((name) => project.covers(join(root, name))).sort(), expected.sort());
  assert.deepEqual(project.list(join(root, "build")).files, [join(root, "build/a.yaml")]);
});

test("a .gitignore that cannot be read is named, and the walk goes on", () => {
  const root = folderOf({ "a.yaml": "", ".git/HEAD": "", ".gitignore/a-folder": "" });
  const { files, failures } = new Project().list(root);
  assert.deepEqual(files, [join(root, "a.yaml")]);
  assert.deepEqual(
    failures.map(({ error }) => error.message),
    [`cannot read ${join(root, ".gitignore")}: it is no ordinary file`],
  );
});

test("a link leads neither in a circle nor to a file twice", { skip: process.platform === "win32" }, () => {
  const root = folderOf({ "a.yaml": "" });
  symlinkSync(".", join(root, "again"));
  symlinkSync("a.yaml", join(root, "0.yaml"));
  assert.deepEqual(new Project().list(root).files, [join(root, "a.yaml")]);
});

const FOREIGN = {
  ".github/workflows/ci.yml": ["on: push\njobs: {}\n", "a workflow or setting of GitHub"],
  "chart/Chart.yaml": ["apiVersion: v2\nname: web\nversion: 1.0.0\n", "the description of a Helm chart"],
  "chart/values.yaml": [
    "extra:\n  - {apiVersion: v1, kind: Service}\nscheduling: {preemptible: 7}\n",
    "the values of a Helm chart",
  ],
  "chart/templates/inner/a.yaml": [configMap("data:\n  a: {{ $x }}\n"), "a Helm template"],
  "loose.yaml": [configMap("data:\n{{ toYaml .Values.data }}\n"), "a Helm template"],
  "k/kustomization.yaml": ["apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n", "a kustomization"],
  "package-lock.json": ['{"lockfileVersion": 3}', "a lock file"],
  "tsconfig.json": ['{ // why\n "strict": true, }', "the settings of TypeScript"],
  "playbook.yaml": ["- name: {{ a }} b: [\n", "in no format that Plumbline knows"],
  "data.json": ["[1, 2]", "in no format that Plumbline knows"],
  "empty.yaml": ["# later\n", "an empty file"],
  "latin.yaml": [Buffer.from("caf\xe9: 1", "latin1"), "too large, or not text"],
};

test("what is not ours is passed over, with no problem", () => {
  const verdicts = verdictsOn(Object.fromEntries(Object.entries(FOREIGN).map(([name, [text]]) => [name, text])));
  for (const [name, [, what]] of Object.entries(FOREIGN)) {
    const { passedOver, problems, checked } = verdicts[name];
    assert.deepEqual({ passedOver, problems, checked }, { passedOver: what, problems: [], checked: false }, name);
  }
});

test("a manifest is ours under any name, and however broken", () => {
  const files = {
    "a/values.yaml": configMap("dta: {}\n"),
    "b/.hidden.yaml": 'apiVersion: "v1\nkind: ConfigMap\n',
    "c/cut.json": '{"apiVersion": "v1", "kind": "Pod',
    "d/latin.yaml": Buffer.from(configMap("# caf\xe9\n"), "latin1"),
    "d/no-mark.yaml": Buffer.from(configMap(), "utf16le"),
    "e/main.tf": 'resource "a" "b" {\n',
  };
  assert.deepEqual(
    Object.values(verdictsOn(files)).map(({ valid }) => valid),
    Object.keys(files).map(() => false),
  );
  assert.deepEqual(problemsIn({ "variables.tf": 'variable "a" {}\n' }), []);
});

const PATCH = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: not_important
spec:
  strategy:
    $retainKeys: [type]
    type: Recreate
    rollingUpdate: null
  template:
    spec:
      $setElementOrder/containers: [{ name: main }]
      containers:
        - name: main
          volumeMounts: [{ name: elsewhere, mountPath: /a }]
        - { name: sidecar, $patch: delete }
      tolerations:
        - $patch: replace
`;

test("nothing is missing from a patch that a kustomization names, and its shape is checked", () => {
  for (const naming of ["patches: [{path: p/a.yaml}]", "patchesStrategicMerge: [./p/a.yaml]"]) {
    assert.deepEqual(problemsIn({ "kustomization.yaml": naming, "p/a.yaml": PATCH }), []);
    const faulty = { "kustomization.yaml": naming, "p/a.yaml": `${PATCH}  replicas: many\n  pased: true\n` };
    assert.deepEqual(problemsIn(faulty), ["p/a.yaml:19 value/wrong-type!", "p/a.yaml:20 value/unknown-field!"]);
  }
  assert.deepEqual(
    problemsIn({ "kustomization.yaml": "patches:\n#- path: web_patch.yaml\n", "web_patch.yaml": PATCH }),
    [],
  );
  assert.notDeepEqual(problemsIn({ "kustomization.yaml": "resources: [a.yaml]", "a.yaml": PATCH }), []);
});

test("a kustomization that cannot be read says so, since its patches are then not known", () => {
  assert.deepEqual(problemsIn({ "kustomization.yaml": "patches:\n\t- path: a.yaml\n" }), [
    "kustomization.yaml:2 syntax/yaml!",
  ]);
});

test("a patch with a target may name any kind, or be a JSON patch", () => {
  const files = {
    "kustomization.yaml": "patches: [{path: a.yaml}, {path: b.yaml}]",
    "a.yaml": "apiVersion: v1\nkind: Ignored\nmetadata: {name: any}\n",
    "b.yaml": "- {op: remove, path: /spec/replicas}\n",
  };
  assert.deepEqual(problemsIn(files), []);
});

test("a base needs no selector where a kustomization adds labels, but it needs all else", () => {
  const bare = workload("web");
  delete bare.spec.selector;
  delete bare.spec.template.metadata;
  const files = { "base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": yaml(bare) };
  const overlay = { "prod/kustomization.yaml": "resources: [../base]\ncommonLabels: {app: web}" };
  assert.notDeepEqual(problemsIn(files), []);
  assert.deepEqual(problemsIn({ ...files, ...overlay }), []);
  assert.equal(problemsIn({ ...files, ...overlay, "base/a.yaml": yaml(bare).replace(/ +image.*\n/, "") }).length, 1);
});

function definition(size) {
  const openAPIV3Schema = { type: "object", required: ["size"], properties: { size, note: { type: "string" } } };
  const versions = [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }];
  const spec = { group: "example.com", scope: "Namespaced", names: { kind: "Queue", plural: "queues" }, versions };
  return yaml(object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "queues.example.com", { spec }));
}
const queue = (rest) => yaml(object("example.com/v1", "Queue", "q", rest));

test("the nearest definition holds, in any encoding, and for a patch too", () => {
  const files = {
    "old/z/crd.yaml": Buffer.from(`\ufeff${definition({ type: "string" })}`, "utf16le"),
    "old/a.yaml": queue({ size: 1 }),
    "new/z/crd.yaml": definition({ type: "integer" }),
    "new/a.yaml": queue({ size: 1 }),
    "new/p/kustomization.yaml": "patches: [{path: a.yaml}]",
    "new/p/a.yaml": queue({ note: "no size" }),
  };
  assert.deepEqual(problemsIn(files), ["old/a.yaml:5 value/wrong-type!"]);
});

test("an editor's unsaved text is held to its neighbours, and follows a definition that changes", () => {
  const root = folderOf({ "web.yaml": yaml(workload("web")), "service.yaml": "" });
  const project = new Project();
  project.learnFolder(root);
  const codes = (name, source) =>
    project.check({ name: join(root, name), source }).verdict.problems.map(({ code }) => code);
  assert.deepEqual(codes("service.yaml", yaml(service("web", { app: "wbe" }))), ["link/selector"]);
  assert.deepEqual(codes("web.yaml", yaml(workload("web", { labels: { app: "wbe" } }))), []);
  assert.deepEqual(codes("service.yaml", yaml(service("web", { app: "wbe" }))), []);

  assert.equal(project.learn(join(root, "crd.yaml"), definition({ type: "string" })), true);
  assert.deepEqual(codes("q.yaml", queue({ size: 1 })), ["value/wrong-type"]);
  assert.equal(project.learn(join(root, "crd.yaml"), undefined), true);
  assert.deepEqual(codes("q.yaml", queue({ size: 1 })), []);
});
