import assert from "node:assert/strict";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { extract, InstanceScheduling, Node, unknown } from "plumbline-iac";
import { node, plumbline } from "./support.js";

const convert = (args, input) => plumbline(`convert - ${args}`, {}, { input });

test("the code is what emit writes", () => {
  for (const target of ["typescript", "python", "kotlin", "pulumi-yaml", "terraform"]) {
    const { status, stdout } = convert(
      `--model InstanceScheduling --name web --to ${target}`,
      "provisioningModel: SPOT",
    );
    assert.equal(status, 0);
    assert.equal(stdout, InstanceScheduling.emit({ provisioningModel: "SPOT" }, target, { name: "web" }).code);
  }
});

test("a file with an error gives its problems and no code", () => {
  const { status, stdout, stderr } = convert("--to typescript", node("Worker_7"));
  assert.deepEqual([status, stdout], [1, ""]);
  assert.equal(stderr.match(/^<stdin>:4:9: error: /gm).length, 1);
});

test("a file with none of the known types is not converted", () => {
  const { status, stdout } = convert("--to typescript", "apiVersion: example.com/v1\nkind: Widget\n");
  assert.deepEqual([status, stdout], [1, ""]);
});

test("several values become one program", () => {
  const pending = Node.stringify({ kind: "Node", metadata: { name: "n2" }, spec: { providerID: unknown() } }, "yaml");
  const code = (target) => convert(`--to ${target}`, `${node("n1")}---\n${pending}---\n${pending}`).stdout;
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;

  const { found, problems } = extract(code("pulumi-yaml"));
  assert.deepEqual(problems, []);
  assert.deepEqual(
    found.map(({ value, unchecked }) => [value.metadata.name, unchecked.length]),
    [
      ["n1", 0],
      ["n2", 1],
      ["n2", 1],
    ],
  );

  const typescript = code("typescript");
  // esbuild refuses a name that is declared twice.
  assert.equal(count(transformSync(typescript, { loader: "ts" }).code, /new kubernetes/g), 3);
  assert.equal(count(typescript, /^import /gm), 2);

  const kotlin = code("kotlin");
  assert.deepEqual(
    [/fun main/g, /val config/g, /^ {8}node\(/gm].map((pattern) => count(kotlin, pattern)),
    [1, 1, 3],
  );
  assert.equal(count(kotlin, /\{/g), count(kotlin, /\}/g));
});

test("--patch changes a Node that exists", () => {
  assert.match(convert("--to typescript --patch", node("n1")).stdout, /NodePatch/);
});

test("--select takes one value, whatever is wrong with the others", () => {
  const { status, stdout } = convert("--to typescript --select 2", `${node("N1")}---\n${node("n2")}`);
  assert.equal(status, 0);
  assert.equal(stdout, Node.emit(Node.parse(node("n2")).value, "typescript").code);
});

test("a NodePatch stays a patch", () => {
  const input =
    "name: a\nruntime: yaml\nresources:\n  a:\n    type: kubernetes:core/v1:NodePatch\n    properties: {metadata: {name: n1}}\n";
  assert.match(plumbline("convert - --to typescript", {}, { input }).stdout, /core\.v1\.NodePatch\(/);
});

test("--model sees every document and list item", () => {
  const item = (name) => `{metadata: {name: ${name}, namespace: a}}`;
  const documents = (...names) => names.map(item).join("\n---\n");
  const list = (...names) => `kind: List\nitems: [${names.map(item)}]\n`;
  const alone = convert("--model Node --to typescript", item("n2")).stdout;
  assert.match(alone, /"n2"/);
  for (const file of [documents, list]) {
    const second = convert("--model Node --to typescript --select 2", file("N1", "n2"));
    assert.deepEqual([second.status, second.stdout], [0, alone]);
    assert.equal(second.stderr.match(/: warning: /g).length, 1, second.stderr);
    assert.equal(convert("--model Node --to typescript --select 1", file("N1", "n2")).status, 1);
    assert.match(convert("--model Node --to typescript --select 3", file("n1", "n2")).stderr, /holds only 2/);
    assert.equal(convert("--model Node --to typescript", file("n1", "n2")).stdout.match(/new kubernetes/g).length, 2);
  }
});

test("a value whose error is past the limit on problems is not converted", () => {
  const input = [...Array(1_000).fill(node("N1")), node("n2", "  name: n3\n  lables: {}\n")].join("---\n");
  for (const model of ["", "--model Node"]) {
    const { status, stdout } = convert(`--to typescript --select 1001 ${model}`, input);
    assert.deepEqual([status, stdout], [1, ""]);
  }
});
