import assert from "node:assert/strict";
import { test } from "node:test";
import { completeProgram, hoverProgram } from "../../pkg/index.js";
import { bakery } from "./support.js";

const at = (ask, marked) => ask(marked.replace("|", ""), marked.indexOf("|"), { packages: [bakery] });
const labels = (marked) => at(completeProgram, marked).map(({ label }) => label);
const resource = (type, rest) => `resources:\n  one:\n    type: ${type}\n    ${rest}`;

test("completes a resource's inputs and their values", () => {
  assert.deepEqual(labels(resource("bakery:Shop", "properties:\n      |")), ["street"]);
  assert.deepEqual(labels(resource("bakery:kitchen:Oven", "properties:\n      fuel: w|")), ["gas", "wood", "coal"]);
  assert.deepEqual(
    labels(resource("bakery:kitchen:Oven", "properties:\n      heater:\n        kind: coil\n        |")),
    ["volts"],
  );
});

test("completes a function's arguments, in both forms", () => {
  const long = "variables:\n  a:\n    fn::invoke:\n      function: bakery:getPrice\n      arguments:\n        |";
  assert.deepEqual(labels(long), ["loaf"]);
  assert.deepEqual(labels("variables:\n  a:\n    fn::bakery:getPrice:\n      |"), ["loaf"]);
});

test("completes the program's own keys", () => {
  assert.ok(labels("name: a\n|").includes("resources"));
  assert.ok(labels(resource("bakery:Shop", "options:\n      |")).includes("dependsOn"));
});

test("a resource type replaces all that has been typed of it", () => {
  for (const typed of ["|", "bak|", "bakery:|", "bakery:kit|chen:O", '"bakery:k|"']) {
    const marked = resource(typed, "");
    const text = marked.replace("|", "");
    const { range, insert } = at(completeProgram, marked).find(({ label }) => label === "bakery:kitchen:Oven");
    const completed = text.slice(0, range.start.offset) + insert + text.slice(range.end.offset);
    assert.equal(completed.replaceAll('"', ""), resource("bakery:kitchen:Oven", ""), typed);
  }
});

test("knows a Node with no package, and nothing of a package that is not loaded", () => {
  assert.deepEqual(labels(resource("mill:Stone", "properties:\n      |")), []);
  assert.deepEqual(labels(resource("bakery:Shopp", "properties:\n      |")), []);
  assert.ok(labels(resource("kubernetes:core/v1:Node", "properties:\n      |")).includes("metadata"));
});

test("offers the packages' resources and providers, and the resources that are checked with no package", () => {
  const offered = labels(resource("|", ""));
  assert.deepEqual(
    offered.filter((label) => !label.startsWith("bakery:")),
    [
      "pulumi:providers:bakery",
      "kubernetes:core/v1:Node",
      "kubernetes:core/v1:NodePatch",
      "alicloud:emrv2:Cluster",
      "gcp:compute:Instance",
      "gcp:compute:InstanceTemplate",
      "gcp:compute:RegionInstanceTemplate",
      "gcp:compute:InstanceFromTemplate",
      "gcp:compute:InstanceFromMachineImage",
      "gcp:compute:InstanceGroupManager",
      "gcp:compute:RegionInstanceGroupManager",
    ],
  );
  assert.ok(labels("variables:\n  a:\n    fn::invoke:\n      function: |").includes("bakery:getPrice"));
});

test("hover describes an input and a resource type", () => {
  const input = at(hoverProgram, resource("bakery:kitchen:Oven", "properties:\n      na|me: a"));
  assert.deepEqual(
    [input.pointer, input.type, input.help],
    ["/resources/one/properties/name", "string", "The name on the door."],
  );
  const type = at(hoverProgram, resource("bakery:kit|chen:Oven", ""));
  assert.equal(type.type, "bakery:kitchen/oven:Oven");
  assert.match(type.help, /^Bakes bread/);
});
