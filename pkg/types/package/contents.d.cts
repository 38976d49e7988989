import { type Loaded } from "./loaded-model.cjs";
import type { Schema, Table } from "./schema.cjs";
export declare class Contents {
    #private;
    readonly id: number;
    constructor(schema: Schema);
    get schema(): Schema;
    /** The model of a full or short token, from `only` or else from any table. */
    load(typed: string, only: Table | undefined, side: "inputs" | "outputs", others: readonly Contents[], { suggests }?: {
        suggests?: boolean | undefined;
    }): Loaded;
    dispose(): void;
}
