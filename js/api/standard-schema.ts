/** Standard Schema v1 and Standard JSON Schema v1 (standardschema.dev), which form libraries take with no adapter. */

import { ValidationError } from "./errors.ts";
import type { Problem, Report } from "./generated/types.ts";
import { pointerKeys } from "./pointers.ts";

export type JsonSchema = Record<string, unknown>;

export interface StandardIssue {
  readonly message: string;
  readonly path: readonly (string | number)[];
}

export interface StandardProps<Value, Init = Value> {
  readonly version: 1;
  readonly vendor: "plumbline";
  /** Errors become issues. Warnings do not, since any issue fails a form. */
  readonly validate: (
    value: unknown,
  ) => { readonly value: Value; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };
  readonly jsonSchema: Record<"input" | "output", (options: { readonly target: string }) => JsonSchema>;
  /** For inference only. It is absent at run time. */
  readonly types?: { readonly input: Init; readonly output: Value };
}

/** Our schemas use no keyword on which these drafts differ. */
const DIALECTS = new Map([
  ["draft-2020-12", "https://json-schema.org/draft/2020-12/schema"],
  ["draft-07", "http://json-schema.org/draft-07/schema#"],
]);

/** The schema of what `create` takes. */
export interface InputSchema<Init, Value> {
  /** JSON Schema 2020-12, in which a field with a default is optional. */
  jsonSchema(): JsonSchema;
  readonly "~standard": StandardProps<Value, Init>;
}

export function standardProps<Value>(
  validate: (value: unknown) => Report,
  jsonSchema: () => JsonSchema,
): StandardProps<Value> {
  return {
    version: 1,
    vendor: "plumbline",
    validate(value) {
      const { valid, problems } = validate(value);
      return valid ? { value: value as Value } : { issues: issuesOf(problems, value) };
    },
    jsonSchema: { input: inDialect(jsonSchema), output: inDialect(jsonSchema) },
  };
}

export function inputSchema<Value>(
  create: (init: unknown) => Value,
  input: () => JsonSchema,
  output: () => JsonSchema,
): InputSchema<unknown, Value> {
  return {
    jsonSchema: input,
    "~standard": {
      version: 1,
      vendor: "plumbline",
      validate(init) {
        try {
          return { value: create(init) };
        } catch (error) {
          if (error instanceof ValidationError) return { issues: issuesOf(error.problems, init) };
          throw error;
        }
      },
      jsonSchema: { input: inDialect(input), output: inDialect(output) },
    },
  };
}

function inDialect(jsonSchema: () => JsonSchema): (options: { target: string }) => JsonSchema {
  return ({ target }) => {
    const $schema = DIALECTS.get(target);
    if ($schema) return { ...jsonSchema(), $schema };
    throw new RangeError(`The JSON Schema target "${target}" is not one of ${[...DIALECTS.keys()].join(", ")}.`);
  };
}

function issuesOf(problems: Problem[], value: unknown): StandardIssue[] {
  const errors = problems.filter(({ severity }) => severity === "error");
  return errors.map(({ message, pointer }) => ({ message, path: pathTo(value, pointer) }));
}

/** Only the value can tell whether the step "0" is a list's index or a map's key. */
function pathTo(root: unknown, pointer: string): (string | number)[] {
  let value = root;
  return pointerKeys(pointer).map((key) => {
    try {
      const isIndex = Array.isArray(value);
      value = (value as Record<string, unknown> | undefined)?.[key];
      return isIndex ? Number(key) : key;
    } catch {
      // The problem is the getter that has just thrown again.
      value = undefined;
      return key;
    }
  });
}
