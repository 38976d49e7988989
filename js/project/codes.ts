/** The problem codes of a run: the built-in ones, and those of an organisation's rules. */

import { type Model, type RuleManual, rules } from "plumbline-iac/kubernetes";
import { suggestion } from "./near.ts";

const groupOf = (code: string) => code.split("/")[0];

export class Codes {
  readonly manuals = new Map(rules.map((rule) => [rule.code, rule]));

  constructor(models: readonly Model[] = []) {
    for (const { name, ownRules = [] } of models) {
      for (const { code, severity, summary = `One of your own rules for ${name}.` } of ownRules) {
        const manual: RuleManual = { code, severity, sometimesWarning: false, summary, manual: summary };
        this.manuals.set(code, manual);
      }
    }
  }

  has(code: string): boolean {
    return this.manuals.has(code);
  }

  /** Why a code that a user wrote can never match. One of another group may belong to rules that are not loaded. */
  faultOf(code: string): string | undefined {
    if (this.has(code)) return undefined;
    const known = [...this.manuals.keys()];
    const meant = suggestion(code, known) ?? known.find((one) => one.endsWith(`/${code}`));
    const isOfOthers = code.includes("/") && !rules.some((rule) => groupOf(rule.code) === groupOf(code));
    if (isOfOthers && !meant) return undefined;
    return `there is no problem code "${code}"${meant ? `; did you mean ${meant}?` : ""}`;
  }
}
