import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPackage } from "../../pkg/index.js";
import { bakery, faults, fixture, load, refusal } from "./support.js";

const withProperty = (property) => ({
  name: "a",
  resources: { "a:index:Sound": {}, "a:index:Faulty": { inputProperties: { part: property } } },
  types: { "a:index:Wheel": { type: "object" } },
});

test("lists resources, functions and object types, and no enums", () => {
  assert.deepEqual([bakery.name, bakery.version, bakery.tokens.length], ["bakery", "1.2.3", 13]);
  const kinds = ["bakery:Shop", "bakery:getPrice", "bakery:Recipe", "bakery:kitchen:Fuel"].map(bakery.kind);
  assert.deepEqual(kinds, ["resource", "function", "type", undefined]);
  assert.deepEqual(
    bakery.tokens.map(bakery.model).map(({ name }) => name),
    bakery.tokens,
  );
});

test("takes short tokens, and makes each model once", () => {
  assert.equal(bakery.model("bakery:kitchen:Oven"), bakery.model("bakery:kitchen/oven:Oven"));
  assert.equal(bakery.model("bakery:index:getPrice").name, "bakery:index/getPrice:getPrice");
});

test("takes a file's bytes", () => {
  const text = `\ufeff${fixture("bakery.json")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    assert.deepEqual(loadPackage(Buffer.from(text, encoding)).tokens, bakery.tokens);
  }
});

test("suggests the nearest token", () => {
  const suggestsOven = refusal("package/unknown-token", /did you mean bakery:kitchen\/oven:Oven\?/);
  for (const typed of ["bakery:kitchen/oven:Ovne", "bakery:kitchn:Oven", "bakery:Oven", "Oven"]) {
    assert.throws(() => bakery.model(typed), suggestsOven, typed);
  }
  assert.throws(() => bakery.model("bakery:Sp"), refusal("package/unknown-token", /did you mean bakery:index:Shop/));
  assert.throws(() => bakery.model("bakery:Submarine"), refusal("package/unknown-token", /Submarine"$/));
});

test("says why a file is no schema", () => {
  const reasons = [
    ["", /empty/],
    ["name: a", /not a JSON object/],
    ["{}", /no "name"/],
    ['{"name": "app", "scripts": {}}', /has "scripts"/],
    ['{"name": "a", "types": "index.d.ts"}', /"types" is not an object/],
    ['{"name": "a", "resources": {"oven": {}}}', /"oven" in its "resources" is not a token/],
    ['{"name": "a",\n"types": {"a:b:C": {"type": }}}', /at line 2/],
    ['{"name": "a"} {}', /malformed/],
    [`{"name": "a", "language": ${"[".repeat(100_000)}`, /too deeply nested/],
    [fixture("bakery.json").slice(0, 2000), /cut off/],
  ];
  for (const [text, reason] of reasons) assert.throws(() => loadPackage(text), refusal("package/not-a-schema", reason));
  assert.throws(() => loadPackage({ name: "a" }), refusal("input/argument", /must be text/));
});

test("the scan ends strings where JSON does", () => {
  for (const description of ['a"}', "a\\", 'a\\"', "\\\\", "{[é😀"]) {
    const schema = { name: "a", types: { "a:b:C": { description }, "a:b:D": {} } };
    assert.equal(load(schema).model("a:b:C").describe().shapes[0].help, description);
  }
});

test("a fault spoils only the tokens that reach it", () => {
  const dangling = load(withProperty({ $ref: "#/types/a:index:Weel" }));
  assert.throws(() => dangling.model("a:Faulty"), refusal("package/dangling-reference", /Weel.*mean a:index:Wheel/));
  assert.equal(dangling.model("a:Sound").validate({}).valid, true);
  for (const $ref of ["#/resources/a:index:Gone", "pulumi.json#/Thing", "Wheel"]) {
    assert.throws(
      () => load(withProperty({ $ref })).model("a:Faulty"),
      refusal("package/dangling-reference", /Faulty/),
    );
  }
  for (const property of [{ type: "strnig" }, { type: "array" }, { oneOf: [] }, { $ref: 0 }, null]) {
    assert.throws(() => load(withProperty(property)).model("a:Faulty"), refusal("package/not-a-schema", /"part"/));
  }
});

test("a bad escape is found, with its line, when a token reaches it", () => {
  const faulty = loadPackage('{"name": "a", "types": {\n"a:b:C": {},\n"a:b:D": {"description": "\\q"}}}');
  assert.equal(faulty.model("a:b:C").name, "a:b:C");
  assert.throws(() => faulty.model("a:b:D"), refusal("package/not-a-schema", /malformed .* at line 3$/));
});

test("an excerpt gives the same models, and holds nothing else", () => {
  const tokens = ["bakery:kitchen:Oven", "bakery:getRecipe"];
  const cut = loadPackage(bakery.excerpt([...tokens, "bakery:Nothing"]));
  for (const token of tokens) {
    for (const side of ["inputs", "outputs"]) {
      assert.deepEqual(cut.model(token, side).describe(), bakery.model(token, side).describe());
    }
  }
  assert.equal(cut.kind("bakery:Stall"), undefined);
  assert.throws(() => loadPackage(bakery.excerpt(["bakery:Stal"])).model("bakery:Stal"), /mean bakery:index:Stall/);
});

test("a model outlives the wasm instance, and its package", () => {
  const own = loadPackage(fixture("bakery.json"));
  const Shop = own.model("bakery:Shop");
  // An instance that has grown this much is replaced.
  Shop.check(`street: ${"a".repeat(70 << 20)}`);
  assert.deepEqual(faults(Shop.validate({})), ["value/missing-field /street"]);
  own.dispose();
  assert.deepEqual(faults(Shop.validate({})), ["value/missing-field /street"]);
  assert.throws(() => own.model("bakery:Shop"), refusal("input/argument", /disposed/));
});
