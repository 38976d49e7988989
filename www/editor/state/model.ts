import {
  type Completion,
  type Hover,
  type Inspection,
  type Json,
  type ModelDescription,
  models,
  type Problem,
  type Range,
  type Report,
} from "plumbline-iac";

export type Syntax = Inspection["syntax"];
export type CodeTarget = "typescript" | "kotlin" | "pulumi-yaml" | "terraform";

/**
 * What the editor asks of a model. Every built-in and loaded model fits.
 * An optional member turns on the feature that needs it.
 */
export interface EditorModel {
  readonly name: string;
  describe(): ModelDescription;
  inspect(text: string, options?: { document?: number }): Inspection;
  locate(text: string, pointer: string, options?: { document?: number }): Range | undefined;
  complete(text: string, offset: number): Completion[];
  hover(text: string, offset: number): Hover | undefined;
  stringify(value: unknown, syntax: Syntax): string;
  withDefaults?(value: unknown): { value: unknown };
  emit?(value: unknown, target: CodeTarget, options?: { name?: string }): { code: string; problems: Problem[] };
  dryRun?(value: unknown): Report & { value?: unknown };
  validateUpdate?(before: unknown, after: unknown): Report;
  patch?(before: unknown, after: unknown): Json;
}

export function resolveModel(model: string | EditorModel): EditorModel {
  if (typeof model !== "string") return model;
  const found = Object.entries(models).find(([name]) => name === model);
  if (found) return found[1];
  throw new Error(`There is no model named "${model}". The models are ${Object.keys(models).join(", ")}.`);
}
