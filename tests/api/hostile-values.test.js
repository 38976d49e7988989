// JavaScript values that JSON cannot hold, or that fight back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { edit, extract, models, Node, secret, unknown, ValidationError } from "plumbline-iac";

const withLabel = (value) => ({ metadata: { name: "Bad_Name", labels: { team: value } } });
const fail = () => {
  throw new Error("no entry");
};

function cycle() {
  const object = {};
  object.self = object;
  return object;
}

function revokedProxy() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

/** Like Pulumi's, it answers every unknown property with one more of its kind. */
function output() {
  const members = { __pulumiOutput: true, apply: fail, get: fail, toJSON: () => "not the value" };
  return new Proxy(members, {
    get: (target, key) => (key in target || typeof key === "symbol" ? target[key] : output()),
  });
}

const HOSTILE = {
  NaN: [Number.NaN, /NaN/],
  Infinity: [Number.POSITIVE_INFINITY, /Infinity/],
  "a function": [fail, /function/],
  "a symbol": [Symbol("team"), /symbol/],
  "a Map": [new Map([["a", "b"]]), /Map/],
  "a promise": [Promise.resolve("a"), /Promise/],
  "an invalid date": [new Date(Number.NaN), /Date/],
  "half a surrogate pair": ["a\ud83d", /surrogate/],
  "a proxy that throws": [new Proxy({}, { get: fail, ownKeys: fail, getPrototypeOf: fail, has: fail }), /no entry/],
  "a revoked proxy": [revokedProxy(), /revoked/],
};

for (const [name, [value, cause]] of Object.entries(HOSTILE)) {
  test(`${name} is named at its place, and hides no other fault`, () => {
    const { problems } = Node.validate(withLabel(value));
    assert.deepEqual(
      problems.map(({ pointer }) => pointer),
      ["/metadata/name", "/metadata/labels/team"],
    );
    assert.match(problems[1].message, cause);
  });
}

test("a getter that throws is named with its error", () => {
  const value = withLabel("data");
  Object.defineProperty(value.metadata.labels, "team", { enumerable: true, get: fail });
  const problem = Node.validate(value).problems.at(-1);
  assert.equal(problem.pointer, "/metadata/labels/team");
  assert.match(problem.message, /no entry/);
});

test("a cycle is named, and a part that is merely shared is no cycle", () => {
  const value = { metadata: { name: "n1" } };
  value.spec = value;
  assert.match(Node.validate(value).problems[0].message, /cycle/);
  const shared = { team: "data" };
  assert.deepEqual(Node.validate({ metadata: { name: "n1", labels: shared, annotations: shared } }).problems, []);
});

test("an undefined member is absent, but an undefined item is a fault", () => {
  assert.deepEqual(Node.validate({ metadata: { name: "n1", labels: undefined }, typo: undefined }).problems, []);
  const { problems } = Node.validate({ metadata: { name: "n1", finalizers: [undefined] } });
  assert.deepEqual(
    problems.map(({ pointer }) => pointer),
    ["/metadata/finalizers/0"],
  );
});

test("toJSON cannot put another value in the place of the one given", () => {
  const metadata = Object.defineProperty({ name: "Bad_Name" }, "toJSON", { value: () => ({ name: "good" }) });
  assert.equal(Node.validate({ metadata }).problems[0].pointer, "/metadata/name");
});

test("__proto__ is an ordinary key", () => {
  const text = '{"metadata":{"name":"n1","managedFields":[{"fieldsV1":{"__proto__":{"polluted":true}}}]}}';
  for (const node of [Node.parse(text).value, Node.create(JSON.parse(text))]) {
    const { fieldsV1 } = node.metadata.managedFields[0];
    assert.deepEqual(Object.entries(fieldsV1), [["__proto__", { polluted: true }]]);
    assert.equal(Object.getPrototypeOf(fieldsV1), Object.prototype);
  }
  const [problem] = Node.validate(JSON.parse('{"metadata":{"name":"n1"},"__proto__":1}')).problems;
  assert.deepEqual([problem.code, problem.pointer], ["value/unknown-field", "/__proto__"]);
});

test("integers stay exact, and a number that may be rounded draws a warning", () => {
  const sized = (sizeBytes) => ({ metadata: { name: "n1" }, status: { images: [{ sizeBytes }] } });
  const created = Node.create(sized(1718000000123456789n));
  assert.equal(created.status.images[0].sizeBytes, 1718000000123456789n);
  assert.deepEqual(Node.parse(Node.stringify(created, "yaml")).value, created);
  assert.equal(Node.create(sized(7n)).status.images[0].sizeBytes, 7);
  assert.deepEqual(
    Node.validate(sized(2 ** 60)).problems.map(({ code }) => code),
    ["value/maybe-rounded"],
  );
  assert.equal(Node.validate(sized(2n ** 63n)).valid, false);
});

test("a live Output is unknown, and create hands the same one back", () => {
  const name = output();
  assert.deepEqual(Node.validate({ metadata: { name } }), {
    valid: true,
    problems: [],
    unchecked: [{ pointer: "/metadata/name" }],
  });
  assert.ok(Node.create({ metadata: { name } }).metadata.name === name);
});

test("a secret is checked and never shown", () => {
  const report = Node.validate({ metadata: { name: unknown(), labels: { team: secret("hunter 2") } } });
  assert.deepEqual(
    report.problems.map(({ pointer }) => pointer),
    ["/metadata/labels/team"],
  );
  assert.doesNotMatch(JSON.stringify(report), /hunter/);
});

test("frozen values, values with no prototype and values of another realm are plain data", () => {
  const metadata = Object.freeze(Object.assign(Object.create(null), { name: "n1" }));
  assert.equal(Node.create(Object.freeze({ metadata })).kind, "Node");
  assert.equal(Node.validate(runInNewContext('({ metadata: { name: "n1", finalizers: [] } })')).valid, true);
});

test("a getter may itself call the package", () => {
  const metadata = new (class {})();
  Object.defineProperty(metadata, "name", {
    enumerable: true,
    get: () => Node.create({ metadata: { name: "n1" } }).metadata.name,
  });
  assert.deepEqual(Node.validate({ metadata }).problems, []);
});

const NO_DOCUMENTS = [undefined, null, 7, true, "", [], cycle(), ...Object.values(HOSTILE).map(([value]) => value)];

test("a call whose result has problems never throws", () => {
  const calls = [
    ...Object.values(models).flatMap((model) => [model.validate, model.check, model.parse, model.inspect]),
    (value) => Node.emit(value, "typescript"),
    (value) => Node.validateUpdate(value, value),
    (value) => edit(value, [{ op: "remove", path: "/absent" }]),
    Node.dryRun,
    extract,
  ];
  for (const [index, call] of calls.entries()) {
    for (const [position, value] of NO_DOCUMENTS.entries()) {
      const { problems, readable } = call(value);
      assert.ok(problems.length > 0 || readable, `call ${index} found nothing wrong with value ${position}`);
    }
  }
});

test("any other call throws a ValidationError", () => {
  for (const call of [Node.create, Node.toArgs]) {
    for (const value of NO_DOCUMENTS) assert.throws(() => call(value), ValidationError);
  }
  assert.throws(() => Node.stringify(cycle(), "json"), ValidationError);
  assert.throws(() => Node.stringify({}, "toml"), ValidationError);
  assert.throws(() => Node.withDefaults(undefined), ValidationError);
});

test("a large plain value is read whole, even where its parts are shared", () => {
  const images = Array(300_000).fill({ sizeBytes: 1 });
  const { problems } = Node.validate({ metadata: { name: "n1" }, status: { images: [...images, { sizeBytes: "1" }] } });
  assert.deepEqual(
    problems.map(({ pointer }) => pointer),
    ["/status/images/300000/sizeBytes"],
  );
});

test("a getter that validates another value disturbs neither verdict", () => {
  const inner = [];
  const labels = {
    get team() {
      inner.push(...Node.validate({ metadata: { name: "a", labels: { "bad key": "b" } } }).problems);
      return "web";
    },
  };
  // Often enough to use up the buffer that small values share.
  const calls = 2000;
  for (let call = 0; call < calls; call++) {
    assert.deepEqual(Node.validate({ metadata: { name: "a", labels }, spec: { unschedulable: true } }).problems, []);
  }
  assert.deepEqual(
    inner.map(({ code }) => code),
    Array(calls).fill("format/key"),
  );
});

test("a key that every object inherits is no part of a value", (t) => {
  Object.prototype.inherited = "a";
  t.after(() => delete Object.prototype.inherited);
  assert.deepEqual(Node.validate({ metadata: { name: "a" } }).problems, []);
});
