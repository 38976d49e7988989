import { type Side } from "./link.cjs";
import { type Loaded } from "./loaded-model.cjs";
import type { Schema, Table } from "./schema.cjs";
export declare const KINDS: {
    readonly resources: "resource";
    readonly functions: "function";
    readonly types: "type";
};
export declare class Contents {
    #private;
    readonly id: number;
    constructor(schema: Schema);
    get schema(): Schema;
    load(typed: string, tables: readonly Table[], side: Side, others: readonly Contents[]): Loaded;
    dispose(): void;
}
