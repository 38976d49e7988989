// Tokens as people write them. Pulumi YAML takes `aws:s3:Bucket` for `aws:s3/bucket:Bucket`, and `random:Pet` for
// `random:index/pet:Pet`.

import { call } from "../instance.ts";
import type { Schema, Table } from "./schema.ts";

/** One definition of a loaded package. */
export interface Target {
  schema: Schema;
  table: Table;
  token: string;
}

export function lastPart(token: string): string {
  return token.slice(token.lastIndexOf(":") + 1);
}

/** The name of the package that a token belongs to. */
export function packageOf(token: string): string {
  return (/^pulumi:providers:([^/]*)/.exec(token) ?? /^([^:]*)/.exec(token))?.[1] ?? "";
}

/** The shortest spelling of a token. */
export function shorten(token: string): string {
  const [name, module, member] = token.split(":");
  if (module === undefined || member === undefined) return token;
  const slash = module.lastIndexOf("/");
  const repeatsMember = slash > 0 && module.slice(slash + 1).toLowerCase() === member.toLowerCase();
  const short = repeatsMember ? module.slice(0, slash) : module;
  return short === "index" ? `${name}:${member}` : `${name}:${short}:${member}`;
}

/** Finds a full or short token. The first of `tables` that has it wins. */
export function find(schema: Schema, typed: string, tables: readonly Table[]): Target | undefined {
  const exact = tables.find((table) => schema.has(table, typed) && !schema.isEnum(table, typed));
  if (exact) return { schema, table: exact, token: typed };
  const short = shorten(typed);
  const ending = `:${lastPart(typed)}`;
  for (const table of tables) {
    for (const token of schema.tables[table].keys()) {
      if (token.endsWith(ending) && shorten(token) === short && !schema.isEnum(table, token))
        return { schema, table, token };
    }
  }
  return undefined;
}

/** The token that was probably meant: a slip in any part, or else the right name in the wrong module. */
export function nearestToken(typed: string, tokens: readonly string[]): string | undefined {
  // The package's name is left out at first, as a longer text is allowed more slips.
  const inPackage = (token: string) => shorten(token).replace(/^[^:]*:/, "");
  for (const spell of [inPackage, lastPart, shorten]) {
    const spellings = tokens.map(spell);
    const nearest = call((crate) => crate.nearest(spell(typed), spellings.join("\n")));
    if (nearest !== undefined) return tokens[spellings.indexOf(nearest)];
  }
  return undefined;
}
