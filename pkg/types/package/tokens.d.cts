import type { Schema, Table } from "./schema.cjs";
/** One definition of a loaded package. */
export interface Target {
    schema: Schema;
    table: Table;
    token: string;
}
export declare function lastPart(token: string): string;
/** The name of the package that a token belongs to. */
export declare function packageOf(token: string): string;
/** The shortest spelling of a token. */
export declare function shorten(token: string): string;
/** Finds a full or short token. The first of `tables` that has it wins. */
export declare function find(schema: Schema, typed: string, tables: readonly Table[]): Target | undefined;
/** The token that was probably meant: a slip in any part, or else the right name in the wrong module. */
export declare function nearestToken(typed: string, tokens: readonly string[]): string | undefined;
