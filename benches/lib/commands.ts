/** The work of `edit` and of the command line, at any size. The command's parts run here, so its start-up hides nothing. */

import assert from "node:assert/strict";
import { prettyProblems } from "../../js/cli/output/pretty.ts";
import type { Reader } from "../../js/cli/reader.ts";
import { edit, loadPackage, openFile, type Patch } from "../../pkg/kubernetes.js";
import { times } from "./nodes.ts";

type Work = () => unknown;

function prettyCheck(reader: Reader, text: string): Work {
  const bytes = Buffer.from(text);
  const verdict = () => ({ file: "input.yaml", ...openFile(bytes, reader).check({ values: false }) });
  const work = () => prettyProblems(verdict(), bytes, (_, words) => words);
  assert.match(work(), /: error: /);
  return work;
}

export function faultyDocuments(count: number): Work {
  const documents = times(count, (index) => `---\napiVersion: v1\nkind: Node\nmetadata:\n  name: Worker_${index}\n`);
  return prettyCheck({ packages: [], model: undefined }, documents.join(""));
}

/** Each user has a secret field, whose place the output must know, and a fault. */
export function usersOfLoadedModel(count: number): Work {
  const user = { type: "object", properties: { password: { type: "string", secret: true }, age: { type: "integer" } } };
  const users = { type: "array", items: { $ref: "#/types/club:index:User" } };
  const resources = { "club:index:Team": { inputProperties: { users } } };
  const club = loadPackage(JSON.stringify({ name: "club", resources, types: { "club:index:User": user } }));
  const items = times(count, (index) => `- password: word${index}\n  age: old\n`);
  return prettyCheck({ packages: [club], model: club.model("club:index:Team") }, `users:\n${items.join("")}`);
}

/** One patch for each key of a map. */
export const patchesOnOneMap =
  (patch: (path: string) => Patch) =>
  (count: number): Work => {
    const text = `labels:\n${times(count, (index) => `  key${index}: old # why\n`).join("")}`;
    const patches = times(count, (index) => patch(`/labels/key${index}`));
    assert.deepEqual(edit(text, patches).problems, []);
    return () => edit(text, patches);
  };
