// A smaller schema that holds only what some tokens reach.

import { follow } from "./references.ts";
import { isSpec, type Schema, type Spec, TABLES, type Table } from "./schema.ts";
import { find, nearestToken, packageOf } from "./tokens.ts";

export function excerpt(schema: Schema, tokens: readonly string[]): string {
  const kept: Record<Table, Spec> = { resources: {}, functions: {}, types: {} };
  const pending: Spec[] = [];
  const keep = (table: Table, token: string) => {
    if (Object.hasOwn(kept[table], token) || !schema.has(table, token)) return;
    const definition = schema.definition(table, token);
    kept[table][token] = definition;
    pending.push(definition);
  };
  const keepReached = (value: unknown) => {
    const target = isSpec(value) && typeof value.$ref === "string" && follow(value.$ref, schema, []);
    if (target) keep(target.table, target.token);
    if (typeof value === "object" && value !== null) Object.values(value).forEach(keepReached);
  };
  for (const typed of tokens) {
    // With the nearest token in it, the excerpt answers a slip as the whole schema would.
    const meant = () => (packageOf(typed) === schema.name && nearestToken(typed, schema.tokens())) || typed;
    const target = find(schema, typed, TABLES) ?? find(schema, meant(), TABLES);
    if (target) keep(target.table, target.token);
  }
  for (const definition of pending) keepReached(definition);
  const { [schema.providerToken]: provider, ...resources } = kept.resources;
  return JSON.stringify({ name: schema.name, version: schema.version, provider, ...kept, resources });
}
