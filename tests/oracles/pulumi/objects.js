// Objects of every Kubernetes kind, for the oracles that give their code to a real SDK.

import { readFileSync } from "node:fs";
import { kind } from "../../../pkg/kubernetes.js";
import { buildTypes } from "../../../scripts/kinds/types.ts";
import { recordedManifests } from "../../support/manifests.js";
import { questions } from "../apiserver/walk.js";

const SCALARS = { bool: true, i32: 1, i64: 1, f64: 1, Quantity: 1, IntOrString: 1, Time: "2026-01-15T09:30:00Z" };

/** For a kind without rules: a value that sets every field that the SDK has a type for. */
function filled(type, above = []) {
  const fields = type.fields.filter(({ name, item }) => !/^(status|kind|apiVersion)$/.test(name) && item !== "Any");
  const one = ({ item, values }) => {
    if (typeof item === "string")
      return values?.[0] ?? SCALARS[item] ?? (item === "ObjectMeta" ? { name: "a" } : "YQ==");
    // A type with help has rules, and gets its turn in a kind that has them.
    return above.includes(item) || (item.help && !/^(LabelSelector|ObjectReference)$/.test(item.name))
      ? undefined
      : filled(item, [...above, item]);
  };
  const entries = fields.map((field) => [field, one(field)]).filter(([, value]) => value !== undefined);
  const wrap = ({ container }, value) => (container === "list" ? [value] : container === "map" ? { a: value } : value);
  return Object.fromEntries(entries.map(([field, value]) => [field.name, wrap(field, value)]));
}

const byShape = buildTypes().filter((type) => type.kind && !type.help);
const manifests = [
  ...[...recordedManifests(), ...questions({ seed: 1, count: 2000 })].flatMap(({ input }) => input ?? []),
  ...byShape.map((type) => ({ ...filled(type), apiVersion: type.kind.apiVersion, kind: type.kind.kind })),
  ...(process.env.MANIFESTS ? JSON.parse(readFileSync(process.env.MANIFESTS, "utf8")) : []),
];
const candidates = manifests.map((value, index) => ({
  model: kind(value.apiVersion, value.kind),
  value,
  name: `r${index}`,
  patch: index % 5 === 0 && Boolean(value.metadata?.name),
}));
// A Secret's values come from configuration, and a key that TypeScript cannot send draws a warning.
export const resources = candidates.filter(({ model, value, patch }) => {
  const code = model?.emit(value, "typescript", { patch }).code;
  return code && model.validate(value).valid && !/config\.require|__proto__/.test(code);
});
