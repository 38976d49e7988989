/** What the page and its worker say to each other. */

import type { Problem } from "plumbline-iac/kubernetes/slim";
import type { StoredSchema } from "../storage/schemas.ts";

/** The size of text above which a file is only listed, and its values are edited one at a time. */
export const MAX_EDITABLE_SIZE = 2 * 1024 * 1024;

/** Only a package's schema has a table of that name whose keys are tokens. */
export function isPackageSchema(text: string): boolean {
  return /^\s*\{/.test(text) && /"(?:resources|functions|types)"\s*:\s*\{\s*"[^":]*:[^":]*:[^"]*"\s*:/.test(text);
}

export function mayDefineKinds(text: string): boolean {
  return text.includes("CustomResourceDefinition") && text.includes("openAPIV3Schema");
}

/** A value that was found, without the value itself, which stays in the worker until it is opened. */
export interface FoundSummary {
  index: number;
  model: string;
  origin: string;
  valid: boolean;
  errors: number;
  warnings: number;
  /** How many of its values could not be checked. */
  unchecked: number;
  /** The first few. */
  problems: Problem[];
}

export interface Listing {
  kind: "listing";
  found: FoundSummary[];
  /** How many parts could not be checked, and why for the first few. */
  skipped: { total: number; reasons: string[] };
  problems: Problem[];
  crds: CrdSummary | undefined;
}

/** The CustomResourceDefinitions of a file. */
export interface CrdSummary {
  /** Such as `Certificate.cert-manager.io`, in order. */
  kinds: string[];
  /** That of the first kind. */
  group: string;
  errors: number;
  areWholeFile: boolean;
  /** The definitions alone, as the rest of the file may hold secrets. */
  file: Blob;
}

export interface PackageSummary {
  kind: "package";
  name: string;
  version: string | undefined;
  tokens: readonly string[];
  /** A copy, which stays as it is if the file on the disk changes. */
  file: Blob;
}

/** One value of a listing, as a file of its own. */
export interface Extracted {
  name: string;
  model: string;
  text: string;
  /** True where the text is not the file's own. */
  isRewritten: boolean;
}

export interface Requests {
  read(file: Blob, schemas: StoredSchema[]): Promise<Listing | PackageSummary>;
  /** `index` is that of a value that `read` found. */
  extractOne(index: number): Extracted;
  /** A schema with as much of the package as these tokens need. It may name the rest too, for completion. */
  excerpt(tokens: string[], namesTheRest: boolean): string;
}

export type Request = { id: number; name: keyof Requests; parameters: unknown[] };
export type Reply = { id: number; result: unknown } | { id: number; error: string } | { progress: number };
