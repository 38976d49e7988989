// A kind's JSON Schema, as Ajv reads it, beside `validate`. This needs no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { Deployment, kind, kinds } from "../../../pkg/kubernetes.js";
import { deployment, recordedManifests } from "../../support/manifests.js";
import { questions } from "./walk.js";

const ajv = new Ajv({ strict: false, inlineRefs: false });
const schemas = new Map(kinds.map((model) => [model, ajv.compile(model.jsonSchema())]));

test("it refuses nothing that validate accepts", (context) => {
  const walked = questions({ seed: Number(process.env.SEED ?? 1), count: 40_000 });
  const [refusals, counts] = [new Set(), { valid: 0, invalid: 0, caught: 0 }];
  for (const { input: given } of [...recordedManifests(), ...walked].filter(({ input }) => input)) {
    const input = JSON.parse(JSON.stringify(given, (_, value) => (typeof value === "bigint" ? Number(value) : value)));
    const model = kind(input.apiVersion, input.kind);
    if (!model) continue;
    const [isValid, fits] = [model.validate(input).valid, schemas.get(model)];
    counts[isValid ? "valid" : "invalid"]++;
    if (fits(input)) continue;
    if (isValid) refusals.add(`${input.kind} ${fits.errors[0].instancePath} ${fits.errors[0].message}`);
    else counts.caught++;
  }
  assert.deepEqual([...refusals], []);
  context.diagnostic(`${counts.valid} valid manifests pass, and ${counts.caught} of ${counts.invalid} others do not`);
});

test("it holds fields, required ones, ranges and choices", () => {
  for (const fault of [
    { imag: "a" },
    { name: null },
    { ports: [{ containerPort: 70000 }] },
    { imagePullPolicy: "A" },
  ]) {
    assert.equal(schemas.get(Deployment)(deployment(fault)), false, JSON.stringify(fault));
  }
});
