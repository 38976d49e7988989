import { type Schema } from "./schema.cjs";
import { type Target } from "./tokens.cjs";
export type Side = "inputs" | "outputs";
export declare function link(target: Target, side: Side, others: readonly Schema[]): string;
