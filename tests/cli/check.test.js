import assert from "node:assert/strict";
import { test } from "node:test";
import { Node, secret } from "plumbline-iac";
import { NEEDS_TERMINAL, node, onTerminal, plumbline, SCHEMA } from "./support.js";

const FILES = { "good.yaml": node("worker-7"), "bad.yaml": node("Worker_7") };
const ESCAPE = "\x1b";

test("a valid file exits 0, even with a warning", () => {
  const { status, stdout } = plumbline("check good.yaml warned.yaml", {
    ...FILES,
    "warned.yaml": node("n1", "  namespace: a\n"),
  });
  assert.equal(status, 0);
  assert.match(stdout, /^good\.yaml: valid \(Node\)\n/);
  assert.match(stdout, /warned\.yaml: valid, 1 warning \(Node\)\n$/);
});

test("an error exits 1, and shows its line with a marker", () => {
  const { status, stdout } = plumbline("check bad.yaml", FILES);
  assert.equal(status, 1);
  const [heading, ...lines] = stdout.split("\n");
  assert.match(heading, /^bad\.yaml:4:9: error: .*Worker_7.* \[format\/dns-subdomain\]$/);
  assert.deepEqual(lines.slice(0, 3), [" 4 |   name: Worker_7", "   |         ^^^^^^^^", "   = at: /metadata/name"]);
});

test("among several values, a problem names its own", () => {
  const { stdout } = plumbline("check -", {}, { input: `${node("n1")}---\n${node("n2", "spec: {podCIDR: x}\n")}` });
  assert.match(stdout, /= in: .*n2\n *= at: \/spec\/podCIDR\n/);
  assert.match(stdout, /1 error \(Node × 2\)\n$/);
});

test("the marker stays under its value after tabs, wide letters and a long line", () => {
  const annotations = { long: "x".repeat(500), wide: "日本語" };
  const text = JSON.stringify({ kind: "Node", metadata: { annotations, name: "N1" } }).replace(':"N1"', ':\t"N1"');
  const [, source, marker] = plumbline("check - --model Node", {}, { input: text }).stdout.split("\n");
  assert.ok(source.length < 120);
  assert.equal(marker.indexOf("^^^^"), source.indexOf('"N1"') + "日本語".length);
});

test("UTF-16 with CRLF gives the output of the clean file", () => {
  const saved = Buffer.from(`\ufeff${FILES["bad.yaml"].replaceAll("\n", "\r\n")}`, "utf16le");
  assert.equal(plumbline("check bad.yaml", { "bad.yaml": saved }).stdout, plumbline("check bad.yaml", FILES).stdout);
});

test("an unreadable file exits 2, and does not stop the rest", () => {
  const { status, stdout, stderr } = plumbline("check absent.yaml good.yaml/inner bad.yaml", FILES);
  assert.equal(status, 2);
  assert.match(stderr, /cannot read absent\.yaml: no such file.*\n.*cannot read good\.yaml\/inner: not a directory/);
  assert.match(stdout, /bad\.yaml: 1 error/);
});

test("an endless input is refused", () => {
  const { status, stdout } = plumbline("check /dev/zero");
  assert.equal(status, 1);
  assert.match(stdout, /limit\/size/);
});

test("--model judges with defaults, under either name of the model", () => {
  for (const model of ["InstanceScheduling", "GetInstanceScheduling"]) {
    assert.equal(plumbline(`check - --model ${model}`, {}, { input: "preemptible: true" }).status, 0);
  }
  const conflict = "preemptible: true\nautomaticRestart: true";
  assert.equal(plumbline("check - --model InstanceScheduling", {}, { input: conflict }).status, 1);
});

test("--format json gives the library's problems, for every file", () => {
  const { valid, files } = JSON.parse(plumbline("check good.yaml bad.yaml absent --format json", FILES).stdout);
  assert.equal(valid, false);
  assert.deepEqual(
    files.map((one) => [one.file, one.valid]),
    [
      ["good.yaml", true],
      ["bad.yaml", false],
      ["absent", false],
    ],
  );
  assert.equal(files[0].found[0].model, "Node");
  assert.deepEqual(files[1].problems, Node.check(FILES["bad.yaml"]).problems);
  assert.match(files[2].error, /no such file/);
});

test("--format github gives one annotation for each problem, whatever the file is called", () => {
  const { stdout } = plumbline(["check", "a,b::100%.yaml", "--format", "github"], {
    "a,b::100%.yaml": FILES["bad.yaml"],
  });
  const [annotation, ...rest] = stdout.trimEnd().split("\n");
  assert.match(
    annotation,
    /^::error file=a%2Cb%3A%3A100%25\.yaml,line=4,col=9,endColumn=17,title=format\/dns-subdomain::.*%0A/,
  );
  assert.deepEqual(rest, ["Checked a,b::100%.yaml: 1 error (Node)"]);
});

test("control characters never come out raw", () => {
  const hostile = `${ESCAPE}[2J\x07\x9b\u202e`;
  const labels = { [hostile]: hostile };
  const files = {
    [`${ESCAPE}c.yaml`]: node(`N1 # ${hostile}`),
    "labels.json": JSON.stringify({ apiVersion: "v1", kind: "Node", metadata: { name: hostile, labels } }),
  };
  for (const format of ["pretty", "json", "github"]) {
    const { status, stdout, stderr } = plumbline(["check", ...Object.keys(files), hostile, "--format", format], files);
    assert.equal(status, 2);
    assert.match(stdout, /\\u001b/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u, format);
  }
});

test("a line that holds a secret is not shown", () => {
  const value = { apiVersion: "v1", kind: "Node", metadata: { name: "N1", labels: { key: secret("hunter 2") } } };
  for (const input of [JSON.stringify(value), Node.stringify(value, "yaml")]) {
    const { stdout } = plumbline("check -", {}, { input });
    assert.match(stdout, /2 errors/);
    assert.doesNotMatch(stdout, /hunter/);
  }
});

test("nor is a value that Terraform marks sensitive, or the key of a secret map", () => {
  const resource = {
    address: "google_compute_instance.a",
    mode: "managed",
    type: "google_compute_instance",
    name: "a",
    values: { metadata: { password: "hunter2" }, scheduling: [{ on_host_maintenance: "NEVER" }] },
    sensitive_values: { metadata: { password: true } },
  };
  const plan = { format_version: "1.2", planned_values: { root_module: { resources: [resource] } } };
  const labelled = { apiVersion: "v1", kind: "Node", metadata: { name: "n1", labels: secret({ "hunter 2": "a" }) } };
  for (const value of [plan, labelled]) {
    const { stdout } = plumbline("check -", {}, { input: JSON.stringify(value) });
    assert.match(stdout, /: 1 error/);
    assert.doesNotMatch(stdout, /hunter/);
  }
});

test("nor is a value in a field that a schema marks secret", () => {
  const inputProperties = { password: { type: "string", secret: true } };
  const files = {
    "schema.json": JSON.stringify({ name: "vault", resources: { "vault:index:Login": { inputProperties } } }),
    "Pulumi.yaml":
      "name: a\nruntime: yaml\nresources:\n  a:\n    type: vault:Login\n    properties: {usr: a, password: hunter2}\n",
    "value.yaml": "{usr: a, password: hunter2}\n",
  };
  for (const input of ["Pulumi.yaml", "value.yaml --model vault:index:Login"]) {
    const { stdout } = plumbline(`check --package schema.json ${input}`, files);
    assert.match(stdout, /no field "usr"/);
    assert.doesNotMatch(stdout, /hunter/);
  }
});

test("--package checks a program's resources, and --model takes a token", () => {
  const program =
    "name: shop\nruntime: yaml\nresources:\n  oven:\n    type: bakery:kitchen/oven:Oven\n    properties:\n      nonsense: 1\n";
  const { status, stdout } = plumbline(["check", "Pulumi.yaml", "--package", SCHEMA], { "Pulumi.yaml": program });
  assert.equal(status, 1);
  assert.match(stdout, /^Pulumi\.yaml:7:7: error: .*nonsense/m);

  const direct = plumbline(
    ["check", "-", "--package", SCHEMA, "--model", "bakery:kitchen/oven:Oven"],
    {},
    { input: "nonsense: 1" },
  );
  assert.match(direct.stdout, /^<stdin>:1:1: error: .*nonsense/m);
});

test("a terminal gets colour, unless NO_COLOR is set", NEEDS_TERMINAL, () => {
  assert.ok(onTerminal("check bad.yaml", FILES).includes(`${ESCAPE}[1;31merror`));
  const plain = onTerminal("check bad.yaml", FILES, { NO_COLOR: "1" });
  assert.ok(plain.includes("error") && !plain.includes(ESCAPE));
});

test("a terminal sees the progress of a large file, and a pipe does not", NEEDS_TERMINAL, () => {
  const files = { "large.yaml": `---\n${node("n1", `  annotations:\n    note: ${"x".repeat(1000)}\n`)}`.repeat(3000) };
  assert.ok(new Set(onTerminal("check large.yaml", files).match(/\d+%/g)).size > 2);
  assert.equal(plumbline("check large.yaml", files).stderr, "");
});
