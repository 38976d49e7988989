// Makes questions for the API server by walking the types: every field of every kind gets odd values, alone and in pairs.
//
//   npx tsx tests/oracles/apiserver/walk.js SEED COUNT [create|update] [KIND...] > questions.jsonl

import { pathToFileURL } from "node:url";
import { buildTypes } from "../../../scripts/kinds/types.ts";
import { Chance } from "./chance.js";
import { METADATA, oddValue, sampleOf, soundValue } from "./values.js";

const typeOf = ({ item }) => (item === "ObjectMeta" ? METADATA : typeof item === "string" ? undefined : item);

/** Each way from a type to one of its fields, at any depth. */
function pathsIn(type, above = []) {
  const fields = type.fields.filter(({ name, isReadOnly }) => {
    return !isReadOnly && !(type.kind && (name === "apiVersion" || name === "kind"));
  });
  return fields.flatMap((field) => {
    const path = [...above, field];
    const inner = typeOf(field);
    return inner && !above.includes(field) ? [path, ...pathsIn(inner, path)] : [path];
  });
}

/** The object that holds the last field of a path. What is missing on the way is made from samples. */
function holderOf(document, path, chance) {
  let holder = document;
  for (const field of path.slice(0, -1)) {
    const make = () => sampleOf(typeOf(field), chance);
    const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
    if (field.container === "list") {
      if (!Array.isArray(holder[field.name]) || holder[field.name].length === 0) holder[field.name] = [make()];
      const items = holder[field.name];
      const index = chance.below(items.length);
      if (!isObject(items[index])) items[index] = make();
      holder = items[index];
    } else {
      if (!isObject(holder[field.name])) {
        dropRivals(holder, field, chance);
        holder[field.name] = make();
      }
      holder = holder[field.name];
    }
  }
  return holder;
}

/** A source beside another is refused before it is looked into, so most of the time the other one gives way. */
function dropRivals(holder, field, chance) {
  const family = (name) =>
    /(VolumeSource|Projection|Action|KeySelector|FieldSelector|EnvSource|MetricSource)$/.exec(name)?.[1];
  const own = family(typeOf(field).name);
  if (!own || chance.is(0.1)) return;
  const isSelector = (name) => name?.endsWith("Selector");
  for (const rival of field.siblings) {
    const other = family(typeOf(rival)?.name ?? "");
    if (other === own || (isSelector(other) && isSelector(own))) delete holder[rival.name];
  }
}

function change(document, path, chance, makeValue) {
  const field = path.at(-1);
  const holder = holderOf(document, path, chance);
  if (typeOf(field) && !field.container && holder[field.name] === undefined) dropRivals(holder, field, chance);
  const value = makeValue(field, typeOf(field), holder[field.name], chance);
  if (value === undefined) delete holder[field.name];
  else holder[field.name] = value;
}

/** A second field to change: mostly a near one, since rules that span fields are mostly local. */
function partnerOf(path, paths, chance) {
  const shared = chance.pick([path.length - 1, path.length - 1, path.length - 2, path.length - 3, 0]);
  const isNear = (other) =>
    other.length <= path.length + 1 && path.slice(0, Math.max(shared, 0)).every((field, at) => other[at] === field);
  return chance.pick(paths.filter(isNear));
}

/** The server gives no answer for an indexed Job that has a success policy and no completions: its handler fails. */
function hasNoVerdict({ spec }) {
  const job = spec?.jobTemplate?.spec ?? spec;
  return job?.completionMode === "Indexed" && job.successPolicy && (job.completions ?? null) === null;
}

const nameOf = (path) => path.map(({ name }) => name).join(".");

/** `count` questions, shared evenly between the kinds' own fields and those of the Pods that they hold. */
export function* questions({ seed, count, mode = "create", kinds = [] }) {
  const chance = new Chance(seed);
  const types = buildTypes();
  for (const type of [...types, METADATA]) for (const field of type.fields) field.siblings = type.fields;
  const roots = types.filter(({ name, kind, help }) => kind && help && (kinds.length === 0 || kinds.includes(name)));
  const pathsOf = new Map(roots.map((root) => [root, pathsIn(root)]));
  // A field that several kinds share, as a container's does, comes up once in a round, in any one of them.
  const uses = new Map();
  for (const [root, paths] of pathsOf) {
    for (const path of paths) {
      const inPod = path.findIndex((field) => typeOf(field)?.name === "PodSpec");
      const key = inPod >= 0 && path.length > inPod + 2 ? path.at(-1) : `${root.name} ${nameOf(path)}`;
      uses.set(key, [...(uses.get(key) ?? []), { root, path }]);
    }
  }
  let round = [];
  for (let number = 0; number < count; number++) {
    if (round.length === 0) round = chance.shuffled([...uses.values()]);
    const { root, path } = chance.pick(round.pop());
    const changed = chance.is(0.5) ? [path] : [path, partnerOf(path, pathsOf.get(root), chance)];
    const { apiVersion, kind } = root.kind;
    const before = { apiVersion, kind, metadata: { name: `walk-${seed}-${number}` }, ...sampleOf(root, chance) };
    const name = `walk/${seed}/${number}/${kind}/${changed.map(nameOf).join("+")}`;
    if (mode === "create") {
      for (const one of changed) change(before, one, chance, oddValue);
      if (!hasNoVerdict(before)) yield { name, input: before };
    } else if (!["metadata", "metadata.name", "metadata.namespace"].some((own) => changed.map(nameOf).includes(own))) {
      if (chance.is(0.6)) change(before, path, chance, soundValue);
      const after = structuredClone(before);
      for (const one of changed) change(after, one, chance, chance.is(0.7) ? soundValue : oddValue);
      if (!hasNoVerdict(before) && !hasNoVerdict(after)) yield { name, before, after };
    }
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [seed, count, mode, ...kinds] = process.argv.slice(2);
  for (const question of questions({ seed: Number(seed), count: Number(count), mode, kinds })) {
    console.log(JSON.stringify(question));
  }
}
