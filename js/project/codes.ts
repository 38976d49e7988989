/** Tells whether a problem code that a user wrote can ever match. */

import { rules } from "plumbline-iac/kubernetes";
import { suggestion } from "./near.ts";

const CODES = rules.map(({ code }) => code);
const GROUPS = new Set(CODES.map((code) => code.split("/")[0]));

/** What is wrong with a code, if anything. One of another group may be an organisation's, whose rules are not loaded. */
export function faultOfCode(code: string): string | undefined {
  if (CODES.includes(code)) return undefined;
  const [group, name] = code.split("/");
  const meant = suggestion(code, CODES) ?? CODES.find((one) => one.endsWith(`/${code}`));
  if (name && !GROUPS.has(group) && !meant) return undefined;
  return `there is no problem code "${code}"${meant ? `; did you mean ${meant}?` : ""}`;
}

export const isBuiltInCode = (code: string) => CODES.includes(code);
