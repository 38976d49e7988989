// `plumbline check .`, and what CI needs of it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { configMap, service, workload, yaml } from "../project/support.js";
import { CLI, folderOf, plumbline } from "./support.js";

const runIn = (cwd, args) => spawnSync(process.execPath, [CLI, ...args.split(" ")], { cwd, encoding: "utf8" });
const POSIX = { skip: process.platform === "win32" };

const HEALTHY = {
  "app/web.yaml": yaml(workload("web"), service("web", { app: "web" })),
  "app/widget.yaml": "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n",
  "package-lock.json": "{}",
};
const FAULTY = {
  ...HEALTHY,
  "app/a b.yaml": configMap("data: {a: 1}\n"),
  "app/other.yaml": yaml(service("other", { app: "wbe" })),
};

test("a healthy repository is a few lines, which say what was not checked", () => {
  const { status, stdout, stderr } = plumbline("check .", HEALTHY);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.deepEqual(stdout.replace(/; its .*/, "").split("\n"), [
    "Not checked: 1 file not for Plumbline: a lock file",
    "Not checked: 1 file with nothing that Plumbline has a model for",
    'Not checked: 1 value: there is no model for the kind "Widget" of "example.com/v1"',
    "Checked 1 file (2 values): no errors, no warnings",
    "",
  ]);
});

test("problems come before the summary, and a place in another file is a link", () => {
  const { status, stdout } = plumbline("check . app app/web.yaml", FAULTY);
  assert.equal(status, 1);
  assert.match(stdout, /= see: app.web\.yaml:12:14: the label of its pods/);
  assert.ok(stdout.endsWith("Checked 3 files (4 values): 1 error, 1 warning, 1 fixable with --fix\n"), stdout);
  const { summary, files } = JSON.parse(plumbline("check . --format json", FAULTY).stdout);
  assert.deepEqual(summary, { checked: 3, notChecked: 2, errors: 1, warnings: 1, fixable: 1, fixed: 0 });
  assert.equal(files[0].passedOver, "a lock file");
  assert.ok(files.every(({ found }) => found.every((one) => !("value" in one))));
});

test("--max-warnings fails a run only past its number", () => {
  const statusWith = (most) => plumbline(`check app/web.yaml app/other.yaml --max-warnings ${most}`, FAULTY).status;
  assert.deepEqual([statusWith(0), statusWith(1)], [1, 0]);
});

test("a bad setting or an unreadable file exits 2 with its cause, and the rest is checked", POSIX, () => {
  const cwd = folderOf({ ...FAULTY, "plumbline.yaml": "exlude: []\n" });
  symlinkSync("absent", join(cwd, "app/gone.yaml"));
  const { status, stdout, stderr } = runIn(cwd, "check app");
  assert.equal(status, 2);
  assert.match(stderr, /cannot read app\/gone\.yaml: no such file.*\n.*plumbline\.yaml:1: .*did you mean exclude/);
  assert.match(stdout, /a b\.yaml:5:11: error/);
  assert.match(runIn(cwd, "check app/web.yaml --config absent.yaml").stderr, /cannot read absent\.yaml/);
});

test("--fix keeps encoding, line ends, mode and links, and reports what is left", POSIX, () => {
  const text = (value) => `\ufeff${configMap(`data:\n  a: ${value} # é\nbinaryDta: {}\n`).replaceAll("\n", "\r\n")}`;
  const saved = (value) => ({
    "a/8.yaml": Buffer.from(text(value)),
    "b/le.yaml": Buffer.from(text(value), "utf16le"),
    "c/be.txt": Buffer.from(text(value), "utf16le").swap16(),
  });
  const cwd = folderOf(saved("1"));
  chmodSync(join(cwd, "a/8.yaml"), 0o751);
  symlinkSync("c/be.txt", join(cwd, "link.yaml"));
  const { status, stdout } = runIn(cwd, "check . --fix");
  assert.equal(status, 1);
  assert.ok(
    stdout.endsWith("Fixed 3 problems in 3 files\nChecked 3 files (3 values): 3 errors, no warnings\n"),
    stdout,
  );
  for (const [name, bytes] of Object.entries(saved('"1"')))
    assert.deepEqual(readFileSync(join(cwd, name)), bytes, name);
  assert.equal(statSync(join(cwd, "a/8.yaml")).mode & 0o777, 0o751);
  assert.ok(lstatSync(join(cwd, "link.yaml")).isSymbolicLink());
  assert.deepEqual(readdirSync(join(cwd, "a")), ["8.yaml"]);
});

test("--fix changes no file that a faulty setting may be meant to exclude", () => {
  const text = configMap("data: {a: 1}\n");
  for (const [settings, args] of [
    ["exlude: [vendor]", ""],
    ["exclude: vendor", ""],
    ["exclude: [vendor]", " --config absent.yaml"],
  ]) {
    const cwd = folderOf({ "plumbline.yaml": settings, "vendor/lib/a.yaml": text });
    const { status, stderr } = runIn(cwd, `check . --fix${args}`);
    assert.deepEqual([status, readFileSync(join(cwd, "vendor/lib/a.yaml"), "utf8")], [2, text]);
    assert.match(stderr, /--fix leaves 1 file alone until the settings are mended/);
  }

  const cwd = folderOf({ "plumbline.yaml": "exlude: []", "team/plumbline.yaml": "{}", "team/a.yaml": text });
  runIn(cwd, "check . --fix");
  assert.equal(readFileSync(join(cwd, "team/a.yaml"), "utf8"), text.replace("a: 1", 'a: "1"'));
});

test("--diff changes nothing, and git applies it", () => {
  const text = configMap("data:\n  a: 1").replaceAll("\n", "\r\n");
  const cwd = folderOf({ "app/a.yaml": text });
  const { status, stdout, stderr } = runIn(cwd, "check . --diff");
  assert.deepEqual([status, readFileSync(join(cwd, "app/a.yaml"), "utf8")], [1, text]);
  assert.equal(stderr, "Checked 1 file (1 value): 1 error, no warnings, 1 fixable with --fix\n");
  assert.equal(spawnSync("git", ["apply"], { cwd, input: stdout }).status, 0);
  assert.equal(readFileSync(join(cwd, "app/a.yaml"), "utf8"), text.replace(/1$/, '"1"'));
});

test("no output holds a secret or a raw control character", () => {
  const secret =
    "apiVersion: v1\nkind: Secret\nstringData:\n  a: |\n    hunter2\n  b: 20202020\nimmutable: 'true' # \u202e\nmetadata: {name: a}\n";
  const cwd = folderOf({ "a.yaml": secret, "b.yaml": secret, "c.yaml": configMap('data: {"<&\\e\\uffff]]>": a}\n') });
  for (const option of [
    "--diff",
    ...["pretty", "json", "github", "sarif", "junit"].map((name) => `--format ${name}`),
  ]) {
    const { stdout, stderr } = runIn(cwd, `check . ${option}`);
    assert.match(stdout, /immutable/, option);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /hunter2|20202020|[\p{Cc}\u202e]/u, option);
    if (option.endsWith("junit")) assert.doesNotMatch(stdout, /<&|\]\]>|\uffff/);
  }
});

test("--format sarif has each problem with its rule and places", () => {
  const { version, runs } = JSON.parse(plumbline("check . absent --format sarif", FAULTY).stdout);
  const [{ tool, results, invocations }] = runs;
  assert.equal(version, "2.1.0");
  assert.deepEqual(
    results.map(({ ruleIndex, level, locations }) => [
      tool.driver.rules[ruleIndex].id,
      level,
      locations[0].physicalLocation.artifactLocation.uri,
    ]),
    [
      ["value/wrong-type", "error", "app/a%20b.yaml"],
      ["link/selector", "warning", "app/other.yaml"],
    ],
  );
  assert.deepEqual(results[0].locations[0].physicalLocation.region, {
    startLine: 5,
    startColumn: 11,
    endLine: 5,
    endColumn: 12,
  });
  assert.equal(results[1].relatedLocations[0].physicalLocation.artifactLocation.uri, "app/web.yaml");
  assert.equal(invocations[0].executionSuccessful, false);
});

test("--format junit has a test for each file of ours", () => {
  const { stdout } = plumbline("check . absent --format junit", FAULTY);
  assert.match(stdout, /<testsuite name="plumbline" tests="5" failures="1" errors="1" skipped="1">/);
  assert.match(stdout, /<failure message="1 error \(ConfigMap\)" type="error">app.a b\.yaml:5:11: error: /);
});

const RULES = `import { Deployment } from "${pathToFileURL(join(CLI, "../kubernetes.js"))}";
const check = ({ spec }) => (spec.replicas < 2 ? [{ pointer: "/spec/replicas", message: "we run at least two" }] : []);
export const Ours = Deployment.extend({ rules: [{ code: "acme/replicas", summary: "One is too few.", check }] });
`;

test("an organisation's rules run by --rules, and never because the repository asks", () => {
  const patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n";
  const cwd = folderOf({
    ...HEALTHY,
    "rules.mjs": RULES,
    "plumbline.yaml": "severity: {acme/replicas: warning}",
    "prod/kustomization.yaml": "patches: [{path: a.yaml}]",
    "prod/a.yaml": patch,
  });
  assert.match(runIn(cwd, "check .").stdout, /no errors, no warnings\n$/);
  assert.match(
    runIn(cwd, "check . --rules rules.mjs").stdout,
    /warning: we run at least two \[acme\/replicas\].*no errors, 1 warning\n$/s,
  );
  assert.match(runIn(cwd, "check app/web.yaml --model Deployment --rules rules.mjs").stdout, /acme\/replicas/);
  assert.equal(
    runIn(cwd, "explain acme/replicas --rules rules.mjs").stdout,
    "acme/replicas (error)\n\nOne is too few.\n",
  );

  const { status, stderr } = plumbline("check . --rules none.mjs", { "none.mjs": "export const a = 1;" });
  assert.deepEqual([status, /cannot load none\.mjs: it exports no model/.test(stderr)], [2, true]);
});

test("explain prints a code's manual, and schema a model's JSON Schema", () => {
  assert.match(plumbline("explain link/selector").stdout, /^link\/selector \(warning\)\n\nA Service's selector/);
  assert.match(plumbline("explain").stdout, /^value\/wrong-type +\S/m);
  const { $schema, properties } = JSON.parse(plumbline("schema apps/v1/Deployment").stdout);
  assert.deepEqual([$schema, "spec" in properties], ["https://json-schema.org/draft/2020-12/schema", true]);
});
