/** One Node through Plumbline and through each JavaScript pipeline. Every pipeline ends in kubernetes-models. */

import assert from "node:assert/strict";
import { load } from "js-yaml";
import { getNodeValue, parseTree } from "jsonc-parser";
import { Node as PeerNode } from "kubernetes-models/v1/Node";
import { parseDocument, stringify } from "yaml";
import { Node } from "../pkg/index.js";
import { printTable, race } from "./lib/measure.ts";
import { realisticNode } from "./lib/nodes.ts";

/** Throws on an invalid Node. */
const peerValidate = (value: unknown) => new PeerNode(value as never).validate();

function contests(scale: number) {
  const value = realisticNode(scale);
  const yaml = stringify(value, { indentSeq: false, lineWidth: 0, version: "1.1" });
  const json = JSON.stringify(value, null, 2);
  const instance = new PeerNode(value as never);
  const checkYaml = { work: "check, YAML", ours: () => Node.check(yaml) };
  return [
    { ...checkYaml, name: "yaml", goal: 55, peer: () => peerValidate(parseDocument(yaml).toJS()) },
    { ...checkYaml, name: "js-yaml", goal: 6.5, peer: () => peerValidate(load(yaml)) },
    {
      work: "check, JSON",
      ours: () => Node.check(json),
      name: "jsonc-parser",
      goal: 7,
      peer: () => peerValidate(getNodeValue(parseTree(json) ?? assert.fail("jsonc-parser read nothing"))),
    },
    {
      work: "validate, object",
      ours: () => Node.validate(value),
      name: "new Node(value).validate()",
      goal: 0.7,
      peer: () => peerValidate(value),
    },
    {
      work: "validate, object",
      ours: () => Node.validate(value),
      name: "validate() on a Node built before",
      goal: undefined,
      peer: () => instance.validate(),
    },
  ];
}

for (const scale of [1, 10]) {
  const rows = contests(scale).map(({ work, name, goal, ours, peer }) => {
    assert.deepEqual(ours().problems, []);
    const ms = race({ ours, peer });
    const ratio = ms.peer / ms.ours;
    return {
      Work: work,
      Peer: name,
      "Ours, ms": ms.ours,
      "Peer, ms": ms.peer,
      "Peer / ours": ratio,
      ...(scale === 1 && goal !== undefined && { Goal: goal, Met: ratio >= goal }),
    };
  });
  printTable(`A Node with ${40 * scale} labels and ${50 * scale} images`, rows);
}
