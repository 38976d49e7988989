/** The places where `redact` took a secret out. Each is a word in the text, so it follows every edit. */
import type { Problem, Range } from "./generated/types.cjs";
/** The word that `redact` leaves where a secret was. */
export declare const secretGap: string;
/** An error for each gap in a text, in comments too. With `unknowns`, what `removeSecrets` leaves is a gap as well. */
export declare function findGaps(text: string, options?: {
    unknowns?: boolean;
}): (Problem & {
    range: Range;
})[];
