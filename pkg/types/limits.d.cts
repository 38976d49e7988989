export interface Limits {
    /** The most bytes in one text. A longer one is refused with `limit/size`. */
    readonly textBytes: number;
    /** The most problems that one report lists. */
    readonly problems: number;
}
/** How much input Plumbline takes, for a caller that would rather not read a file only to have it refused. */
export declare const limits: Limits;
