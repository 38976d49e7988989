// Compares every kind that has rules, and custom resources, with a real kube-apiserver, on questions made from a seed.
// SEED picks other questions, and QUESTIONS names a file of more. Each difference is written to target/differences.jsonl,
// as a line for tests/cases/manifests-*.jsonl.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import * as api from "../../../pkg/kubernetes.js";
import { manifestDifferences } from "../../support/manifests.js";
import * as definitions from "./definitions.js";
import * as expressions from "./expressions.js";
import { Manifests } from "./manifests.js";
import { Server } from "./server.js";
import { questions } from "./walk.js";

const SEED = Number(process.env.SEED ?? 1);
const GOALS = { places: 0.995, warning: 0.995, stored: 0.99 };
/** Few updates draw a warning, so one miss is a hundredth. */
const UPDATE_GOALS = { places: 0.995, warning: 0.97 };
const CUSTOM_GOALS = { places: 0.99, warning: 0.99, stored: 0.99 };
const DIFFERENCES = "target/differences.jsonl";

let server;
let manifests;
before(async () => {
  server = Server.start();
  manifests = await Manifests.of(server);
  mkdirSync("target", { recursive: true });
  writeFileSync(DIFFERENCES, "");
});
after(() => server?.stop());

const acceptedShare = (answer) => Number(answer.accepted);
/** A question about rules holds several, each in a field of its own, so hardly any is accepted whole. */
const passedShare = ({ input, after, errors }) => 1 - errors.length / Object.keys((input ?? after).spec).length;

async function compare(context, asked, goals = GOALS, shareOf = acceptedShare) {
  const answers = [];
  const tally = Object.fromEntries(["verdict", ...Object.keys(GOALS)].map((measure) => [measure, { all: 0, same: 0 }]));
  for (const question of asked) {
    const answer = await manifests.ask(question);
    if (!answer) continue;
    answers.push(answer);
    const differences = manifestDifferences(api, answer);
    for (const [measure, why] of Object.entries(differences)) {
      tally[measure].all += 1;
      tally[measure].same += why ? 0 : 1;
    }
    const why = Object.values(differences).find(Boolean);
    if (why) appendFileSync(DIFFERENCES, `${JSON.stringify({ why, ...answer })}\n`);
  }
  const accepted = answers.filter((answer) => answer.accepted).length;
  const scores = Object.entries(tally).map(([measure, { all, same }]) => `${measure} ${same}/${all}`);
  context.diagnostic(`${scores.join(", ")}; the server accepted ${accepted}`);
  const share = answers.reduce((sum, answer) => sum + shareOf(answer), 0) / answers.length;
  assert.ok(share > 0.2 && share < 0.8, "the questions must fall on both sides");
  for (const [measure, goal] of Object.entries(goals)) {
    assert.ok(tally[measure].same >= goal * tally[measure].all, `too few agree in ${measure}: see ${DIFFERENCES}`);
  }
  return answers;
}

/** A schema checker, on the schemas that the server publishes. */
function ajvAccepts() {
  const read = (file) => JSON.parse(readFileSync(`crates/kinds/source/${file}.json`, "utf8"));
  const ajv = addFormats(new Ajv({ strict: false, logger: false }));
  ajv.addSchema({ $id: "kubernetes", components: { schemas: read("openapi") } });
  const schemas = Object.entries(read("kinds"));
  return (input) => {
    const [name] = schemas.find(([, { apiVersion, kind }]) => apiVersion === input.apiVersion && kind === input.kind);
    return ajv.validate(`kubernetes#/components/schemas/${name}`, input);
  };
}

test("creating an object of each kind", async (context) => {
  const answers = await compare(context, questions({ seed: SEED, count: 10_500 }));
  const accepts = ajvAccepts();
  const agreed = answers.filter(({ input, accepted }) => accepts(input) === accepted).length;
  context.diagnostic(`Ajv with the server's schemas: ${agreed} of ${answers.length} verdicts agree`);
});

test("updating one", async (context) => {
  await compare(context, questions({ seed: SEED + 1e6, count: 3000, mode: "update" }), UPDATE_GOALS);
});

test("custom resources and their schemas", async (context) => {
  await compare(context, definitions.questions({ seed: SEED, count: 2400 }), CUSTOM_GOALS);
});

test("custom resources and their rules", async (context) => {
  await compare(context, expressions.questions({ seed: SEED, count: 2400 }), CUSTOM_GOALS, passedShare);
});

test("the questions of a file", { skip: !process.env.QUESTIONS }, async (context) => {
  const lines = readFileSync(process.env.QUESTIONS, "utf8").trim().split("\n");
  await compare(
    context,
    lines.map((line) => JSON.parse(line)),
  );
});
