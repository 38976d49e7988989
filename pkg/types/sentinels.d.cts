/** How Pulumi writes secrets and unknowns in JSON. Nothing here calls the wasm. */
export interface Sentinels {
    /** The key that marks an object as a special value. Its value says which kind. */
    readonly signatureKey: string;
    /** The signature of a secret. */
    readonly secret: string;
    /** What stands for an unknown of any type. */
    readonly unknown: string;
}
export declare const sentinels: Sentinels;
/** Whether a value is the wrapper of a secret, be its content plain or encrypted. */
export declare function isSecret(value: unknown): boolean;
/** Whether a value is one of the strings that stand for a value that is not computed yet. */
export declare function isUnknown(value: unknown): boolean;
