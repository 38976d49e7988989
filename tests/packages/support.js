import { readFileSync } from "node:fs";
import { loadPackage } from "../../pkg/index.js";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** A package with every feature of the schema language. */
export const bakery = loadPackage(fixture("bakery.json"));

export const load = (schema) => loadPackage(JSON.stringify(schema));

export const faults = ({ problems }) => problems.map(({ code, pointer }) => `${code} ${pointer}`);

/** For `assert.throws`. */
export const refusal = (code, message) => (error) =>
  error.name === "ValidationError" && error.problems[0].code === code && message.test(error.message);
