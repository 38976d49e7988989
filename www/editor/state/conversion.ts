import { type Inspection, type Syntax, stringify } from "plumbline-iac";
import { lineEndOf } from "./line-end.ts";

export const SYNTAX_NAMES: Record<Syntax, string> = { yaml: "YAML", json: "JSON" };

/** A text that was rewritten in the other syntax. It is kept so that switching back can give it back exactly. */
export interface Conversion {
  from: Syntax;
  original: string;
  result: string;
  /** The original holds something that its value does not, such as a comment or the spelling `1.10`. */
  isLossy: boolean;
}

export function convert(original: string, inspection: Inspection, to: Syntax): Conversion {
  const write = (syntax: Syntax) => {
    const text = stringify(inspection.value ?? {}, syntax);
    // "{}" would be read as JSON again.
    return syntax === "yaml" && text.trim() === "{}" ? "" : text;
  };
  const from = inspection.syntax;
  const essence = (text: string) => text.replace(/\s/g, "");
  const result = write(to).replaceAll("\n", lineEndOf(original));
  return { from, original, result, isLossy: essence(original) !== essence(write(from)) };
}
