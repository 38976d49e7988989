// A Terraform file is checked together with the other files of its folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plumbline } from "./support.js";

const MODULE = {
  "main.tf": 'resource "google_compute_instance" "job" {\n  scheduling {\n    preemptible = var.cheap\n  }\n}\n',
  "variables.tf": 'variable "cheap" {\n  default = false\n}\n',
};

test("a variable is followed into the folder's other files", () => {
  assert.equal(plumbline("check main.tf", MODULE).status, 0);
  for (const values of ["cheap = true\n", "\ufeffcheap = true\r\n", Buffer.from("\ufeffcheap = true\n", "utf16le")]) {
    const { status, stdout } = plumbline("check main.tf", { ...MODULE, "terraform.tfvars": values });
    assert.equal(status, 1);
    assert.match(stdout, /var\.cheap is true in terraform\.tfvars/);
  }
});

test("standard input has no folder", () => {
  const files = { ...MODULE, "terraform.tfvars": "cheap = true\n" };
  assert.equal(plumbline("check -", files, { input: MODULE["main.tf"] }).status, 0);
});

test("every file of a healthy module passes", () => {
  const files = { ...MODULE, "outputs.tf": "", "terraform.tfvars": "cheap = false\n", "more.tf.json": "{}" };
  assert.equal(plumbline(["check", ...Object.keys(files)], files).status, 0);
});

test("convert keeps a variable open", () => {
  assert.match(plumbline("convert main.tf --to terraform", MODULE).stdout, /preemptible += var\./);
});

test("convert tells a stated size of 0 from none, with or without --model", () => {
  const group = "name: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n";
  for (const model of ["", " --model InstanceGroupManager", " --model RegionInstanceGroupManager"]) {
    for (const size of ["", "targetSize: 0\n"]) {
      const { stdout, stderr } = plumbline(`convert group.yaml --to terraform${model}`, { "group.yaml": group + size });
      assert.deepEqual([/target_size += 0/.test(stdout), stderr], [size !== "", ""], model + size);
    }
  }
});
