/** Standard Schema v1 and Standard JSON Schema v1 (standardschema.dev), which form libraries take with no adapter. */
import type { Report } from "./generated/types.cjs";
export type JsonSchema = Record<string, unknown>;
export interface StandardIssue {
    readonly message: string;
    readonly path: readonly (string | number)[];
}
export interface StandardProps<Value, Init = Value> {
    readonly version: 1;
    readonly vendor: "plumbline";
    /** Errors become issues. Warnings do not, since any issue fails a form. */
    readonly validate: (value: unknown) => {
        readonly value: Value;
        readonly issues?: undefined;
    } | {
        readonly issues: readonly StandardIssue[];
    };
    readonly jsonSchema: Record<"input" | "output", (options: {
        readonly target: string;
    }) => JsonSchema>;
    /** For inference only. It is absent at run time. */
    readonly types?: {
        readonly input: Init;
        readonly output: Value;
    };
}
/** The schema of what `create` takes. */
export interface InputSchema<Init, Value> {
    /** JSON Schema 2020-12, in which a field with a default is optional. */
    jsonSchema(): JsonSchema;
    readonly "~standard": StandardProps<Value, Init>;
}
export declare function standardProps<Value>(validate: (value: unknown) => Report, jsonSchema: () => JsonSchema): StandardProps<Value>;
export declare function inputSchema<Value>(create: (init: unknown) => Value, input: () => JsonSchema, output: () => JsonSchema): InputSchema<unknown, Value>;
