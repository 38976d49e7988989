// Reads the recorded cases in tests/cases.

import { readFileSync } from "node:fs";

const TOKEN = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|true|false|null|[[\]{}]/g;

/** `JSON.parse`, with a bigint for each integer that a number would round. */
function parseExactly(json) {
  const isRounded = (token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const tagged = json.replace(TOKEN, (token) => (isRounded(token) ? `{"digits of a bigint":"${token}"}` : token));
  return JSON.parse(tagged, (_, value) =>
    value?.["digits of a bigint"] ? BigInt(value["digits of a bigint"]) : value,
  );
}

export function recorded(name) {
  const lines = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => ({ ...parseExactly(line), line }));
}

/** A case's input as it was recorded, since some cases turn on how a number is spelt. */
export function inputText({ line }) {
  const input = line.slice(line.indexOf('"input":') + '"input":'.length);
  let open = 0;
  const last = [...input.matchAll(TOKEN)].find(([token]) => {
    open += Number("[{".includes(token)) - Number("]}".includes(token));
    return open === 0;
  });
  return input.slice(0, last.index + last[0].length);
}
