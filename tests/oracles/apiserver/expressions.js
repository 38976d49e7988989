// Questions about CEL rules: node expressions.js SEED COUNT > questions.jsonl
//
// Each expression of probes.js becomes fields of a custom kind's spec, with one rule each, so that the place of an
// error tells which rule failed. A question gives varied values to a few of them.

import { pathToFileURL } from "node:url";
import { Chance } from "./chance.js";
import { FAMILIES } from "./probes.js";

const GROUP = "cel.example.com";
const PROBES_IN_A_QUESTION = 6;

/** A rule that is false and one that ends in an error look alike, so each is also asked with its result reversed. */
function probesOf({ rules, fields }) {
  const both = rules.flatMap((rule) => {
    const given = typeof rule === "string" ? { rule } : rule;
    return [given, { ...given, rule: `!(${given.rule})` }];
  });
  return both.map((rule, number) => {
    const read = Object.entries(fields).filter(([name]) => new RegExp(`[sS]elf\\.\\??${name}\\b`).test(rule.rule));
    return { name: `p${number}`, rule, fields: read.length > 0 ? read : Object.entries(fields) };
  });
}

function definitionOf(kind, probes) {
  const schemaOf = ({ rule, fields }) => ({
    type: "object",
    properties: Object.fromEntries(fields.map(([name, field]) => [name, field.schema])),
    "x-kubernetes-validations": [rule],
  });
  const spec = { type: "object", properties: Object.fromEntries(probes.map((probe) => [probe.name, schemaOf(probe)])) };
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${GROUP}` },
    spec: {
      group: GROUP,
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  };
}

function valuesFor(probe, chance) {
  const given = probe.fields.filter(([, field]) => !chance.is(field.absence ?? 0.02));
  return Object.fromEntries(given.map(([name, field]) => [name, field.draw(chance)]));
}

export function* questions({ seed, count }) {
  const chance = new Chance(seed);
  const kinds = Object.entries(FAMILIES).map(([kind, family]) => {
    const probes = probesOf(family);
    // The stored object of an update must be accepted, which only rules on a change leave certain.
    const onChange = probes.filter(({ rule }) => rule.rule.includes("oldSelf") && !rule.optionalOldSelf);
    return { kind, probes, onChange, crd: definitionOf(kind, probes) };
  });
  const tickets = kinds.flatMap((one) => one.probes.map(() => one));
  for (let number = 0; number < count; number++) {
    const { kind, probes, onChange, crd } = chance.pick(tickets);
    const some = (all) => Array.from({ length: PROBES_IN_A_QUESTION }, () => chance.pick(all));
    const resource = (chosen, earlier = {}) => {
      const entries = chosen.map((probe) => {
        const values = valuesFor(probe, chance);
        return [probe.name, chance.is(0.4) ? { ...values, ...earlier[probe.name] } : values];
      });
      const metadata = { name: `cel-${seed}-${number}` };
      return { apiVersion: `${GROUP}/v1`, kind, metadata, spec: Object.fromEntries(entries) };
    };
    const name = `cel/${seed}/${number}/${kind}`;
    if (onChange.length > 0 && chance.is(0.8)) {
      const stored = some(onChange);
      const before = resource(stored);
      yield { name, crd, before, after: resource([...stored, chance.pick(probes)], before.spec) };
    } else {
      yield { name, crd, input: resource(some(probes)) };
    }
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [seed, count] = process.argv.slice(2).map(Number);
  for (const question of questions({ seed, count })) console.log(JSON.stringify(question));
}
