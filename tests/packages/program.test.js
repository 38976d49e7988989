import assert from "node:assert/strict";
import { test } from "node:test";
import { completeProgram, openFile } from "../../pkg/index.js";
import { load } from "./support.js";

const text = { type: "string" };
const door = { $ref: "#/types/town:streets/HouseDoor:HouseDoor" };
const town = load({
  name: "town",
  resources: {
    "town:streets/house:House": {
      inputProperties: { paint: text },
      properties: {
        address: text,
        door,
        doors: { type: "array", items: door },
        tags: { type: "object", additionalProperties: text },
        notes: { $ref: "pulumi.json#/Any" },
      },
    },
  },
  functions: {
    "town:index/getMayor:getMayor": { outputs: { properties: { name: text } } },
    "town:index/listStreets:listStreets": { returnType: { type: "array", items: text } },
  },
  types: { "town:streets/HouseDoor:HouseDoor": { type: "object", properties: { colour: text } } },
});

const program = (output, type = "town:streets:House") => `name: a
runtime: yaml
variables:
  mayor: { fn::town:getMayor: {} }
  name: { fn::invoke: { function: town:getMayor, return: name } }
  streets: { fn::town:listStreets: {} }
resources:
  house: { type: ${type} }
outputs:
  out: ${output}
`;
const ref = (inside) => `\${${inside}}`;
const check = (source) => openFile(source, { packages: [town] }).check();
const verdicts = (source) =>
  check(source).problems.map(
    ({ severity, code, range }) => `${severity} ${code} ${source.slice(range.start.offset, range.end.offset)}`,
  );

test("every output that the schema has may be used", () => {
  const sound = ["house", "house.id", "house.urn", "house.door.colour", "house.doors[0].colour", 'house.tags["a"]'];
  for (const inside of [...sound, "house.tags.a", "house.notes.a[0]", "mayor.name", "name", "streets[0]"]) {
    assert.deepEqual(verdicts(program(ref(inside))), [], inside);
  }
});

test("an output that the schema lacks is an error, and a warning inside a longer text", () => {
  for (const [inside, fault] of [
    ["house.adress", "adress"],
    ["house.paint", "paint"],
    ["house.door.id", "id"],
    ["house.doors.colour", "colour"],
    ["house.address.street", "street"],
    ["mayor.id", "id"],
  ]) {
    assert.deepEqual(verdicts(program(ref(inside))), [`error pulumi/unknown-output ${fault}`]);
    assert.deepEqual(verdicts(program(`at ${ref(inside)}`)), [`warning pulumi/unknown-output ${fault}`]);
  }
  assert.deepEqual(verdicts(program(1).replace("return: name", "return: nmae")), ["error pulumi/unknown-output nmae"]);
});

test("a misspelt output has a fix", () => {
  const file = openFile(program(ref("house.adress")), { packages: [town] });
  assert.equal(file.fix(file.check().problems[0]).text, program(ref("house.address")));
});

test("a token must be spelt as Pulumi resolves it, and its resource is still judged or listed", () => {
  assert.deepEqual(verdicts(program(1, "town:streets/house:House")), []);
  for (const token of ["town:streets/House:House", "town:Streets:House", "town:streets:Hous"]) {
    const { problems, found, skipped } = check(program(1, token));
    assert.deepEqual(verdicts(program(1, token)), [`error package/unknown-token ${token}`]);
    assert.match(problems[0].message, /did you mean town:streets\/house:House\?/);
    assert.ok([...found, ...skipped].some(({ origin }) => origin.name === "house"));
  }
});

test("of very many misspelt tokens each is an error, and the first fifty get a suggestion", () => {
  const resources = Array.from({ length: 60 }, (_, index) => `  r${index}: { type: town:s${index}:House }\n`);
  const { problems } = check(`resources:\n${resources.join("")}`);
  assert.equal(problems.length, 60);
  assert.equal(problems.filter(({ message }) => message.includes("did you mean")).length, 50);
});

test("completes outputs and a package's functions", () => {
  const labels = (typed) => {
    const source = program(typed);
    const offers = completeProgram(source, source.length - 1, { packages: [town] });
    assert.deepEqual(openFile(source, { packages: [town] }).complete(source.length - 1), offers);
    return offers.map(({ label }) => label);
  };
  assert.deepEqual(labels("${house."), ["address", "door", "doors", "tags", "notes", "id", "urn"]);
  assert.deepEqual(labels("${house.doors[0].c"), ["colour"]);
  assert.deepEqual(labels("${mayor."), ["name"]);
  assert.ok(labels("\n    fn::").includes("fn::town:getMayor"));
});
