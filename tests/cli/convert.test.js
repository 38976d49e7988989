import assert from "node:assert/strict";
import { test } from "node:test";
import { extract, InstanceScheduling, Node } from "plumbline-iac";
import { node, plumbline } from "./support.js";

const convert = (args, input) => plumbline(`convert - ${args}`, {}, { input });

test("the code is what emit writes", () => {
  for (const target of ["typescript", "kotlin", "pulumi-yaml", "terraform"]) {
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
  const { status, stdout } = convert("--to typescript", "apiVersion: v1\nkind: Pod\n");
  assert.deepEqual([status, stdout], [1, ""]);
});

test("several values become one program", () => {
  const dump = `${node("n1")}---\n${node("n2")}`;
  const program = convert("--to pulumi-yaml", dump).stdout;
  assert.deepEqual(
    extract(program).found.map(({ value }) => value.metadata.name),
    ["n1", "n2"],
  );
  assert.equal(convert("--to typescript", dump).stdout.match(/^import .*kubernetes/gm).length, 1);
});

test("--select takes one value, whatever is wrong with the others", () => {
  const { status, stdout } = convert("--to typescript --select 2", `${node("N1")}---\n${node("n2")}`);
  assert.equal(status, 0);
  assert.equal(stdout, Node.emit(Node.parse(node("n2")).value, "typescript").code);
});
