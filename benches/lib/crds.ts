/** Definitions as large as real ones, with patterns, defaults, keyed lists and rules, and a resource that fits them. */

import { times } from "./nodes.ts";

const ABOUT = "Says how a request is matched and where it goes, and what happens when this is left out. ".repeat(6);
const rule = (text: string) => ({ "x-kubernetes-validations": [{ rule: text, message: "the rule does not hold" }] });
const name = { type: "string", description: ABOUT, maxLength: 253, pattern: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" };
const list = (items: object) => ({ type: "array", description: ABOUT, maxItems: 16, items });
const object = (properties: object, more: object = {}) => ({ type: "object", description: ABOUT, properties, ...more });

const backend = object(
  { name, port: { type: "integer", minimum: 1, maximum: 65535 }, weight: { type: "integer", default: 1 } },
  { required: ["name"], ...rule("self.weight == 0 || has(self.port)") },
);
const path = object(
  {
    type: { type: "string", enum: ["Exact", "Prefix"], default: "Prefix" },
    value: { type: "string", maxLength: 1024 },
  },
  rule("self.value.startsWith('/') && !self.value.contains('//') && self.value.matches('^[-a-zA-Z0-9/._~]+$')"),
);
const headers = {
  ...list(object({ name, value: { type: "string" } }, { required: ["name"] })),
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["name"],
};
const routes = list(
  object({
    path,
    headers,
    backends: { ...list(backend), ...rule("self.all(a, self.exists_one(b, a.name == b.name))") },
  }),
);

/** About 67 kB as indented JSON. */
export function definition(index: number): object {
  const spec = object({
    hosts: list(name),
    routes,
    ...Object.fromEntries(times(4, (part) => [`more${part}`, routes])),
  });
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `route${index}s.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: `Route${index}`, plural: `route${index}s` },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } }],
    },
  };
}

export const route = {
  apiVersion: "example.com/v1",
  kind: "Route0",
  metadata: { name: "shop" },
  spec: {
    hosts: ["shop"],
    routes: times(3, (index) => ({
      path: { value: `/api/v${index}` },
      headers: [{ name: "version", value: "two" }],
      backends: [
        { name: "stable", port: 80, weight: 9 },
        { name: "canary", port: 80 },
      ],
    })),
  },
};
