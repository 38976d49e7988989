// What a `$ref` points at.

import type { Schema } from "./schema.ts";
import { packageOf, type Target } from "./tokens.ts";

const REFERENCE = /^([^#]*)#\/(?:(types|resources)\/(.*)|provider)$/s;
/** `/aws/v7.0.0/schema.json`, with or without a host before it. */
const DOCUMENT = /([^/]+)\/v?\d[^/]*\/schema\.json$/;

/**
 * The definition that a reference names, which may not be there. It is `undefined` for one in a package that is not
 * among `others`, and `null` for text that is no reference.
 */
export function follow(reference: string, home: Schema, others: readonly Schema[]): Target | undefined | null {
  const [, document, table, escaped] = REFERENCE.exec(reference) ?? [];
  if (document === undefined) return /^(?!pulumi\.json#)[^#]+#/.test(reference) ? undefined : null;
  const token = escaped === undefined ? undefined : unescaped(escaped);
  const owner = document === "" ? home.name : (DOCUMENT.exec(document)?.[1] ?? packageOf(token ?? ""));
  const schema = [home, ...others].find(({ name }) => name === owner);
  return schema && { schema, table: table === "types" ? table : "resources", token: token ?? schema.providerToken };
}

function unescaped(token: string): string {
  try {
    return decodeURIComponent(token);
  } catch {
    return token;
  }
}
