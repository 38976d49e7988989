/** Several values as one program. `model.emit` does the same for one. */
import type { EmitOptions, Emitted, ModelName, Target } from "./generated/types.cjs";
import { type Model } from "./model.cjs";
/** A value to declare, with `emit`'s options. What `extract` finds of the built-in models has this shape. */
export interface EmitResource extends EmitOptions {
    /** A model, or the name of a built-in one. */
    model: Model | ModelName | (string & {});
    value?: unknown;
    /**
     * Where the value was found. If that resource only changes an existing object, so does the code. `unset` tells
     * the zeros that the file left out from those that it stated.
     */
    origin?: {
        type?: string;
        unset?: readonly string[];
    };
}
/**
 * One program that declares all the values, or the problems that prevent it.
 * A problem's `document` is the position of its value in the list.
 */
export declare function emitAll(resources: readonly EmitResource[], target: Target): Emitted;
