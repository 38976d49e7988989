/** Names for texts that came with none. The ending matters, as it decides how a text is read. */

import type { FileReport } from "plumbline-iac/kubernetes/slim";
import { PROGRAM } from "../documents/content.ts";

export function nameForPasted({ format, syntax }: FileReport): string {
  if (format === "pulumi-yaml") return PROGRAM;
  if (syntax === "json") return format === "terraform" ? "pasted.tf.json" : "pasted.json";
  return format === "terraform" ? "pasted.tf" : "pasted.yaml";
}

/** A user's own file keeps its name, unless that would have the new text read in the wrong way. */
export function nameAfterPaste(name: string, isExample: boolean, report: FileReport): string {
  const guess = nameForPasted(report);
  const reading = (name: string) => /^Pulumi\.|\.tf$|\.json$/.exec(name)?.[0];
  const fits = !report.format || reading(name) === reading(guess);
  return fits && !isExample ? name : guess;
}
