/** What a terminal needs: harmless text, colour and progress. */

import { writeSync } from "node:fs";

/** Characters that move the cursor, start an escape sequence, break a line or turn text around. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from a user's file, as one line that cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, escaped);
}

/** The same for text that we laid out. Inside a JSON string, each escape means the character that it replaces. */
export function printableLines(text: string): string {
  return text.replace(CONTROLS, (character) => (character === "\n" ? character : escaped(character)));
}

const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;

/** How many cells printable text takes. */
export function width(text: string): number {
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "").replace(WIDE, "..")].length;
}

const STYLES = { bold: "1", dim: "2", error: "1;31", warning: "1;33", valid: "1;32" };

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : isCapable(stream);
  return wanted && !NO_COLOR ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : (_, text) => text;
}

function isCapable(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

/** A smaller file is done before anyone could read its progress. */
const PROGRESS_FROM_BYTES = 2 << 20;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `work`, and shows on standard error how far it has come, if that is a terminal. */
export function withProgress<Result>(
  name: string,
  bytes: number,
  work: (onProgress?: (fraction: number) => void) => Result,
): Result {
  if (bytes < PROGRESS_FROM_BYTES || !isCapable(process.stderr)) return work();

  // A line that wraps could not be cleared.
  const label = printable(name).slice(-Math.max((process.stderr.columns || 80) / 2 - 10, 1));
  let shown = -1;
  const show = (fraction: number) => {
    const percent = Math.floor(fraction * 100);
    if (percent > shown) writeSync(process.stderr.fd, `${CLEAR_LINE}Checking ${label} ${percent}%`);
    shown = Math.max(shown, percent);
  };
  try {
    show(0);
    return work(show);
  } finally {
    writeSync(process.stderr.fd, CLEAR_LINE);
  }
}

/** A shorter run needs no sign of life. */
const COUNTER_FROM_MS = 500;
const COUNTER_EVERY_MS = 100;

/** Shows on standard error how many files a long run has done, if that is a terminal. */
export class FileCounter {
  #due = isCapable(process.stderr) ? performance.now() + COUNTER_FROM_MS : Number.POSITIVE_INFINITY;
  #isShown = false;

  show(verb: string, done: number, count: number): void {
    if (count < 2 || performance.now() < this.#due) return;
    this.#due = performance.now() + COUNTER_EVERY_MS;
    this.#isShown = true;
    writeSync(process.stderr.fd, `${CLEAR_LINE}${verb} file ${done + 1} of ${count}`);
  }

  /** Call this before anything else is written. */
  clear(): void {
    if (this.#isShown) writeSync(process.stderr.fd, CLEAR_LINE);
    this.#isShown = false;
  }
}
