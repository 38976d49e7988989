// Asks a real server for the facts from which the Kubernetes types are generated, and writes crates/kinds/source.
//
//   npx tsx tests/oracles/apiserver/record-types.js
//
// OpenAPI does not say which Go fields are pointers or `omitempty`. The audit log does: it has each request as the
// server decoded it, even one that validation then refused.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { collectionOf, Server } from "./server.js";

const SOURCE = new URL("../../../crates/kinds/source/", import.meta.url);
const AUDIT_POLICY = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [{ level: "Request", users: ["oracle"], verbs: ["create"] }],
};
const ZEROS = { string: "", integer: 0, number: 0, boolean: false, object: {} };

const referenceOf = (schema) => (schema.$ref ?? schema.allOf?.[0].$ref)?.split("/").at(-1);

/** A property may itself be named `description`, so only the keyword goes. */
function withoutDescriptions({ description: _, properties, ...schema }) {
  if (!properties) return schema;
  const entries = Object.entries(properties).map(([name, property]) => [name, withoutDescriptions(property)]);
  return { ...schema, properties: Object.fromEntries(entries) };
}

async function fetchSchemas(server) {
  const schemas = {};
  for (const { serverRelativeURL } of Object.values((await server.call("GET", "/openapi/v3")).answer.paths)) {
    Object.assign(schemas, (await server.call("GET", serverRelativeURL)).answer.components?.schemas);
  }
  return schemas;
}

function schemaNameOf({ apiVersion, kind }, schemas) {
  const isIt = (named) => named.kind === kind && [named.group, named.version].filter(Boolean).join("/") === apiVersion;
  return Object.keys(schemas).find((name) => schemas[name]["x-kubernetes-group-version-kind"]?.some(isIt));
}

/** For each type that a kind reaches, the shortest way to it. A step of 0 is a list's item. */
function waysToTypes(kinds, schemas) {
  const ways = new Map(kinds.map((kind) => [kind.schema, { kind, steps: [] }]));
  for (const [name, { kind, steps }] of ways) {
    for (const [field, property] of Object.entries(schemas[name].properties ?? {})) {
      const inner = referenceOf(property.items ?? property.additionalProperties ?? property);
      const member = property.items ? [0] : property.additionalProperties ? ["key"] : [];
      if (inner && !ways.has(inner)) ways.set(inner, { kind, steps: [...steps, field, ...member] });
    }
  }
  return ways;
}

function zeroOf(property, schemas) {
  const name = referenceOf(property);
  if (!name) return property.additionalProperties ? undefined : ZEROS[property.type];
  if (/\.(Quantity|IntOrString)$/.test(name)) return 0;
  return schemas[name].type === "object" ? {} : undefined;
}

/** One question with nothing in the object, and one for each field with its zero value. */
function* questionsOn(type, { kind, steps }, schemas) {
  const ask = (object, field) => {
    const inner = steps.reduceRight((value, step) => (step === 0 ? [value] : { [step]: value }), object);
    return { type, field, kind, steps, body: { ...inner, apiVersion: kind.apiVersion, kind: kind.kind } };
  };
  yield ask({});
  for (const [field, property] of Object.entries(schemas[type].properties ?? {})) {
    const zero = zeroOf(property, schemas);
    if (zero !== undefined) yield { ...ask({ [field]: zero }, field), zero };
  }
}

async function decoded(server, questions, log) {
  for (const [index, { kind, body }] of questions.entries()) {
    await server.call("POST", `${collectionOf(kind)}?dryRun=All&fieldManager=q${index}`, body);
  }
  // The last event is written after its answer is sent.
  await setTimeout(1000);
  const events = readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
  return new Map(events.map((event) => [Number(event.requestURI.split("=q")[1]), event.requestObject]));
}

/** For each type, what stands in an empty object, and the fields whose zero value is kept. */
function storageOf(questions, answers) {
  const storage = {};
  for (const [index, { type, field, steps, zero }] of questions.entries()) {
    const object = steps.reduce((value, step) => value?.[step], answers.get(index)) ?? {};
    if (!field) storage[type] = { empty: object, keepsZero: [] };
    else if (isKept(object[field], zero)) storage[type].keepsZero.push(field);
  }
  return storage;
}

function isKept(value, zero) {
  if (typeof zero === "object") return typeof value === "object" && value !== null;
  // A quantity of 0 comes back as text.
  return isDeepStrictEqual(value, zero) || (zero === 0 && value === "0");
}

/** One entry on each line, so that a new version's diff can be read. */
function write(file, entries) {
  const line = (name) => `${JSON.stringify(name)}: ${JSON.stringify(entries[name])}`;
  writeFileSync(new URL(file, SOURCE), `{\n${Object.keys(entries).sort().map(line).join(",\n")}\n}\n`);
}

const folder = mkdtempSync(join(tmpdir(), "plumbline-audit-"));
const [policy, log] = [join(folder, "policy.json"), join(folder, "audit.log")];
writeFileSync(policy, JSON.stringify(AUDIT_POLICY));
const server = Server.start([`--audit-policy-file=${policy}`, `--audit-log-path=${log}`]);
try {
  const schemas = await fetchSchemas(server);
  const kinds = (await server.kinds()).map((kind) => ({ ...kind, schema: schemaNameOf(kind, schemas) }));
  const ways = [...waysToTypes(kinds, schemas)];
  const questions = ways.flatMap(([type, way]) => [...questionsOn(type, way, schemas)]);
  write("kinds.json", Object.fromEntries(kinds.map(({ schema, ...kind }) => [schema, kind])));
  write("openapi.json", Object.fromEntries(ways.map(([type]) => [type, withoutDescriptions(schemas[type])])));
  write("storage.json", storageOf(questions, await decoded(server, questions, log)));
} finally {
  server.stop();
  rmSync(folder, { recursive: true });
}
