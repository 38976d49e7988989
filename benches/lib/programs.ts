/** Checks of faulty Pulumi programs, ready to be timed. */

import assert from "node:assert/strict";
import { loadPackage, openFile, type Package } from "../../pkg/index.js";
import { times } from "./nodes.ts";

/** A program whose every token is a slip, with a package that has as many resources. */
export function misspeltTokens(count: number): () => unknown {
  const resources = times(count, (index) => [`large:service${index % 50}/thing${index}:Thing${index}`, {}]);
  const packages = [loadPackage(JSON.stringify({ name: "large", resources: Object.fromEntries(resources) }))];
  const lines = times(count, (index) => `  r${index}: { type: large:service${index % 50}:Thnig${index} }\n`);
  return checkOfProgram(`resources:\n${lines.join("")}`, count, packages);
}

/** A program whose every variable refers to a slip of the next one's name. */
export function misspeltNames(count: number): () => unknown {
  const lines = times(count, (index) => `  value${index}: \${vlaue${index + 1}}\n`);
  return checkOfProgram(`resources: { a: { type: kubernetes:core/v1:Node } }\nvariables:\n${lines.join("")}`, count);
}

function checkOfProgram(text: string, faults: number, packages: Package[] = []): () => unknown {
  const check = () => openFile(text, { packages }).check();
  assert.equal(check().problems.length, faults);
  return check;
}
