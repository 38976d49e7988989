/**
 * JSON for the screen. The model's `stringify` is for what leaves the editor; this hides secrets,
 * and spares each keystroke a second crossing of the whole value into wasm.
 */

import { isSecret, type Json, sentinels } from "plumbline-iac";

export const MASK = "[secret]";

export function jsonLines(value: Json): string[] {
  try {
    // Far faster, and right unless there is a secret, or a bigint, at which it throws.
    const text = JSON.stringify(value, null, 2);
    return text.includes(sentinels.secret) ? writeLines(value) : text.split("\n");
  } catch {
    return writeLines(value);
  }
}

function writeLines(value: Json): string[] {
  const lines: string[] = [];
  const write = (value: Json, indent: string, before: string, after: string): void => {
    if (typeof value !== "object" || value === null || isSecret(value)) {
      lines.push(before + scalar(value) + after);
      return;
    }
    const isList = Array.isArray(value);
    const [open, close] = isList ? "[]" : "{}";
    const members = Object.entries(value);
    if (members.length === 0) {
      lines.push(before + open + close + after);
      return;
    }
    lines.push(before + open);
    const inner = `${indent}  `;
    members.forEach(([key, member], index) => {
      write(member, inner, isList ? inner : `${inner}${JSON.stringify(key)}: `, index < members.length - 1 ? "," : "");
    });
    lines.push(indent + close + after);
  };
  write(value, "", "", "");
  return lines;
}

export function jsonLine(value: Json): string {
  return jsonLines(value)
    .map((line) => line.trimStart())
    .join("");
}

function scalar(value: Json): string {
  if (typeof value === "bigint") return String(value);
  return JSON.stringify(isSecret(value) ? MASK : value);
}
