// A file's outline, and its resources as a form reads and edits them.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These are the templates of Terraform and Pulumi.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { childPointer, isSecret, isUnknown, loadPackage, openFile } from "../../pkg/kubernetes.js";

const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const MAIN_TF = fixture("extract/fixtures/main.tf");
const slice = (text, { start, end }) => text.slice(start.offset, end.offset);

function first(text, options) {
  const file = openFile(text, options);
  const { id } = file.outline().resources.find(({ model }) => model);
  return { file, id, ...file.inspectResource(id) };
}

function edited(text, patches, options) {
  const { file, id } = first(text, options);
  const result = file.editResource(id, [patches].flat());
  assert.deepEqual(result.problems, []);
  return result.text;
}

const add = (path, value) => ({ op: "add", path, value });
const replace = (path, value) => ({ op: "replace", path, value });
const remove = (path) => ({ op: "remove", path });
const group = (body) => `resource "google_compute_instance_group_manager" "web" {\n${body}\n}\n`;
const program = (properties) =>
  `name: a\nruntime: yaml\nresources:\n  vm:\n    type: gcp:compute:Instance\n    properties:\n      scheduling:\n${properties}`;

test("the outline has each resource's name, kind, range and verdict", () => {
  const text = `${MAIN_TF}\nresource "aws_vpc" "main" {}\nmodule "net" { source = "./net" }\n`;
  const { resources, problems, language } = openFile(text).outline();
  assert.equal(language, "hcl");
  assert.deepEqual(
    resources.map(({ name, kind, block, model }) => [name, kind, block, model]),
    [
      ["google_compute_instance.batch", "google_compute_instance", "scheduling", "InstanceScheduling"],
      [
        "google_compute_instance_group_manager.web",
        "google_compute_instance_group_manager",
        undefined,
        "InstanceGroupManager",
      ],
      ["alicloud_emrv2_cluster.spark", "alicloud_emrv2_cluster", "ack_config", "AckConfig"],
      ["aws_vpc.main", "aws_vpc", undefined, undefined],
      ["module.net", "module", undefined, undefined],
    ],
  );
  for (const { range } of resources) assert.match(slice(text, range), /^(resource|module) ".*}$/s);
  assert.match(resources[3].reason, /no model/);
  assert.deepEqual(
    problems.map(({ resource, ...problem }) => problem),
    openFile(text).inspect().problems,
  );

  const manifests =
    "apiVersion: v1\nkind: Service\nmetadata: {name: a, namespace: b}\n---\napiVersion: x.io/v1\nkind: Gear\n";
  const [service, gear] = openFile(manifests).outline().resources;
  assert.deepEqual([service.namespace, service.apiVersion, service.valid], ["b", "v1", false]);
  assert.deepEqual([gear.kind, gear.id.document], ["Gear", 1]);
});

test("a resource is shown as written: no default, and no variable's value", () => {
  const text = `variable "size" { default = 3 }\n${group('  target_size = var.size\n  wait_for_instances = "true"')}`;
  const { value, expressions, file, id } = first(text);
  assert.deepEqual(Object.keys(value), ["targetSize", "waitForInstances"]);
  assert.ok(isUnknown(value.targetSize) && value.waitForInstances === true);
  assert.deepEqual(expressions, [{ pointer: "/targetSize", text: "var.size" }]);
  assert.equal(slice(text, file.locateInResource(id, "/targetSize")), "var.size");

  const { defaults } = first(program("        preemptible: true\n"));
  assert.equal(defaults.find(({ pointer }) => pointer === "/automaticRestart").value, true);
});

const HCL_EDITS = {
  "a value keeps its comment": ['  name = "a" # why', replace("/name", 'b"${c}'), '  name = "b\\"$${c}" # why'],
  "an argument joins the others, in their column": [
    '  name               = "a" // why\n\n  version {}',
    add("/targetSize", 2),
    '  name               = "a" // why\n  target_size        = 2\n\n  version {}',
  ],
  "a block comes last, in the file's indentation": [
    '\tname = "a"',
    add("/updatePolicies", [{ type: "PROACTIVE", minReadySec: 5 }]),
    '\tname = "a"\n\n\tupdate_policy {\n\t\ttype          = "PROACTIVE"\n\t\tmin_ready_sec = 5\n\t}',
  ],
  "a block follows its like": [
    '  named_port {\n    port = 1\n  }\n\n  zone = "z"',
    add("/namedPorts/1", { port: 2 }),
    '  named_port {\n    port = 1\n  }\n\n  named_port {\n    port = 2\n  }\n\n  zone = "z"',
  ],
  "a block on one line is spread": [
    "  named_port { port = 1 }",
    add("/namedPorts/0/name", "a"),
    '  named_port {\n    name = "a"\n    port = 1\n  }',
  ],
  "a removed block leaves one gap": [
    '  name = "a"\n\n  named_port {\n    port = 1\n  }\n\n  named_port { port = 2 }',
    remove("/namedPorts/0"),
    '  name = "a"\n\n  named_port { port = 2 }',
  ],
  "all the blocks of a list go": [
    '  name = "a"\n\n  named_port { port = 1 }\n\n  named_port { port = 2 }',
    remove("/namedPorts"),
    '  name = "a"',
  ],
  "a removed argument leaves the comment above": [
    '  # why\n  name = "a" # so\n  zone = "z"',
    remove("/name"),
    '  # why\n  zone = "z"',
  ],
  "a list on one line": [
    '  target_pools = ["a", var.b, "c"]',
    [remove("/targetPools/0"), add("/targetPools/-", "d"), remove("/targetPools/1")],
    '  target_pools = [var.b, "d"]',
  ],
  "a list on several lines": [
    '  target_pools = [\n    "a" # first\n  ]',
    add("/targetPools/1", "b"),
    '  target_pools = [\n    "a", # first\n    "b"\n  ]',
  ],
  "the keys of a map are the user's own": [
    "  all_instances_config {\n    labels = { costCentre = 1 }\n  }",
    [
      { op: "move", from: "/allInstancesConfigs/0/labels/costCentre", path: "/allInstancesConfigs/0/labels/a.b~1c" },
      add("/allInstancesConfigs/0/labels/teamName", "x"),
    ],
    '  all_instances_config {\n    labels = { "a.b/c" = 1, teamName = "x" }\n  }',
  ],
  "a heredoc stays one": [
    "  description = <<-EOT\n    one\n  EOT",
    replace("/description", "one\n  ${two}\n"),
    "  description = <<-EOT\n    one\n      $${two}\n  EOT",
  ],
  "a block is added beside a dynamic one": [
    '  dynamic "named_port" {\n    for_each = var.ports\n    content {}\n  }\n  named_port { port = 1 }',
    add("/namedPorts/1", {}),
    '  dynamic "named_port" {\n    for_each = var.ports\n    content {}\n  }\n  named_port { port = 1 }\n\n  named_port {}',
  ],
};

for (const [name, [before, patches, after]] of Object.entries(HCL_EDITS)) {
  test(`in HCL, ${name}`, () => {
    assert.equal(edited(group(before), patches), group(after));
    if (before.includes("EOT")) return;
    const saved = (body) => `\ufeff${group(body).replaceAll("\n", "\r\n")}`;
    assert.equal(edited(saved(before), patches), saved(after));
  });
}

test("a block that a resource lacks, or generates, can be edited", () => {
  const vm = (body) => `resource "google_compute_instance" "a" {\n  guest_accelerator { count = 1 }\n${body}}\n`;
  const scheduling = '\n  scheduling {\n    on_host_maintenance = "TERMINATE"\n  }\n';
  assert.equal(edited(vm(""), add("/onHostMaintenance", "TERMINATE")), vm(scheduling));
  const generated = (value) =>
    vm(`  dynamic "scheduling" {\n    for_each = var.a\n    content { preemptible = ${value} }\n  }\n`);
  assert.equal(edited(generated(true), replace("/preemptible", false)), generated(false));

  const bare = "name: a\nruntime: yaml\nresources:\n  n:\n    type: kubernetes:core/v1:ConfigMap\n";
  assert.equal(edited(bare, add("/immutable", true)), `${bare}    properties:\n      immutable: true\n`);
});

test("a program gets its own names and escapes, and keeps its secrets", () => {
  const before = program("        preemptible: true # cheap\n");
  const after = `${before}        maxRunDuration:\n          seconds: 60\n        terminationTime: "$$5"\n`;
  assert.equal(edited(before, [add("/maxRunDurations", [{ seconds: 60 }]), add("/terminationTime", "$5")]), after);
  assert.equal(edited(after, [remove("/maxRunDurations/0"), remove("/terminationTime")]), before);

  const packages = [loadPackage(fixture("packages/fixtures/bakery.json"))];
  const text = fixture("packages/fixtures/Pulumi.yaml");
  const file = openFile(text, { packages });
  const { id } = file.outline().resources.find(({ name }) => name === "oven");
  const { value, expressions } = file.inspectResource(id);
  assert.ok(isSecret(value.doorCode));
  assert.deepEqual(expressions.slice(0, 2), [
    { pointer: "/name", text: "${shop.street}-oven" },
    { pointer: "/shop", text: "${shop}" },
  ]);
  assert.equal(file.editResource(id, [replace("/doorCode", "0815")]).text, text.replace("4711", "0815"));
});

test("what cannot be written is refused, and the text stays", () => {
  const refusal = (text, patch, options) => {
    const { file, id } = first(text, options);
    const result = file.editResource(id, [patch]);
    assert.equal(result.text, text);
    return result.problems[0].message;
  };
  assert.match(refusal(group("  name = var.a"), replace("/name", "b")), /expression/);
  assert.match(refusal(group("  target_pools = var.a"), add("/targetPools/0", "b")), /expression/);
  assert.match(refusal(program("        preemptible: ${cheap}\n"), replace("/preemptible", true)), /expression/);
  assert.match(refusal(group('  name = "a"\n  zone ='), replace("/name", "b")), /syntax error/);
  assert.match(refusal(group('  name = "a"'), remove("/zone")), /no such place/);
  assert.match(refusal("apiVersion: v1\nkind: Pod\n", replace("/kind", "Service")), /no longer be of its type/);
  assert.match(refusal(fixture("extract/fixtures/group.json"), replace("/project", "other")), /own terms/);
});

test("an edit keeps the placeholders that a check passes over", () => {
  const text = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${NAME}\n";
  assert.equal(edited(text, add("/immutable", true), { placeholders: ["${*}"] }), `${text}immutable: true\n`);
});

test("a Secret's data is named as secret, and comes without Pulumi's wrapper", () => {
  const { value, secrets } = first("apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {pin: '1'}\n");
  assert.deepEqual(value.stringData, { pin: "1" });
  assert.match(secrets.join(), /^\/stringData(\/pin)?$/);
});

function* leaves(value, pointer = "") {
  if (isSecret(value) || isUnknown(value) || value === null) return;
  if (typeof value !== "object") return yield [pointer, value];
  for (const [key, member] of Object.entries(value)) yield* leaves(member, childPointer(pointer, key));
}

/** These say what their resource is. */
const FIXED = /^\/(apiVersion|kind)$/;
const FILES = [
  "Pulumi.yaml",
  "allocation.json",
  "instances.yaml",
  "main.tf",
  "plan.json",
  "preview.json",
  "stack.json",
  "state.json",
];

for (const name of FILES) {
  test(`each value of ${name} can be changed alone, and changed back`, () => {
    const text = fixture(`extract/fixtures/${name}`);
    const file = openFile(text, { fileName: name });
    let count = 0;
    for (const { id } of file.outline().resources.filter(({ model }) => model)) {
      for (const [pointer, value] of leaves(file.inspectResource(id).value)) {
        if (FIXED.test(pointer) || String(value).includes("\n")) continue;
        const other = typeof value === "string" ? "other" : typeof value === "boolean" ? !value : 77;
        const changed = file.editResource(id, [replace(pointer, other)]);
        assert.deepEqual(changed.problems, [], pointer);
        const lines = text.split("\n");
        assert.equal(changed.text.split("\n").filter((line, index) => line !== lines[index]).length, 1, pointer);
        const again = openFile(changed.text, { fileName: name });
        const back = openFile(again.editResource(id, [replace(pointer, value)]).text, { fileName: name });
        assert.deepEqual(back.inspectResource(id).value, file.inspectResource(id).value, pointer);
        count++;
      }
    }
    assert.ok(count > 0);
  });
}

/** The text after an offer is taken at the `|`. */
function completed(marked, label, fileName) {
  const text = marked.replace("|", "");
  const offer = openFile(text, { fileName })
    .complete(marked.indexOf("|"))
    .find((one) => one.label === label);
  return offer && text.slice(0, offer.range.start.offset) + offer.insert + text.slice(offer.range.end.offset);
}

test("completion in Terraform source has its names, blocks and references", () => {
  const accepts = (before, label, after) => assert.equal(completed(before, label, "main.tf"), after);
  accepts(group("  targ|"), "target_size", group("  target_size = "));
  accepts(group("  targ| = 1"), "target_size", group("  target_size = 1"));
  accepts(group("  target_size = 1\n  |"), "target_size", undefined);
  accepts(group("  |"), "self_link", undefined);
  accepts(group("  version {}\n  |"), "version", group("  version {}\n  version {}"));
  accepts(group("  update_policy {}\n  |"), "update_policy", undefined);
  accepts(group('  update_policy { type = "PRO|" }'), "PROACTIVE", group('  update_policy { type = "PROACTIVE" }'));
  accepts(group("  version {}\n  version {\n    |\n  }"), "name", group("  version {}\n  version {\n    name = \n  }"));
  accepts(group("  wait_for_instances = |"), "true", group("  wait_for_instances = true"));
  accepts(`variable "n" {}\n${group("  name = v|")}`, "var.n", `variable "n" {}\n${group("  name = var.n")}`);
  accepts(group("  # targ|"), "target_size", undefined);
  const dynamic = group('  dynamic "named_port" {\n    for_each = []\n    content {\n      |\n    }\n  }');
  accepts(dynamic, "target_size", undefined);
  accepts("res|", "resource", "resource");
  accepts('resource "goo|', "google_compute_instance", 'resource "google_compute_instance"');
  const vm = (body) => `resource "google_compute_instance" "a" {\n  ${body}\n}\n`;
  accepts(vm("sch|"), "scheduling", vm("scheduling {}"));
});

test("completion covers a program's blocks, Terraform's JSON, and a manifest that is just begun", () => {
  assert.equal(completed(program("        maxR|"), "maxRunDuration"), program("        maxRunDuration:"));
  assert.equal(completed(program("        provisioningModel: |"), "SPOT"), program("        provisioningModel: SPOT"));
  const json = (body) => `{"resource": {"google_compute_instance": {"a": {"scheduling": {${body}}}}}}`;
  assert.equal(completed(json('"pre|"'), "preemptible", "a.tf.json"), json('"preemptible": '));
  assert.equal(completed("run|", "runtime", "Pulumi.yaml"), "runtime: ");

  assert.equal(completed("a: b\n---\napi|", "apiVersion"), "a: b\n---\napiVersion: ");
  assert.equal(completed("apiVersion: apps/v1\nkind: D|", "Deployment"), "apiVersion: apps/v1\nkind: Deployment");
  assert.equal(completed("apiVersion: apps/v1\nkind: |", "Service"), undefined);
});

test("a program offers the token of a cloud type, and has help for its inputs", () => {
  const token = "gcp:compute:InstanceGroupManager";
  const head = "name: a\nruntime: yaml\nresources:\n  a:\n    type: ";
  assert.equal(completed(`${head}gcp|`, token), head + token);
  const text = `${head}${token}\n    properties:\n      targetSize: 1\n`;
  assert.match(openFile(text).hover(text.indexOf("Size")).type, /integer/);
});

test("an object loses its = only if that leaves a sound block", () => {
  const vm = (body) => `resource "google_compute_instance" "a" {\n  ${body}\n}\n`;
  for (const [within, name, key] of [
    [group, "named_port", "port"],
    [vm, "scheduling", "min_node_cpus"],
  ]) {
    const fixed = (braces) => {
      const file = openFile(within(`${name} = ${braces}`), { fileName: "main.tf" });
      return file.fix(file.check().problems.find(({ message }) => message.includes("is a block")))?.text;
    };
    assert.equal(fixed(`{\n    ${key} = 1\n  }`), within(`${name} {\n    ${key} = 1\n  }`));
    for (const braces of [`{ ${key} = 1, b = 2 }`, `{ ${key}: 1 }`, `{ "${key}" = 1 }`])
      assert.equal(fixed(braces), undefined);
  }
});

test("a Terraform file with nothing to check is told of Terraform's types", () => {
  const [{ help }] = openFile('variable "a" {}\n', { fileName: "main.tf" }).outline().problems;
  assert.match(help, /google_compute_instance/);
  assert.doesNotMatch(help, /NodeArgs/);
});
