// A schema's text, with an index of where each definition lies. The crate asks for the definitions that it needs.
//
// The index is made here and not in Rust, because a wasm memory never shrinks: a 50 MB text that entered it would stay.

import type { SchemaIndex } from "../generated/types.ts";
import { notASchema, quoted } from "./errors.ts";
import { eachMember, Malformed, parsePart, skipSpace, skipValue } from "./scan.ts";

const TABLES = ["resources", "functions", "types"] as const;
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

export class Schema implements SchemaIndex {
  name = "";
  version: string | undefined;
  readonly #tables: Record<Table, Map<string, Extent>> = {
    resources: new Map(),
    functions: new Map(),
    types: new Map(),
  };
  /** The tokens of each table by their last colon and what follows it. It is made when first needed. */
  readonly #byEnding: Partial<Record<Table, Map<string, string[]>>> = {};
  #provider: Extent | undefined;
  #foreignKey: string | undefined;
  #text: string;

  constructor(text: string) {
    this.#text = text;
    const start = skipSpace(text, text.startsWith("\ufeff") ? 1 : 0);
    if (text[start] !== "{") throw notASchema(start < text.length ? "it is not a JSON object" : "it is empty");
    try {
      const end = eachMember(text, start, (key, at) => this.#member(key, at));
      if (skipSpace(text, end) < text.length) throw new Malformed(skipSpace(text, end));
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      if (error.offset >= text.length) throw notASchema("its JSON is cut off");
      throw notASchema(`its JSON is malformed or too deeply nested at line ${this.#lineAt(error.offset)}`);
    }
    if (!NAME.test(this.name)) throw notASchema('it has no "name" that a package can have');
    if (this.#foreignKey !== undefined && TABLES.every((table) => this.#tables[table].size === 0)) {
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
      for (const [token, { isEnum }] of this.#tables[table]) if (!isEnum) tokens.add(token);
    }
    return [...tokens];
  }

  tokensEndingIn(table: Table, ending: string): string {
    const tokens = this.#tables[table].keys();
    if (ending === "") return [...tokens].join("\n");
    this.#byEnding[table] ??= groupByEnding(tokens);
    return this.#byEnding[table].get(ending)?.join("\n") ?? "";
  }

  has(table: Table, token: string): boolean {
    return this.#tables[table].has(token);
  }

  isEnum(table: Table, token: string): boolean {
    return this.#tables[table].get(token)?.isEnum === true;
  }

  definition(table: Table, token: string): string | number | undefined {
    return this.#read(this.#tables[table].get(token));
  }

  provider(): string | number | undefined {
    return this.#read(this.#provider);
  }

  /** The scan does not look inside strings, so it is only here that a bad escape is found. */
  #read(extent: Extent | undefined): string | number | undefined {
    if (!extent) return undefined;
    try {
      return JSON.stringify(parsePart(this.#text, extent.start, extent.end));
    } catch {
      return this.#lineAt(extent.start);
    }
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
      this.#tables[table].set(token, { start, end, isEnum });
      return end;
    });
  }

  #lineAt(offset: number): number {
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.#text.charCodeAt(at) === 0x0a) line++;
    return line;
  }
}

function groupByEnding(tokens: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const token of tokens) {
    const ending = token.slice(token.lastIndexOf(":"));
    const group = groups.get(ending) ?? [];
    group.push(token);
    groups.set(ending, group);
  }
  return groups;
}
