// What a package holds behind its public face: the schema, and the models made from it so far.

import { call } from "../instance.ts";
import { badArgument } from "./errors.ts";
import { forget, type Loaded, loadModel } from "./loaded-model.ts";
import type { Schema, Table } from "./schema.ts";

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

  /** The model of a full or short token, from `only` or else from any table. */
  load(
    typed: string,
    only: Table | undefined,
    side: "inputs" | "outputs",
    others: readonly Contents[],
    { suggests = true } = {},
  ): Loaded {
    const { schema } = this;
    const [table, token] = call((crate) => crate.resolveToken(schema, typed, only, suggests));
    const neighbours = others.filter((other) => other !== this);
    const key = [table, token, side, ...neighbours.map(({ id }) => id)].join(" ");
    let loaded = this.#models.get(key);
    if (!loaded) {
      const schemas = neighbours.map((other) => other.schema);
      const linked = call((crate) => crate.linkToken(schema, table, token, side, schemas));
      loaded = loadModel(token, linked, table === "resources" && side === "inputs");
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
