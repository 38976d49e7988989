/** What the page and its worker say to each other. */

import type { Problem } from "plumbline-iac/slim";
import type { Tone } from "../../editor/views/words.ts";

/** The size of text above which a file is only listed, and its values are edited one at a time. */
export const MAX_EDITABLE_SIZE = 2 * 1024 * 1024;

/** A value that was found, without the value itself, which stays in the worker until it is opened. */
export interface FoundSummary {
  index: number;
  model: string;
  origin: string;
  valid: boolean;
  /** Such as "2 errors". */
  verdict: { tone: Tone; words: string };
  /** How many of its values could not be checked. */
  unchecked: number;
  /** The first few. */
  problems: Problem[];
  dropped: string[];
}

export interface Contents {
  kind: "contents";
  found: FoundSummary[];
  /** What could not be checked, and why. */
  skipped: string[];
  problems: Problem[];
  /** The file's text, if it is small enough to edit. */
  text: string | undefined;
  isProgram: boolean;
  /** The file is one value as its model takes it, so it opens as it is, with its comments. */
  isOneValue: boolean;
}

export interface PackageSummary {
  kind: "package";
  name: string;
  version: string | undefined;
  tokens: readonly string[];
}

export type Reading = Contents | PackageSummary;

export interface Requests {
  read(file: Blob, schemas: Blob[]): Promise<Reading>;
  /** The text of a value that `read` found. */
  textOf(index: number): string;
  /** A schema with as much of the package as these tokens need. It may name the rest too, for completion. */
  excerpt(tokens: string[], namesTheRest: boolean): string;
}

export type Request = { id: number; name: keyof Requests; parameters: unknown[] };
export type Reply = { id: number; result: unknown } | { id: number; error: string } | { progress: number };
