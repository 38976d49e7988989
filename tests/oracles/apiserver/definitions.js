// Makes CustomResourceDefinitions with every keyword of a structural schema, and resources that nearly fit them.
//
//   npx tsx tests/oracles/apiserver/definitions.js SEED COUNT > questions.jsonl

import { pathToFileURL } from "node:url";
import { Chance } from "./chance.js";

const QUESTIONS_PER_DEFINITION = 40;
const NAMES = ["a", "b", "c", "name", "x-y"];
const TEXTS = ["", "a", "b", "ab", "abc", "Abc", "a-1", "12", "١", "éé", "a b", "a\n", "😀😀", "{", "a.b"];
const NUMBERS = [-2, -1, 0, 1, 2, 3, 4, 6, 10, 0.25, 0.5, 1.5, 2.5, 0.3, -0.5, 2 ** 31];
const PATTERNS = [
  "^[a-z]+$",
  "b",
  "^\\d+$",
  "^\\w*$",
  "^[\\w-]+$",
  "^\\S+$",
  "(?i)^a",
  "^\\pL{2}$",
  "a$",
  "^.{2}$",
  "^[[:alpha:]]+$",
  "{",
  "\\bb",
  "^[^a]*$",
];
const FORMATS = {
  bsonobjectid: ["507f1f77bcf86cd799439011", "507f"],
  byte: ["YQ==", "YQ", "YWJj", "Y===", "a+/9"],
  cidr: ["10.0.0.0/8", "010.0.0.1/8", "fd00::/64", "10.0.0.0/33", "10.0.0.0"],
  creditcard: ["4111 1111 1111 1111", "4111111111111112", "378282246310005", "1234567812345670"],
  date: ["2026-01-15", "2026-02-30", "2026-1-5", "2024-02-29", "0000-01-01"],
  "date-time": [
    "2026-01-15T09:30:00Z",
    "2026-01-15t09:30:00.5+01:00",
    "2026-01-15 09:30:00Z",
    "2026-01-15T24:00:00Z",
    "2026-01-15T09:30:00",
    "2026-01-15T09:30:60Z",
  ],
  duration: ["1h30m", "0", "5", "3 days", "1d", "1.5h", "-1s", "1y", "P1D", "1 hr", "1hx", "2 weeks"],
  email: ["a@example.com", "a@b", "Ann <a@example.com>", "a..b@c", "a@", '"a b"@c', "a b@c", "é@é", "<a@b>"],
  hexcolor: ["#fff", "1a2b3c", "#ffff"],
  hostname: ["example.com", "a-b", "ab-c", "a-", "a.b", "a.bc.", "é.com", "1.2.3.4", "a_b.com", "-a.com"],
  ipv4: ["10.0.0.1", "010.0.0.1", "::ffff:1.2.3.4", "256.0.0.1", "::1"],
  ipv6: ["fd00::1", "::ffff:1.2.3.4", "10.0.0.1", "fe80::1%eth0", "1:2:3:4:5:6:7:8:9"],
  isbn: ["0-306-40615-2", "978-0-306-40615-7", "0306406153", "080442957X"],
  "k8s-long-name": ["a.b", "a..b"],
  "k8s-short-name": ["a-1", "a.b"],
  mac: ["00:00:5e:00:53:01", "00-00-5E-00-53-01", "0000.5e00.5301", "00:00:5e:00:53", "00005e005301"],
  password: [],
  rgbcolor: ["rgb(255, 0,1)", "rgb(256,0,0)", "rgb(01,0,0)"],
  ssn: ["123-45-6789", "123456789"],
  unknown: [],
  uri: [
    "https://example.com/a?b#c",
    "/a",
    "a/b",
    "mailto:a@b",
    "http://a b",
    "http://a:x",
    "http://[::1]:80/",
    "/%zz",
    "*",
    "//a",
    "http://",
    "a:",
    "/a b",
  ],
  uuid: ["6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77", "6F1C0B523D0E4F7A9A410C5F8F1D2E77", "6f1c0b52"],
  uuid4: [
    "6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77",
    "6f1c0b52-3d0e-4f7a-1a41-0c5f8f1d2e77",
    "6f1c0b52-3d0e-3f7a-9a41-0c5f8f1d2e77",
  ],
};
const ANYTHING = [null, 1, 1.5, "a", true, [], {}, ["a"], { a: 1 }, { z: null }];
const PRESERVE = "x-kubernetes-preserve-unknown-fields";

class Maker {
  constructor(chance) {
    this.chance = chance;
  }

  /** Each of the options, now and then. */
  some(options, probability = 0.25) {
    return Object.assign({}, ...options.filter(() => this.chance.is(probability)));
  }

  scalar() {
    const pick = (items) => this.chance.pick(items);
    const bounds = (values) => [
      { minimum: pick(values), exclusiveMinimum: this.chance.is(0.3) },
      { maximum: pick(values) + 4, exclusiveMaximum: this.chance.is(0.3) },
    ];
    return pick([
      { type: "string", ...this.some([{ minLength: 1 }, { maxLength: 2 }, { pattern: pick(PATTERNS) }], 0.4) },
      { type: "string", format: pick(Object.keys(FORMATS)) },
      { type: "string", format: pick(Object.keys(FORMATS)) },
      { type: "string", enum: ["a", "b"], ...this.some([{ default: "a" }]) },
      {
        type: "string",
        ...this.some([{ default: "" }, { not: { enum: ["a"] } }, { anyOf: [{ pattern: "^a" }, { maxLength: 1 }] }]),
      },
      { type: "integer", ...this.some([...bounds([0, 1]), { multipleOf: 2 }, { format: "int32" }], 0.4) },
      { type: "integer", ...pick([{ default: 0 }, { enum: [1, 2] }, { allOf: [{ minimum: 0 }, { maximum: 3 }] }]) },
      { type: "number", ...this.some([...bounds([0, 0.5, -1.5]), { multipleOf: pick([0.25, 0.1, 2, 2.5]) }], 0.4) },
      { type: "boolean", ...this.some([{ default: true }]) },
      {
        "x-kubernetes-int-or-string": true,
        ...this.some([{ anyOf: [{ type: "integer" }, { type: "string" }] }, { pattern: "^a" }]),
      },
      { [PRESERVE]: true },
    ]);
  }

  object(depth) {
    const [first, second, ...names] = this.chance.shuffled(NAMES).slice(0, 2 + this.chance.below(3));
    const either = [{ required: [first] }, { required: [second] }];
    const options = [{ required: [first] }, { [PRESERVE]: true }, { maxProperties: 2 }, { minProperties: 1 }];
    return {
      type: "object",
      properties: Object.fromEntries([first, second, ...names].map((name) => [name, this.schema(depth - 1)])),
      ...this.some(options, 0.15),
      ...this.some([{ oneOf: either }, { anyOf: either }, { not: { required: [first, second] } }], 0.08),
    };
  }

  schema(depth) {
    const sizes = this.some([{ minItems: 1 }, { maxItems: 2 }]);
    const keyed = { name: { type: "string" }, b: { type: "integer", default: 1 }, c: this.scalar() };
    const containers = [
      () => this.object(depth),
      () => ({
        type: "object",
        properties: { a: { type: "string", default: "a" }, b: this.scalar() },
        ...this.some([{ default: {} }], 0.5),
      }),
      () => ({ type: "object", additionalProperties: this.schema(depth - 1), ...this.some([{ maxProperties: 1 }]) }),
      () => ({ type: "array", items: this.schema(depth - 1), ...sizes }),
      () => ({
        type: "array",
        items: { type: this.chance.pick(["string", "integer"]) },
        "x-kubernetes-list-type": "set",
        ...sizes,
      }),
      () => ({
        type: "array",
        items: { type: "object", properties: keyed, required: ["name"] },
        "x-kubernetes-list-type": "map",
        "x-kubernetes-list-map-keys": this.chance.pick([["name"], ["name", "b"]]),
      }),
      () => ({ type: "object", "x-kubernetes-embedded-resource": true, [PRESERVE]: true }),
    ];
    const schema = depth > 0 && this.chance.is(0.5) ? this.chance.pick(containers)() : this.scalar();
    return { ...schema, ...this.some([{ nullable: true }], 0.12) };
  }

  value(schema) {
    const { chance } = this;
    if (chance.is(0.05)) return structuredClone(chance.pick([...ANYTHING, null, null, null]));
    if (schema["x-kubernetes-embedded-resource"]) {
      const odd = [
        { kind: "" },
        { kind: "a b" },
        { apiVersion: "a/b/c" },
        { metadata: { name: "a/b" } },
        { metadata: { labels: { "a b": "" } } },
      ];
      return {
        apiVersion: "v1",
        kind: "Pod",
        ...this.some([{ metadata: { name: "A", labels: {} } }, { spec: { a: null } }], 0.5),
        ...this.some(odd, 0.05),
      };
    }
    const several = (make) => Array.from({ length: chance.pick([0, 1, 1, 2, 2, 3]) }, make);
    if (schema.type === "array") return several(() => this.value(schema.items));
    if (schema.additionalProperties)
      return Object.fromEntries(several(() => [chance.pick(NAMES), this.value(schema.additionalProperties)]));
    if (schema.type === "object") {
      const given = Object.entries(schema.properties).filter(([name]) =>
        chance.is(schema.required?.includes(name) ? 0.9 : 0.5),
      );
      return {
        ...Object.fromEntries(given.map(([name, field]) => [name, this.value(field)])),
        ...this.some([{ other: 1 }], 0.04),
      };
    }
    const byType = {
      string: TEXTS,
      integer: NUMBERS.filter(Number.isInteger),
      number: NUMBERS,
      boolean: [true, false],
    };
    const meant = [...(schema.enum ?? []), ...(FORMATS[schema.format] ?? [])];
    return chance.pick(meant.length > 0 && chance.is(0.85) ? meant : (byType[schema.type] ?? [1, "a", "b", 1.5]));
  }
}

export function definitionOf(group, kind, openAPIV3Schema, { scope = "Namespaced", ...version } = {}) {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema }, ...version }],
    },
  };
}

export function* questions({ seed, count }) {
  const maker = new Maker(new Chance(seed));
  const group = `seed${seed}.example.com`;
  let [schema, crd] = [];
  for (let number = 0; number < count; number++) {
    if (number % QUESTIONS_PER_DEFINITION === 0) {
      schema = { type: "object", properties: { spec: maker.object(3), status: maker.object(1) } };
      crd = definitionOf(
        group,
        `Thing${number}`,
        schema,
        maker.some([{ scope: "Cluster" }, { subresources: { status: {} } }, { deprecated: true }]),
      );
    }
    const resource = () => ({
      apiVersion: `${group}/v1`,
      kind: crd.spec.names.kind,
      metadata: { name: `thing-${number}` },
      spec: maker.value(schema.properties.spec),
      ...(maker.chance.is(0.2) && { status: maker.value(schema.properties.status) }),
    });
    const name = `schema/${seed}/${number}`;
    yield maker.chance.is(0.15)
      ? { name, crd, before: resource(), after: resource() }
      : { name, crd, input: resource() };
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [seed, count] = process.argv.slice(2).map(Number);
  for (const question of questions({ seed, count })) console.log(JSON.stringify(question));
}
