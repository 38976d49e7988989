// Compares verdict, place and stored value with a real kube-apiserver, on seeded inputs.
// SEED picks other inputs. Each difference is printed as a line for tests/cases/node-*.jsonl or yaml-scalars.jsonl.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { Node as PeerNode } from "kubernetes-models/v1";
import { Node } from "../../../pkg/index.js";
import { storedDifference, verdictDifference } from "../../support/agreement.js";
import { Random } from "../../support/random.js";
import { Nodes } from "./nodes.js";
import { Server } from "./server.js";
import { nodeYaml } from "./yaml.js";

const SEED = Number(process.env.SEED ?? 1);
const COUNTS = { creates: 5000, updates: 1000, texts: 600 };

let server;
before(() => {
  server = Server.start();
});
after(() => server?.stop());

/** `ask` gives the server's answer, or nothing if the question could not be put. */
async function compare(context, kind, ask, judge) {
  const [answers, differences] = [[], []];
  for (let tries = 0; answers.length < COUNTS[kind]; tries++) {
    assert.ok(tries < 20 * COUNTS[kind], "the server stores too few of the generated Nodes");
    const answer = await ask(tries);
    if (!answer) continue;
    answers.push(answer);
    const why = judge(answer);
    if (why) differences.push(`${why}\n${JSON.stringify({ name: `generated/${SEED}-${tries}`, ...answer })}`);
  }
  const accepted = answers.filter((answer) => answer.accepted).length;
  context.diagnostic(
    `${kind}: ${answers.length - differences.length} of ${answers.length} agree; the server accepted ${accepted}`,
  );
  assert.ok(accepted > answers.length / 5 && accepted < answers.length * 0.8, "the inputs must fall on both sides");
  assert.equal(differences.length, 0, differences.slice(0, 25).join("\n\n"));
  return answers;
}

async function peers() {
  const { answer: openApi } = await server.call("GET", "/openapi/v3/api/v1");
  const ajv = addFormats(new Ajv({ strict: false, logger: false }));
  const validate = ajv.compile({
    components: openApi.components,
    $ref: "#/components/schemas/io.k8s.api.core.v1.Node",
  });
  const models = (node) => {
    try {
      new PeerNode(node).validate();
      return true;
    } catch {
      return false;
    }
  };
  return { "Ajv with the server's schema": validate, "kubernetes-models": models };
}

test("creating a Node", async (context) => {
  const nodes = new Nodes(new Random(SEED));
  const answers = await compare(
    context,
    "creates",
    () => server.create(nodes.node()),
    (one) =>
      verdictDifference(Node.validate(one.input), one) ??
      verdictDifference(Node.check(JSON.stringify(one.input)), one) ??
      storedDifference(Node.dryRun(one.input), one),
  );
  for (const [name, accepts] of Object.entries(await peers())) {
    const agreed = answers.filter(({ input, accepted }) => accepts(input) === accepted).length;
    context.diagnostic(`${name}: ${agreed} of ${answers.length} verdicts agree`);
  }
});

test("updating a Node", async (context) => {
  const nodes = new Nodes(new Random(SEED + 1e6));
  const ask = (index) => server.update(...nodes.update(`worker-${index}`));
  await compare(context, "updates", ask, (one) => verdictDifference(Node.validateUpdate(one.before, one.after), one));
});

test("YAML through kubectl", async (context) => {
  const random = new Random(SEED + 2e6);
  const judge = (one) =>
    verdictDifference(Node.check(one.text), one) ?? storedDifference(Node.dryRun(Node.parse(one.text).value), one);
  await compare(context, "texts", () => server.kubectl(nodeYaml(random)), judge);
});
