import type { Json } from "plumbline-iac";
import { valueAt } from "../state/pointers.ts";
import { isObject, isSecret, isUnknown } from "../state/values.ts";
import { jsonLine } from "./json-lines.ts";

/** The commands that apply a merge patch to a stored object, for a POSIX shell, or the reason that there are none. */
export function kubectlPatch(kind: string, stored: Json, patch: Json): { command: string } | { obstacle: string } {
  const name = valueAt(stored, "/metadata/name");
  if (typeof name !== "string" || !/^\w/.test(name) || isUnknown(name)) {
    return { obstacle: `A kubectl command needs the name of the ${kind} that was loaded.` };
  }
  if (!isObject(patch) || holdsPulumiValue(patch)) {
    return { obstacle: "A kubectl command cannot carry a secret or a value that is not yet known." };
  }
  const namespace = valueAt(stored, "/metadata/namespace");
  if (namespace !== undefined && holdsPulumiValue(namespace)) {
    return { obstacle: `A kubectl command needs the namespace of the ${kind} that was loaded.` };
  }
  // A Node is in no namespace, whatever it says.
  const scope = namespace && kind !== "Node" ? ` --namespace=${quote(String(namespace))}` : "";
  const command = (body: Json, flags = "") =>
    `kubectl patch ${quote(kind.toLowerCase())} ${quote(name)}${scope}${flags} --type merge -p ${quote(jsonLine(body))}`;
  // The server ignores a status that is sent to the object itself.
  const { status, ...rest } = patch;
  const commands = [];
  if (Object.keys(rest).length > 0) commands.push(command(rest));
  if (status !== undefined) commands.push(command({ status }, " --subresource status"));
  return commands.length > 0
    ? { command: commands.join("\n") }
    : { obstacle: "There is nothing for kubectl to patch." };
}

function quote(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function holdsPulumiValue(value: Json): boolean {
  if (isSecret(value) || isUnknown(value)) return true;
  return typeof value === "object" && value !== null && Object.values(value).some(holdsPulumiValue);
}
