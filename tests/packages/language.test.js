import assert from "node:assert/strict";
import { test } from "node:test";
import { secret, unknown } from "../../pkg/index.js";
import { bakery, faults, load } from "./support.js";

const Oven = bakery.model("bakery:kitchen/oven:Oven");
const SIGNATURE = "4dabf18193072939515e22adb298388d";
const judge = (fields) => Oven.validate({ name: "small", ...fields });
const field = (name) => Oven.describe().shapes[0].fields.find((one) => one.name === name);

const ACCEPTED = {
  scalars: { trays: 3, temperature: 220.5, steamOn: true, apiVersion: "v2" },
  enums: { fuel: "wood", phases: 3 },
  "lists and maps": {
    labels: { a: "b" },
    timers: { proof: 40 },
    shelves: [{ height: 1 }],
    racks: { a: { height: 2 } },
  },
  "unions of scalars": { size: "large" },
  "unions of objects": { door: { rails: 2 } },
  discriminators: { heater: { kind: "coil", volts: 230 } },
  "an unknown discriminator": { heater: { kind: unknown(), volts: 230 } },
  recursion: { recipe: { title: "a", steps: [{ prepare: { title: "b", basedOn: { title: "c" } } }] } },
  "Any and Json": { notes: [1, { a: null }], settings: { a: [true] } },
  "assets as Pulumi YAML writes them": {
    manual: { "fn::fileAsset": "a.pdf" },
    firmware: { "fn::assetArchive": { boot: { "fn::stringAsset": "x" } } },
  },
  "assets as a stack export does": { manual: { [SIGNATURE]: "c44067f5952c0a294b673a41bacd8c17", path: "a.pdf" } },
  resources: { shop: { [SIGNATURE]: "5cf8f73096256a8f31e491e813e4eb8e", urn: "urn:pulumi:a" }, operator: unknown() },
};

for (const [name, fields] of Object.entries(ACCEPTED)) {
  test(`accepts ${name}`, () => assert.deepEqual(faults(judge(fields)), []));
}

const REPORTED = [
  [{ name: undefined }, "value/missing-field /name"],
  [{ trays: 1.5 }, "value/wrong-type /trays"],
  [{ tray: 1 }, "value/unknown-field /tray"],
  [{ apiVersion: "v1" }, "value/not-a-choice /apiVersion"],
  [{ fuel: "peat" }, "value/not-a-choice /fuel"],
  [{ fuel: "coal" }, "value/deprecated /fuel"],
  [{ phases: 2 }, "value/not-a-choice /phases"],
  [{ wattage: 900 }, "value/deprecated /wattage"],
  [{ labels: { a: 1 } }, "value/wrong-type /labels/a"],
  [{ shelves: [{}] }, "value/missing-field /shelves/0/height"],
  [{ size: true }, "value/wrong-type /size"],
  [{ door: { rails: "two" } }, "value/wrong-type /door/rails"],
  [{ heater: { kind: "burner" } }, "value/missing-field /heater/jets"],
  [{ heater: { kind: "coil", jets: 1 } }, "value/unknown-field /heater/jets"],
  [{ heater: { kind: "laser", volts: 1 } }, "value/not-a-choice /heater/kind"],
  [{ heater: { volts: 1 } }, "value/missing-field /heater/kind"],
  [{ recipe: { title: "a", steps: [{ prepare: {} }] } }, "value/missing-field /recipe/steps/0/prepare/title"],
  [{ manual: "a.pdf" }, "value/wrong-type /manual"],
  [{ firmware: { "fn::fileArchive": 1 } }, "value/wrong-type /firmware/fn::fileArchive"],
  [{ shop: 7 }, "value/wrong-type /shop"],
];

for (const [fields, fault] of REPORTED) {
  test(`reports ${fault}`, () => assert.deepEqual(faults(judge(fields)), [fault]));
}

test("fills in defaults and constants, but none that the environment may override", () => {
  const filled = { name: "a", apiVersion: "v2", site: "main", trays: 2, steamOn: false, fuel: "gas" };
  assert.deepEqual(Oven.create({ name: "a" }), filled);
});

test("passes over a default that its own type refuses", () => {
  const types = { "a:index:T": { properties: { count: { type: "integer", default: "many" } } } };
  assert.deepEqual(load({ name: "a", types }).model("a:T").create({}), {});
});

test("never shows a secret", () => {
  assert.doesNotMatch(JSON.stringify(judge({ doorCode: 4711, heater: { kind: secret("laser") } })), /4711|laser/);
  assert.deepEqual(Oven.inspect("doorCode: abc").secrets, ["/doorCode"]);
});

test("warns of a deprecated resource", () => {
  assert.deepEqual(faults(bakery.model("bakery:Stall").validate({})), ["value/deprecated "]);
});

test("follows a reference into another package only if that is given", () => {
  const value = { name: "a", flour: { grade: "fine" } };
  assert.deepEqual(Oven.validate(value), { valid: true, problems: [], unchecked: [{ pointer: "/flour" }] });
  const mill = load({ name: "mill", types: { "mill:index:Flour": { properties: { grade: { type: "integer" } } } } });
  const linked = bakery.model(Oven.name, "inputs", { packages: [mill] });
  assert.deepEqual(faults(linked.validate(value)), ["value/wrong-type /flour/grade"]);
});

test("covers inputs, outputs and the provider", () => {
  const missing = (token, side) =>
    bakery
      .model(token, side)
      .validate({})
      .problems.map(({ pointer }) => pointer);
  assert.deepEqual(missing("bakery:kitchen:Oven", "outputs"), ["/name", "/serial"]);
  assert.deepEqual(missing("bakery:getPrice"), ["/loaf"]);
  assert.deepEqual(missing("bakery:getPrice", "outputs"), ["/cents"]);
  assert.deepEqual(missing("bakery:getRecipe"), []);
  assert.deepEqual(missing("bakery:getRecipe", "outputs"), ["/title"]);
  assert.deepEqual(missing("bakery:listLoaves", "outputs"), ["/result"]);
  assert.deepEqual(missing("pulumi:providers:bakery"), ["/endpoint"]);
});

test("keeps the prose of descriptions, and nothing else", () => {
  const prose = "Bakes bread and cakes.\n\nCleaning\n\nLet it cool first. See the manual (https://example.com/oven).";
  assert.equal(Oven.describe().shapes[0].help, prose);
  assert.equal(field("trays").help, "How many trays, when `steamOn` is off.");
});

test("a recursive type is its own root in JSON Schema", () => {
  assert.deepEqual(bakery.model("bakery:Recipe").jsonSchema().properties.basedOn.anyOf[0], { $ref: "#" });
});

test("has the members of a built-in model", () => {
  const text = "name: a\nfuel: wod\n";
  assert.equal(Oven.check(text).problems[0].range.start.line, 2);
  assert.equal(Oven.locate(text, "/fuel").start.column, 7);
  assert.deepEqual(Oven.parse(Oven.stringify({ name: "a" }, "yaml")).value, { name: "a" });
  assert.equal(Oven.withDefaults({}).value.trays, 2);
  assert.deepEqual(Oven["~standard"].validate({}).issues[0].path, ["name"]);
});

test("validateUpdate warns at each change that replaces the resource", () => {
  const before = {
    name: "a",
    shelves: [{ height: 1 }],
    racks: { top: { height: 1 } },
    heater: { kind: "burner", jets: 1 },
  };
  const replacing = (change) => faults(Oven.validateUpdate(before, { ...before, ...change }));
  const at = (pointer) => [`package/replaces-resource ${pointer}`];
  assert.deepEqual(replacing({ trays: 9, site: "main", name: secret("a"), shelves: [{ height: 1, label: "x" }] }), []);
  assert.deepEqual(replacing({ name: unknown(), shelves: unknown() }), []);
  assert.deepEqual(replacing({ name: "b" }), at("/name"));
  assert.deepEqual(replacing({ site: "annex" }), at("/site"));
  assert.deepEqual(replacing({ shelves: [{ height: 2 }] }), at("/shelves/0/height"));
  assert.deepEqual(replacing({ racks: {} }), at("/racks/top/height"));
  assert.deepEqual(replacing({ heater: { kind: "burner", jets: 2 } }), at("/heater/jets"));
  assert.deepEqual(replacing({ name: 1 }), ["value/wrong-type /name"]);
});
