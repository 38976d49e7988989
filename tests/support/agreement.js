// What it means to agree with the API server. Recorded answers and those of a live server are both judged here.
//
// An answer is `{ accepted, stage, errors, warns, stored }`. `stage` says where a refusal came from: "decode" or
// "validate". kubectl's answers have no stage and no places, so only their verdict and stored value are compared.

import { isDeepStrictEqual } from "node:util";

/** The codes for what the server refuses while it decodes a request, before it validates anything. */
const DECODING = new Set([
  "format/quantity",
  "format/time",
  "kubernetes/wrong-kind",
  "value/out-of-range",
  "value/unknown-field",
  "value/wrong-type",
]);

const isDecoding = ({ code }) => DECODING.has(code) || code.startsWith("syntax/");

/** An update whose name is missing, or not the one in the URL, is refused along with what cannot be decoded. */
const missesUrl = ({ code, pointer }) =>
  pointer === "/metadata/name" && (code === "kubernetes/immutable" || code === "kubernetes/name-required");

/** A "/" or "%" before a prefix's last hyphen is refused by a later check, which only an otherwise valid object reaches. */
const isRefusedLater = ({ code }, { input, after }) =>
  code === "kubernetes/generate-name" && /[/%]-$/.test((input ?? after).metadata.generateName);

/** The server fills `podCIDR` and `podCIDRs` from each other, so either names a fault in them. */
const place = (pointer) => `${pointer.replace(/^\/spec\/podCIDRs?(\/\d+)?$/, "/spec/podCIDRs")}/`;

/** Whether our error names the server's place, or a place inside it. */
const answers = (error, fault) =>
  [error, ...(error.related ?? [])].some(({ pointer }) => place(pointer).startsWith(place(fault.pointer)));

const described = ({ code, pointer, message }) => `${code} at "${pointer}" (${message})`;

/** How a report differs from the server's answer, or `undefined` if they agree. */
export function verdictDifference(report, answer) {
  const errors = report.problems.filter(({ severity }) => severity === "error");
  if (report.valid !== answer.accepted) return report.valid ? "we accept" : `we refuse: ${described(errors[0])}`;
  if (answer.accepted) return answer.warns && report.problems.length === 0 ? "we do not warn" : undefined;
  if (!answer.stage) return undefined;

  const tooEarly = answer.stage === "validate" && errors.find(isDecoding);
  if (tooEarly) return `the server decodes the request, but we give ${described(tooEarly)}`;
  // A server that cannot decode a request never validates it, so its answer says nothing about our other errors.
  const isEarly = (error) => isDecoding(error) || ("before" in answer && missesUrl(error));
  const judged = answer.stage === "decode" ? errors.filter(isEarly) : errors;

  const missed = answer.errors.find((fault) => !judged.some((error) => answers(error, fault)));
  if (missed) return `we have no ${answer.stage} error at "${missed.pointer}"`;
  const extra = judged.find(
    (error) => !answer.errors.some((fault) => answers(error, fault)) && !isRefusedLater(error, answer),
  );
  return extra && `the server does not give ${described(extra)}`;
}

/** How the result of `dryRun` differs from what the server stored, or `undefined` if they agree. */
export function storedDifference({ value, problems }, { stored }) {
  // A text that holds several objects has no single stored one.
  if (!stored?.metadata) return undefined;
  // The server loses an amount that is too large for its suffixes. We keep it, and warn.
  if (problems.some(({ message }) => message.includes("too large for any suffix"))) return undefined;
  // The server invents a name from `generateName`.
  const { name, ...unnamed } = stored.metadata;
  const isInvented = name !== undefined && stored.metadata.generateName && !value?.metadata.name;
  const expected = isInvented ? { ...stored, metadata: unnamed } : stored;
  if (isDeepStrictEqual(value, expected)) return undefined;
  return `we store ${JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part))}`;
}
