/** Loading many definitions, beside js-yaml, and checking a resource, beside Ajv, which runs none of its rules. */

import assert from "node:assert/strict";
import { Ajv } from "ajv";
import { dump, load, loadAll } from "js-yaml";
import { loadCrds } from "../pkg/kubernetes.js";
import { definition, route } from "./lib/crds.ts";
import { printTable, race, time } from "./lib/measure.ts";
import { times } from "./lib/nodes.ts";

const text = times(300, (index) => dump(definition(index), { noRefs: true })).join("---\n");
const resource = dump(route);
const modelIn = (source: string) => loadCrds(source).kind(route.apiVersion, route.kind) ?? assert.fail("no model");

const loading = race({ ours: () => modelIn(text).check(resource), peer: () => loadAll(text) }, 5);

const model = modelIn(dump(definition(0), { noRefs: true }));
const first = time(() => assert.deepEqual(model.check(resource), { valid: true, problems: [], unchecked: [] }));
const [{ schema }] = (definition(0) as { spec: { versions: [{ schema: { openAPIV3Schema: object } }] } }).spec.versions;
const validate = new Ajv({ strict: false }).compile(schema.openAPIV3Schema);
const checking = race({ ours: () => model.check(resource), peer: () => validate(load(resource)) });

printTable("Custom resources", [
  {
    Work: `Load 300 definitions in ${Math.round(text.length / 1e6)} MB, and give a verdict`,
    "Ours, ms": loading.ours,
    "Peer, ms": loading.peer,
    Peer: "js-yaml, only parsing",
    Met: loading.ours <= 2000,
  },
  { Work: "The first check, which parses the rules", "Ours, ms": first },
  {
    Work: "Each later check",
    "Ours, ms": checking.ours,
    "Peer, ms": checking.peer,
    Peer: "js-yaml and Ajv",
    Met: checking.ours <= 1,
  },
]);
