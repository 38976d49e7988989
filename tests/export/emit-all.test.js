import assert from "node:assert/strict";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { Allocation, emitAll, extract, InstanceScheduling, Node, secret, unknown } from "plumbline-iac";

const node = (name, spec) => ({ model: Node, value: { metadata: { name }, spec } });
const spot = { model: InstanceScheduling, value: { provisioningModel: "SPOT" } };
const places = ({ problems }) => problems.map(({ code, document, pointer }) => [code, document, pointer]);
const namesIn = (code) => extract(code).found.map(({ origin }) => origin.name);

test("a list of one gives what emit gives", () => {
  for (const target of ["typescript", "kotlin", "pulumi-yaml", "terraform"]) {
    const alone = InstanceScheduling.emit(spot.value, target, { name: "batch" });
    assert.notEqual(alone.code, "");
    assert.deepEqual(emitAll([{ ...spot, name: "batch" }], target), alone);
  }
});

test("values of different models come back out of their program", () => {
  const { code } = emitAll([node("a"), spot, node("b", { providerID: unknown() })], "pulumi-yaml");
  const { found, problems } = extract(code);
  assert.deepEqual(problems, []);
  assert.deepEqual(
    found.map(({ model, valid, unchecked }) => [model, valid, unchecked.length]),
    [
      ["NodeArgs", true, 0],
      ["InstanceScheduling", true, 0],
      ["NodeArgs", true, 1],
    ],
  );
});

test("a value's own name gives way, and a chosen one does not", () => {
  const { code } = emitAll([node("a"), node("b"), node("b"), { ...node("c"), name: "a" }], "pulumi-yaml");
  assert.deepEqual(namesIn(code), ["a-1", "b", "b-3", "a"]);
  const twice = emitAll(
    ["web-a", "web.a"].map((name) => ({ ...spot, name })),
    "terraform",
  );
  assert.deepEqual([twice.code, places(twice)], ["", [["input/argument", 1, ""]]]);
});

test("two resources never read the same configuration key", () => {
  const labelled = (name, key) => ({ model: Node, value: { metadata: { name, labels: { [key]: unknown() } } } });
  const { code } = emitAll([labelled("web", "pool-size"), labelled("web-pool", "size")], "typescript");
  assert.deepEqual(code.match(/(?<=config\.require\(")\w+/g), ["webPoolSize", "webPoolSize1"]);
});

test("a type that two constants need is imported once", () => {
  const value = { id: "3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4", jobId: "shop", taskGroup: "web" };
  const values = [value, { ...value, nodeName: secret("n1") }].map((value) => ({ model: Allocation, value }));
  const { code } = emitAll(values, "typescript");
  assert.deepEqual(code.match(/^import type .*/gm), ['import type { Allocation, Input } from "plumbline-iac";']);
  // esbuild refuses a name that is declared twice.
  transformSync(code, { loader: "ts" });
});

test("what extract finds can be emitted, and a patch stays one unless the option says otherwise", () => {
  const { code } = emitAll([node("a"), { ...node("b"), patch: true }], "pulumi-yaml");
  const { found } = extract(code);
  assert.equal(emitAll(found, "pulumi-yaml").code, code);
  assert.match(code, /:Node\n.*:NodePatch\n/s);
  assert.doesNotMatch(emitAll([{ ...found[1], patch: false }], "pulumi-yaml").code, /Patch/);
});

test("each problem names its value, and one error leaves no code", () => {
  const emitted = emitAll([spot, node("Bad_Name"), node("good")], "terraform");
  assert.equal(emitted.code, "");
  assert.deepEqual(places(emitted), [
    ["format/dns-subdomain", 1, "/metadata/name"],
    ["export/no-resource", 2, ""],
  ]);
});

test("a bad argument is named", () => {
  const message = (...args) => emitAll(...args).problems[0].message;
  assert.match(message([], "kotlin"), /empty/);
  assert.match(message(spot, "kotlin"), /not a list/);
  assert.match(message([spot], "cobol"), /no such target/);
  assert.match(message([{ ...spot, name: 7 }], "kotlin"), /option name/);
  assert.throws(() => emitAll([null], "kotlin"), { name: "ValidationError", message: /no model named/ });
});
