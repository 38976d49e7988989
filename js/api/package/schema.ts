// A schema's text, with an index of where each definition lies. A definition is parsed when something reaches it.

import { notASchema, quoted } from "./errors.ts";
import { eachMember, Malformed, parsePart, skipSpace, skipValue } from "./scan.ts";

/** An object of the schema. Nothing about it is trusted. */
export type Spec = Record<string, unknown>;

export const TABLES = ["resources", "functions", "types"] as const;
export type Table = (typeof TABLES)[number];

interface Extent {
  start: number;
  end: number;
  isEnum: boolean;
}

const NAME = /^[a-zA-Z][-\w]*$/;
const TOKEN = /^[\w-]+:[^:\s\p{C}]*:[^:\s\p{C}]+$/u;
/** The keys of a schema that are not read, which tell one that defines nothing from some other JSON with a name. */
const UNREAD_KEYS =
  /^(displayName|description|keywords|homepage|license|attribution|repository|logoUrl|pluginDownloadURL|publisher|namespace|meta|config|dependencies|language|parameterization|allowedPackageNames)$/;

export function isSpec(value: unknown): value is Spec {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export class Schema {
  name = "";
  version: string | undefined;
  readonly tables: Record<Table, Map<string, Extent>> = {
    resources: new Map(),
    functions: new Map(),
    types: new Map(),
  };
  #provider: Extent | undefined;
  #foreignKey: string | undefined;
  #text: string;

  constructor(text: string) {
    this.#text = text;
    const start = skipSpace(text, text.startsWith("\ufeff") ? 1 : 0);
    if (text[start] !== "{") throw notASchema(start < text.length ? "it is not a JSON object" : "it is empty");
    this.#reading(() => {
      const end = skipSpace(
        text,
        eachMember(text, start, (key, at) => this.#member(key, at)),
      );
      if (end < text.length) throw new Malformed(end);
    });
    if (!NAME.test(this.name)) throw notASchema('it has no "name" that a package can have');
    if (this.#foreignKey !== undefined && TABLES.every((table) => this.tables[table].size === 0)) {
      throw notASchema(`it has ${quoted(this.#foreignKey)}, and no resources, functions or types`);
    }
  }

  get providerToken(): string {
    return `pulumi:providers:${this.name}`;
  }

  /** The tokens of resources, functions and object types. */
  tokens(tables: readonly Table[] = TABLES): string[] {
    const tokens = new Set<string>();
    for (const table of tables) {
      for (const [token, { isEnum }] of this.tables[table]) if (!isEnum) tokens.add(token);
    }
    return [...tokens];
  }

  has(table: Table, token: string): boolean {
    return this.tables[table].has(token) || (table === "resources" && token === this.providerToken);
  }

  isEnum(table: Table, token: string): boolean {
    return this.tables[table].get(token)?.isEnum === true;
  }

  /** A schema need not describe its provider, which then has no properties. */
  definition(table: Table, token: string): Spec {
    const extent = token === this.providerToken ? this.#provider : this.tables[table].get(token);
    return extent ? (this.#reading(() => parsePart(this.#text, extent.start, extent.end)) as Spec) : {};
  }

  #member(key: string, start: number): number {
    const table = TABLES.find((name) => name === key);
    if (table && !this.#text.startsWith("null", start)) return this.#table(table, start);
    const end = skipValue(this.#text, start);
    if (key === "name" || key === "version") {
      const value = parsePart(this.#text, start, end);
      if (typeof value === "string") this[key] = value;
    } else if (key === "provider" && this.#text[start] === "{") {
      this.#provider = { start, end, isEnum: false };
    } else if (!table && !UNREAD_KEYS.test(key)) {
      this.#foreignKey ??= key;
    }
    return end;
  }

  #table(table: Table, tableStart: number): number {
    const text = this.#text;
    if (text[tableStart] !== "{") throw notASchema(`its "${table}" is not an object`);
    return eachMember(text, tableStart, (token, start) => {
      if (!TOKEN.test(token) || text[start] !== "{") {
        throw notASchema(`${quoted(token)} in its "${table}" is not a token with a definition`);
      }
      let isEnum = false;
      const end = eachMember(text, start, (key, at) => {
        isEnum ||= key === "enum";
        return skipValue(text, at);
      });
      this.tables[table].set(token, { start, end, isEnum });
      return end;
    });
  }

  #reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      if (error.offset >= this.#text.length) throw notASchema("its JSON is cut off");
      let line = 1;
      for (let at = 0; at < error.offset; at++) if (this.#text.charCodeAt(at) === 0x0a) line++;
      throw notASchema(`its JSON is malformed or too deeply nested at line ${line}`);
    }
  }
}
