// `convert` keeps the names of resources and variables, and warns of all that it leaves out.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Pulumi's and Terraform's references

import assert from "node:assert/strict";
import { test } from "node:test";
import { extract } from "plumbline-iac/kubernetes";
import { node, plumbline } from "./support.js";

const PROGRAM = `name: shop
runtime: yaml
config:
  capacity: { type: string, default: SPOT }
  team: { type: string, secret: true }
resources:
  prodVm:
    type: gcp:compute:Instance
    properties:
      machineType: n2-standard-32
      scheduling:
        provisioningModel: \${capacity}
        nodeAffinities: [{ key: team, operator: IN, values: ["\${team}", "\${team}-spare"] }]
    options:
      protect: true
      retainOnDelete: false
  pet:
    type: random:RandomPet
outputs:
  id: \${prodVm.id}
`;

const MODULE = `resource "google_compute_instance" "prod_vm" {
  count        = 2
  machine_type = "n2-standard-32"
  scheduling {
    min_node_cpus    = var.minCpus
    termination_time = var.end_time
  }
  lifecycle { prevent_destroy = true }
}

resource "google_compute_instance_group_manager" "web" {
  name               = "web"
  base_instance_name = local.base
  target_size        = var.minCpus
  version { instance_template = google_compute_instance_template.web.id }
  depends_on = [google_compute_instance.prod_vm]
}

locals { base = "web" }
variable "minCpus" {
  type    = number
  default = 2
}
`;
const TERRAFORM = { "main.tf": MODULE, "variables.tf": 'variable "end_time" { sensitive = true }\n' };

function convert(args, files) {
  const { status, stdout, stderr } = plumbline(`convert ${Object.keys(files)[0]} ${args}`, files);
  assert.equal(status, 0, stderr);
  const warnings = stderr.matchAll(/^\S+?:(\d+):\d+: warning: the code leaves out (.*) \[convert\/left-out\]$/gm);
  return {
    code: stdout,
    stderr,
    lost: [...warnings].map(([, line, what]) => `${line} ${what.split(/, and|: the/)[0]}`),
  };
}

test("a Pulumi program keeps its names, and each thing that stays behind draws a warning at its line", () => {
  const { code, lost } = convert("--to typescript", { "Pulumi.yaml": PROGRAM });
  assert.match(code, /new gcp\.compute\.Instance\("prodVm"/);
  assert.match(code, /provisioningModel: config\.require\("capacity"\)/);
  assert.doesNotMatch(code, /onHostMaintenance/, "a default that depends on a setting is left to the provider");
  assert.match(code, /config\.requireSecret\("team"\)/);
  assert.deepEqual(lost, [
    '4 "config.capacity.default"',
    '10 "machineType"',
    "13 this expression",
    '15 "options.protect"',
    '16 "options.retainOnDelete"',
    '17 "pet"',
    '20 "outputs.id"',
  ]);
  assert.match(convert("--to pulumi-yaml", { "Pulumi.yaml": PROGRAM }).code, /^name: shop\n/);
});

test("so does Terraform source", () => {
  const { code, lost } = convert("--to terraform", TERRAFORM);
  assert.deepEqual(code.match(/^(variable|resource) .*"/gm), [
    'variable "end_time"',
    'variable "minCpus"',
    'resource "google_compute_instance" "prod_vm"',
    'variable "web_instance_template"',
    'resource "google_compute_instance_group_manager" "web"',
  ]);
  assert.match(code, /"end_time" \{\n {2}type += string\n {2}sensitive = true/);
  assert.equal(code.match(/= var\.minCpus$/gm).length, 2);
  assert.deepEqual(lost, [
    '2 "count"',
    '3 "machine_type"',
    '8 "lifecycle"',
    "15 this expression",
    '16 "depends_on"',
    '22 "variable.minCpus.default"',
  ]);
  assert.deepEqual(extract(convert("--to pulumi-yaml", TERRAFORM).code, { fileName: "Pulumi.yaml" }).problems, []);
});

test("a name that the target cannot have changes with a warning", () => {
  const clash = MODULE.replaceAll("minCpus", "web").replace('"prod_vm"', '"web"');
  const { code, stderr } = convert("--to pulumi-yaml", { "main.tf": clash });
  assert.match(stderr, /another use for this variable's name/);
  assert.match(stderr, /so it becomes "web-2"/);
  assert.deepEqual(extract(code, { fileName: "Pulumi.yaml" }).problems, []);
});

test("--select and --part do not miss what they were not asked for", () => {
  assert.deepEqual(convert("--to python --select 2", TERRAFORM).lost, ["15 this expression", '16 "depends_on"']);
  const { code, lost } = convert("--to terraform --select 1 --part", TERRAFORM);
  assert.match(code, /^scheduling \{\n[^{]*var\.minCpus[^{]*\n\}\n$/);
  assert.deepEqual(lost, []);
});

test("a state gets one warning for each resource", () => {
  const inputs = { machineType: "n2-standard-32", tags: [], zone: "a", scheduling: { automaticRestart: false } };
  const vm = {
    urn: "urn:pulumi:a::b::c::prodVm",
    type: "gcp:compute/instance:Instance",
    id: "1",
    protect: true,
    inputs,
  };
  const state = JSON.stringify({ version: 3, deployment: { resources: [vm] } });
  const { code, lost } = convert("--to kotlin", { "state.json": state });
  assert.match(code, /instance\("prodVm"\)/);
  assert.deepEqual(lost, ['1 these of this resource: "protect", "machineType", "zone"']);
});

test("manifests keep their own names, and lose only what the server writes, secrets and unknown kinds", () => {
  const secret = "apiVersion: v1\nkind: Secret\nmetadata: { name: db, uid: u1 }\nstringData: { password: hunter2 }\n";
  const text = [secret, "apiVersion: example.com/v1\nkind: Widget\n", node("n1"), node("n2")].join("---\n");
  const { code, stderr, lost } = convert("--to python", { "all.yaml": text });
  assert.deepEqual(code.match(/^ {4}".*",$/gm), ['    "db",', '    "n1",', '    "n2",']);
  assert.deepEqual(lost, ["3 what the system writes itself: metadata.uid", "4 this secret", "6 this"]);
  assert.doesNotMatch(code + stderr, /hunter2/);
  assert.equal(convert("--to python", { "node.yaml": node("n1") }).stderr, "");
});

test("a value that another file of the module gives is not lost in silence", () => {
  const scheduling = (reference) =>
    `resource "google_compute_instance" "a" {\n  scheduling {\n    min_node_cpus = ${reference}\n  }\n}\n`;
  const lostWith = (reference, others) => convert("--to python", { "main.tf": scheduling(reference), ...others }).lost;
  const declared = { "variables.tf": 'variable "cpus" {}\n' };
  assert.deepEqual(lostWith("var.cpus", declared), []);
  assert.deepEqual(lostWith("var.cpus", { "variables.tf": 'variable "cpus" { default = 3 }\n' }), [
    '3 the value that "variables.tf" gives var.cpus',
  ]);
  assert.deepEqual(lostWith("var.cpus", { ...declared, "prod.tfvars": "cpus = 4\n" }), [
    '3 the value that "prod.tfvars" gives var.cpus',
  ]);
  assert.deepEqual(lostWith("local.cpus", { ...declared, "locals.tf": "locals { cpus = 1 + 1 }\n" }), [
    '3 the value that "locals.tf" gives local.cpus',
  ]);
  // A plain local is followed, so the code holds its value.
  const plain = convert("--to python", { "main.tf": scheduling("local.cpus"), "locals.tf": "locals { cpus = 2 }\n" });
  assert.match(plain.code, /"min_node_cpus": 2,/);
  assert.deepEqual(plain.lost, []);
});
