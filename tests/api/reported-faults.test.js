// Faults that users of other tools have reported. Each test names the report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AckConfig, edit, InstanceGroupManager, InstanceScheduling, Node } from "plumbline-iac";

const HEAD = "apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-07\n";
const pointers = ({ problems }) => problems.map(({ pointer }) => pointer);

test("what a schema accepts and the server refuses is reported at once (kubeconform#315)", () => {
  const report = Node.check(
    'metadata:\n  name: Worker_07\n  labels:\n    team: data/platform\n    "cost centre": ops\n',
  );
  assert.deepEqual(pointers(report), ["/metadata/name", "/metadata/labels/team", "/metadata/labels/cost centre"]);
  for (const { severity, message, help } of report.problems) {
    assert.equal(severity, "error");
    assert.doesNotMatch(`${message} ${help}`, /\[a-z|\[A-Z|regex/);
  }
});

test("a misspelt field is an error that offers the right name (kubeconform#341)", () => {
  const text = `${HEAD}spec:\n  taint:\n    - key: dedicated\n      effect: NoSchedule\n`;
  const [problem] = Node.check(text).problems;
  assert.deepEqual([problem.pointer, problem.severity], ["/spec/taint", "error"]);
  assert.match(problem.message, /taints/);
  assert.equal(edit(text, problem.fix.patches).text, text.replace("taint:", "taints:"));
});

test("an unquoted scalar is quoted as it was typed (cncf/demo#115)", () => {
  const text = `${HEAD}  labels:\n    spot: true\n    gpu: yes\n    driver: 1.10\n`;
  const { problems } = Node.check(text);
  assert.deepEqual(
    problems.map(({ range }) => range.start.line),
    [6, 7, 8],
  );
  const fixed = edit(
    text,
    problems.flatMap(({ fix }) => fix.patches),
  ).text;
  assert.deepEqual(Node.parse(fixed).value.metadata.labels, { spot: "true", gpu: "yes", driver: "1.10" });
});

test("a key with dots and a slash is one step of a path (jsonforms#1952)", () => {
  const text = `${HEAD}  labels:\n    topology.kubernetes.io/zone: "zone b"\n`;
  const path = "/metadata/labels/topology.kubernetes.io~1zone";
  assert.deepEqual(pointers(Node.check(text)), [path]);
  const edited = edit(text, [{ op: "replace", path, value: "b" }]).text;
  assert.deepEqual(Node.parse(edited).value.metadata.labels, { "topology.kubernetes.io/zone": "b" });
});

test("a half-typed list item gets its own problem (headlamp#5780)", () => {
  const report = Node.check(`${HEAD}spec:\n  taints:\n    -\n    - key: dedicated\n      effect: NoSchedule\n`);
  assert.equal(report.valid, false);
  for (const pointer of pointers(report)) assert.match(pointer, /^\/spec\/taints\/0/);
});

test("an edit changes one line and keeps the comments (openshift/console#5225)", () => {
  const text = `# owned by the storage team\n${HEAD}  labels:\n    tier: cold # until the migration ends\n    disk: hdd\n`;
  const edited = edit(text, [{ op: "replace", path: "/metadata/labels/disk", value: "ssd" }]);
  assert.equal(edited.text, text.replace("hdd", "ssd"));
});

test("fractions are valid however they are spelt (react-jsonschema-form#1355)", () => {
  const text = `ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
namespace: spark-jobs
requestCpu: 0.05
requestMemory: 0.5
limitCpu: 1.0
limitMemory: 2.50
`;
  assert.equal(AckConfig.check(text, { defaults: true }).valid, true);
});

test("a default never contradicts what was set (terraform-provider-google#107)", () => {
  const { value, applied } = InstanceScheduling.withDefaults({ preemptible: true });
  assert.deepEqual([value.automaticRestart, value.onHostMaintenance], [false, "TERMINATE"]);
  for (const pointer of ["/automaticRestart", "/onHostMaintenance"]) {
    assert.match(applied.find((one) => one.pointer === pointer).reason, /preemptible/i);
  }
  assert.deepEqual(InstanceScheduling.validate(value).problems, []);
});

test("a conflict between fields names both (terraform-google-vm#303)", () => {
  const text = `name: web-pool
baseInstanceName: web
zone: europe-west4-a
targetSize: 3
versions:
  - instanceTemplate: projects/demo-project/global/instanceTemplates/web-v2
updatePolicies:
  - type: PROACTIVE
    minimalAction: REPLACE
    replacementMethod: RECREATE
    maxSurgeFixed: 2
    maxSurgePercent: 25
    maxUnavailableFixed: 1
`;
  const errors = InstanceGroupManager.check(text, { defaults: true }).problems.filter(
    (one) => one.severity === "error",
  );
  const named = errors.map((error) => [error, ...(error.related ?? [])].map(({ pointer }) => pointer).join(" "));
  assert.ok(named.some((fields) => /maxSurgeFixed/.test(fields) && /maxSurgePercent/.test(fields)));
  assert.ok(named.some((fields) => /replacementMethod/.test(fields) && /maxSurge/.test(fields)));
});

test("maps are plain objects, in their order (serde-wasm-bindgen#10)", () => {
  const text = '{"apiVersion":"v1","kind":"Node","metadata":{"name":"worker-07","labels":{"zeta":"1","alpha":"2"}}}';
  assert.equal(JSON.stringify(Node.parse(text).value), text);
});
