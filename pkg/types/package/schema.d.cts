/** An object of the schema. Nothing about it is trusted. */
export type Spec = Record<string, unknown>;
export declare const TABLES: readonly ["resources", "functions", "types"];
export type Table = (typeof TABLES)[number];
interface Extent {
    start: number;
    end: number;
    isEnum: boolean;
}
export declare function isSpec(value: unknown): value is Spec;
export declare class Schema {
    #private;
    name: string;
    version: string | undefined;
    readonly tables: Record<Table, Map<string, Extent>>;
    constructor(text: string);
    get providerToken(): string;
    /** The tokens of resources, functions and object types. */
    tokens(tables?: readonly Table[]): string[];
    has(table: Table, token: string): boolean;
    isEnum(table: Table, token: string): boolean;
    /** A schema need not describe its provider, which then has no properties. */
    definition(table: Table, token: string): Spec;
}
export {};
