// What a package holds behind its public face: the schema, and the models made from it so far.

import { badArgument, unknownToken } from "./errors.ts";
import { link, type Side } from "./link.ts";
import { forget, type Loaded, loadModel } from "./loaded-model.ts";
import type { Schema, Table } from "./schema.ts";
import { find, nearestToken } from "./tokens.ts";

export const KINDS = { resources: "resource", functions: "function", types: "type" } as const;

let lastId = 0;

export class Contents {
  readonly id = ++lastId;
  #schema: Schema | undefined;
  readonly #models = new Map<string, Loaded>();

  constructor(schema: Schema) {
    this.#schema = schema;
  }

  get schema(): Schema {
    if (this.#schema) return this.#schema;
    throw badArgument("the package has been disposed of", "Load it again.");
  }

  load(typed: string, tables: readonly Table[], side: Side, others: readonly Contents[]): Loaded {
    const { schema } = this;
    const target = find(schema, typed, tables);
    if (!target) {
      const kind = tables.length === 1 && tables[0] ? KINDS[tables[0]] : "token";
      throw unknownToken(schema.name, kind, typed, nearestToken(typed, schema.tokens(tables)));
    }
    const neighbours = others.filter((other) => other !== this);
    const key = [target.table, target.token, side, ...neighbours.map(({ id }) => id)].join(" ");
    let loaded = this.#models.get(key);
    if (!loaded) {
      const schemas = neighbours.map((other) => other.schema);
      loaded = loadModel(target.token, link(target, side, schemas));
      this.#models.set(key, loaded);
    }
    return loaded;
  }

  dispose(): void {
    for (const { argument } of this.#models.values()) forget(argument.id);
    this.#models.clear();
    this.#schema = undefined;
  }
}
