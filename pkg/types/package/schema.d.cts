import type { SchemaIndex } from "../generated/types.cjs";
declare const TABLES: readonly ["resources", "functions", "types"];
export type Table = (typeof TABLES)[number];
export declare class Schema implements SchemaIndex {
    #private;
    name: string;
    version: string | undefined;
    constructor(text: string);
    get providerToken(): string;
    /** The tokens of resources, functions and object types. */
    tokens(tables?: readonly Table[]): string[];
    tokensEndingIn(table: Table, ending: string): string;
    has(table: Table, token: string): boolean;
    isEnum(table: Table, token: string): boolean;
    definition(table: Table, token: string): string | number | undefined;
    provider(): string | number | undefined;
}
export {};
