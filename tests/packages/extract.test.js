import assert from "node:assert/strict";
import { test } from "node:test";
import { edit, extract } from "../../pkg/index.js";
import { bakery, fixture, load } from "./support.js";

const program = fixture("Pulumi.yaml");
const read = (text, packages = [bakery]) => extract(text, { packages });
const problemsOf = (result) => [result, ...result.found].flatMap(({ problems }) => problems);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

test("checks every resource and call of a program", () => {
  const result = read(program);
  assert.deepEqual(problemsOf(result), []);
  assert.deepEqual(
    result.found.map(({ model, origin }) => `${model} ${origin.pointer}`),
    [
      "bakery:index/getPrice:getPrice /variables/price/fn::invoke/arguments",
      "pulumi:providers:bakery /resources/north/properties",
      "bakery:index:Shop /resources/shop/properties",
      "bakery:kitchen/oven:Oven /resources/oven/properties",
      "bakery:index/getPrice:getPrice /resources/oven/properties/notes/fn::bakery:getPrice",
      "bakery:index:Shop /components/Branch/resources/front/properties",
    ],
  );
});

test("a resource whose package is not loaded is unchecked", () => {
  const { skipped, unchecked } = read(program);
  assert.deepEqual(unchecked, [{ pointer: "/resources/stone" }]);
  assert.deepEqual([skipped[0].origin.name, skipped[0].reason], ["stone", 'the package of "mill:Stone" is not loaded']);
  assert.equal(extract(program).skipped.length, 7);
});

const SLIPS = [
  ["fuel: wood", "fule: wood", "value/unknown-field"],
  ["fuel: wood", "fuel: wod", "value/not-a-choice"],
  ["trays: 4", "trays: four", "value/wrong-type"],
  ["loaf: rye", "laof: rye", "value/unknown-field"],
  ["loaf: spelt", "loaf: [spelt]", "value/wrong-type"],
  ["street: High Street", "street: 12", "value/not-text"],
  ["type: bakery:kitchen:Oven", "type: bakery:kitchen:Ovn", "package/unknown-token"],
  ["function: bakery:getPrice", "function: bakery:getPrize", "package/unknown-token"],
  ["properties: # of the shop", "propertes: # of the shop", "value/unknown-field"],
];

for (const [right, wrong, code] of SLIPS) {
  test(`finds "${wrong}" at its line`, () => {
    const places = problemsOf(read(program.replace(right, wrong))).map((one) => [one.code, one.range.start.line]);
    assert.deepEqual(places, [[code, lineOf(program, right)]]);
  });
}

test("a fix fits the program", () => {
  const slipped = program.replace("fuel:", "fule:");
  assert.equal(edit(slipped, problemsOf(read(slipped))[0].fix.patches).text, program);
});

test("checks the inputs in a stack export and in a preview", () => {
  const state = (type, inputs, rest) => ({ urn: `urn:pulumi:dev::p::${type}::a`, type, inputs, ...rest });
  const states = [
    state("pulumi:providers:bakery", { version: "1.2.3" }),
    state("bakery:index:Shop", { street: 1, __defaults: [], __internal: {} }, { outputs: { id: "1" } }),
    state("bakery:index:Shop", {}, { external: true }),
    state("bakery:index:Kiosk", {}),
  ];
  const steps = states.map((newState, index) => ({ op: "create", urn: `${index}`, newState }));
  for (const file of [{ version: 3, deployment: { resources: states } }, { steps }]) {
    const result = read(JSON.stringify(file));
    const faults = problemsOf(result).map(({ code, pointer }) => `${code} ${pointer}`);
    assert.deepEqual([faults, result.unchecked.length], [["value/wrong-type /street"], 3]);
  }
});

test("a built-in type and a package share a resource, and report each fault once", () => {
  const flag = { type: "boolean" };
  const scheduling = { $ref: "#/types/gcp:compute/InstanceScheduling:InstanceScheduling" };
  const gcp = load({
    name: "gcp",
    resources: { "gcp:compute/instance:Instance": { inputProperties: { scheduling, canIpForward: flag } } },
    types: { "gcp:compute/InstanceScheduling:InstanceScheduling": { properties: { preemptible: flag } } },
  });
  const properties = { canIpForward: 1, scheduling: { preemptible: 1 } };
  const { found } = read(JSON.stringify({ resources: { vm: { type: "gcp:compute:Instance", properties } } }), [gcp]);
  assert.deepEqual(
    found.map(({ model, problems }) => [model, ...problems.map(({ pointer }) => pointer)]),
    [
      ["gcp:compute/instance:Instance", "/canIpForward"],
      ["InstanceScheduling", "/preemptible"],
    ],
  );
});

test("reports what is wrong with the packages, and does not throw", () => {
  const faulty = load({
    name: "mill",
    resources: { "mill:index:Stone": { inputProperties: { a: { $ref: "#/types/a:b:C" } } } },
  });
  assert.equal(read(program, [bakery, faulty]).problems[0].code, "package/dangling-reference");
  assert.equal(read(program, ["bakery"]).problems[0].code, "input/argument");
});

test("reads back the program that a loaded model emits", () => {
  const value = { name: "small", heater: { kind: "coil", volts: 230 }, shelves: [{ height: 2 }] };
  const Oven = bakery.model("bakery:kitchen:Oven");
  const [found] = read(Oven.emit(value, "pulumi-yaml").code).found;
  assert.deepEqual([found.model, found.value], [Oven.name, Oven.create(value)]);
  assert.match(Oven.emit(value, "typescript").code, /new bakery\.kitchen\.Oven\("small"/);
});
