/** What a check across objects reports, before its places are looked up in the files. */

import type { KubernetesObject } from "./objects.ts";

export interface Place {
  object: KubernetesObject;
  /** From the start of the object. */
  pointer: string;
}

export interface Finding extends Place {
  code: string;
  message: string;
  help: string;
  related: Place & { message: string };
  /** The text that was probably meant here. */
  meant?: string;
}

export const NAME = "/metadata/name";

const LONGEST_QUOTED = 80;
const MOST_LISTED = 8;

export function quoted(text: unknown): string {
  const whole = String(text);
  return JSON.stringify(whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}…` : whole);
}

export function titleOf({ kind, name }: KubernetesObject): string {
  return name ? `the ${kind} ${quoted(name)}` : `the ${kind}`;
}

export function listed(choices: (string | number)[]): string {
  const shown = [...new Set(choices)].map((choice) => (typeof choice === "number" ? choice : quoted(choice)));
  return shown.slice(0, MOST_LISTED).join(", ") + (shown.length > MOST_LISTED ? ", …" : "");
}

export const didYouMean = (meant: string | undefined) => (meant ? `; did you mean ${quoted(meant)}?` : "");
