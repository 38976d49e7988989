// The values that the walk gives to fields. Each file in samples/ has, for one area:
//   samples: sound values of a type, by its name, where its required fields alone would not make one
//   words:   values that mean something to a field, by the field's name, sound ones and near misses

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const FOLDER = new URL("samples/", import.meta.url);
const AREAS = readdirSync(FOLDER).map((file) =>
  parse(readFileSync(new URL(file, FOLDER), "utf8"), { merge: true, maxAliasCount: -1 }),
);
const wordsFor = (name) => AREAS.flatMap(({ words = {} }) => words[name] ?? []);

const TEXTS = [
  ...[
    "",
    " ",
    "a",
    "web",
    "Web",
    "a b",
    " a",
    "a ",
    "-a",
    "a-",
    "a--b",
    "a_b",
    "_a",
    "a.b",
    ".a",
    "a.",
    "a..b",
    "1",
    "0",
    "-1",
    "1a",
  ],
  ...[
    "é",
    "a\n",
    "a=b",
    "a:b",
    "a,b",
    "*",
    "*.a.io",
    "%",
    "50%",
    "a/b",
    "a.io/b",
    "A.io/b",
    "a/b/c",
    "kubernetes.io/a",
    "None",
  ],
  ...[
    "/",
    "/a",
    "//a",
    ".",
    "..",
    "..a",
    "../a",
    "a/../b",
    "/a/..",
    "10.0.0.1",
    "010.0.0.1",
    "10.0.0.0/8",
    "fd00::1",
    "FD00::1",
  ],
  ...[15, 16, 52, 53, 63, 64, 253, 254].map((length) => "a".repeat(length)),
];
const COUNTS = [
  -(2 ** 31),
  -1,
  0,
  0,
  1,
  1,
  2,
  3,
  30,
  31,
  100,
  101,
  255,
  256,
  511,
  512,
  599,
  600,
  65535,
  65536,
  2 ** 31 - 1,
];
const AMOUNTS = [
  0,
  1,
  2,
  0.5,
  -1,
  "0",
  "1",
  "1m",
  "1500m",
  "0.0001",
  "-1m",
  "1k",
  "1Ki",
  "2Mi",
  "3Mi",
  "1Gi",
  "1.5Gi",
  "1e3",
  "1E",
  "100m",
  "4",
];
const SCALARS = {
  String: TEXTS,
  bool: [true, false],
  i32: COUNTS,
  i64: [...COUNTS, 2 ** 31, 2 ** 32, 2 ** 32 + 1],
  f64: [0, 0.5, -1],
  Quantity: AMOUNTS,
  IntOrString: [
    -1,
    0,
    1,
    80,
    65535,
    65536,
    "",
    "0",
    "80",
    "0%",
    "1%",
    "100%",
    "101%",
    "-1%",
    "1.5%",
    "%",
    "http",
    "HTTP",
    "a--b",
    "a".repeat(16),
  ],
  Bytes: ["", "YQ==", "YQ", "e30=", "W10=", "YQ==\n", "a b"],
  Time: ["2026-01-02T03:04:05Z", "2026-01-02T03:04:05.5+01:00", "2026-01-02"],
  Any: [{}, 1, "a"],
};
const SOUND = {
  String: ["a", "b"],
  i32: [1, 2],
  i64: [1, 2],
  Quantity: ["1", "2"],
  IntOrString: [1, 2],
  Bytes: ["YQ==", "Yg=="],
};
const WRONG_TYPES = [1, 1.5, "a", true, [], {}, ["a"], [{}]];

const field = (name, item, container) => ({ name, item, container });
const OWNER = {
  name: "OwnerReference",
  fields: ["apiVersion", "kind", "name", "uid"].map((name) => field(name, "String")),
};
export const METADATA = {
  name: "ObjectMeta",
  fields: [
    ...["name", "generateName", "namespace"].map((name) => field(name, "String")),
    ...["labels", "annotations"].map((name) => field(name, "String", "map")),
    field("finalizers", "String", "list"),
    field("ownerReferences", OWNER, "list"),
  ],
};

export function sampleOf(type, chance) {
  const written = AREAS.flatMap(({ samples = {} }) => samples[type.name] ?? []);
  if (written.length > 0) return JSON.parse(JSON.stringify(chance.pick(written)));
  const needed = type.fields.filter(({ required }) => required);
  const inner = ({ item }) => (typeof item === "string" ? undefined : item);
  return Object.fromEntries(needed.map((field) => [field.name, soundValue(field, inner(field), undefined, chance)]));
}

/** A value that is likely to be accepted. `type` is that of the field's objects, if it holds any. */
export function soundValue(field, type, _current, chance) {
  const one = () =>
    type ? sampleOf(type, chance) : chance.pick(field.values ?? SOUND[field.item] ?? SCALARS[field.item]);
  if (field.container === "map") return { [field.item === "Quantity" ? "cpu" : chance.pick(["a", "b"])]: one() };
  return field.container ? [one()] : one();
}

/** `undefined` takes the field away. */
export function oddValue(field, type, current, chance) {
  if (chance.is(0.02)) return chance.pick(WRONG_TYPES);
  if (chance.is(0.1)) return chance.pick([undefined, null]);
  const words = wordsFor(field.name);
  const one = () => (type ? (chance.is(0.25) ? {} : sampleOf(type, chance)) : oddScalar(field, words, chance));
  const count = chance.pick([0, 1, 1, 1, 1, 2, 2, 4]);
  const kept = chance.is(0.6) && typeof current === "object" ? current : undefined;
  if (field.container === "list") {
    const items = [...(Array.isArray(kept) ? kept : []), ...Array.from({ length: count }, one)];
    return items.length > 0 && chance.is(0.2) ? [...items, structuredClone(items[0])] : items;
  }
  if (field.container === "map") {
    // For a map, a word is a key, or a whole entry.
    const entry = () => {
      const word = chance.pick(words.length > 0 && chance.is(0.7) ? words : TEXTS);
      return typeof word === "object"
        ? word
        : { [word]: chance.is(0.5) ? chance.pick(SOUND[field.item] ?? [{}]) : oddScalar(field, [], chance) };
    };
    return Object.assign({}, Array.isArray(kept) ? {} : kept, ...Array.from({ length: count }, entry));
  }
  return one();
}

function oddScalar({ item, values, min, max }, words, chance) {
  if (values && chance.is(0.85)) return chance.pick([...values, ...values, "", values[0].toLowerCase()]);
  const pool = SCALARS[item];
  const fitting = words.filter((word) => pool.some((other) => typeof other === typeof word));
  if (fitting.length > 0 && chance.is(0.65)) return chance.pick(fitting);
  const bounds = [min, max].filter((bound) => bound !== undefined);
  return bounds.length > 0 && chance.is(0.3) ? chance.pick(bounds) + chance.pick([-1, 0, 1]) : chance.pick(pool);
}
