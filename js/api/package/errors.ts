// What loading can refuse. Each is thrown as a `ValidationError` with one problem.

import { ValidationError } from "../errors.ts";

/** Text from a file or a caller, short and with its control characters escaped. */
export function quoted(text: string): string {
  const shown = JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
  return shown.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u${hidden.codePointAt(0)?.toString(16).padStart(4, "0")}`);
}

export function refusal(code: string, message: string, help: string): ValidationError {
  return new ValidationError(message, [{ code, severity: "error", message, help, pointer: "" }]);
}

export function badArgument(message: string, help: string): ValidationError {
  return refusal("input/argument", message, help);
}

export function notASchema(reason: string): ValidationError {
  const help = "Give the JSON that `pulumi package get-schema NAME` prints.";
  return refusal("package/not-a-schema", `this is not a Pulumi package schema: ${reason}`, help);
}
