/** Standard Schema v1 and Standard JSON Schema v1 (standardschema.dev), which form libraries take with no adapter. */

import type { Report } from "./generated/types.ts";
import { pointerKeys } from "./pointers.ts";

export type JsonSchema = Record<string, unknown>;

export interface StandardIssue {
  readonly message: string;
  readonly path: readonly (string | number)[];
}

export interface StandardProps<Value> {
  readonly version: 1;
  readonly vendor: "plumbline";
  /** Errors become issues. Warnings do not, since any issue fails a form. */
  readonly validate: (
    value: unknown,
  ) => { readonly value: Value; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };
  readonly jsonSchema: Record<"input" | "output", (options: { readonly target: string }) => JsonSchema>;
  /** For inference only. It is absent at run time. */
  readonly types?: { readonly input: Value; readonly output: Value };
}

/** Our schemas use no keyword on which these drafts differ. */
const DIALECTS = new Map([
  ["draft-2020-12", "https://json-schema.org/draft/2020-12/schema"],
  ["draft-07", "http://json-schema.org/draft-07/schema#"],
]);

export function standardProps<Value>(
  validate: (value: unknown) => Report,
  jsonSchema: () => JsonSchema,
): StandardProps<Value> {
  function convert({ target }: { target: string }): JsonSchema {
    const $schema = DIALECTS.get(target);
    if ($schema) return { ...jsonSchema(), $schema };
    throw new RangeError(`The JSON Schema target "${target}" is not one of ${[...DIALECTS.keys()].join(", ")}.`);
  }

  return {
    version: 1,
    vendor: "plumbline",
    validate(value) {
      const { valid, problems } = validate(value);
      if (valid) return { value: value as Value };
      const errors = problems.filter(({ severity }) => severity === "error");
      return { issues: errors.map(({ message, pointer }) => ({ message, path: pathTo(value, pointer) })) };
    },
    jsonSchema: { input: convert, output: convert },
  };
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
