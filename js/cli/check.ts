/** `plumbline check`. */

import { relative, resolve } from "node:path";
import type { Source } from "plumbline-iac/kubernetes";
import { explain, type Input, Project, type ProjectFile, type Verdict } from "../project/index.ts";
import type { CheckCommand } from "./arguments.ts";
import { complain, EXIT } from "./exit.ts";
import { STANDARD_INPUT } from "./files.ts";
import { diffOf, rewrite } from "./fix.ts";
import { createOutput } from "./output/formats.ts";
import { counted, type Output } from "./output/output.ts";
import { Totals } from "./output/totals.ts";
import { createReader } from "./reader.ts";
import { findTargets, type Group, survey, type Target, takeBytes } from "./targets.ts";
import { FileCounter, withProgress } from "./terminal.ts";

/** The closing lines of so many named files are a summary already. */
const FEW_FILES = 5;

type Outcome = { verdict: Verdict; source: Source; diff?: string; fault?: unknown } | { fault: unknown };

export async function check(command: CheckCommand): Promise<number> {
  const reader = await createReader(command);
  const project = new Project({ ...reader, config: command.config });
  return new Run(command, project, createOutput(command, reader)).checkAll();
}

class Run {
  readonly #totals = new Totals();
  readonly #counter = new FileCounter();
  #couldNotRun = false;
  /** How many files `--fix` has left alone for a fault in their settings. */
  #unfixed = 0;
  /** How many files have been opened, of how many. */
  #done = 0;
  #count = 0;

  constructor(
    readonly command: CheckCommand,
    readonly project: Project,
    readonly output: Output,
  ) {}

  async checkAll(): Promise<number> {
    const { all, hasFolder, failures } = findTargets(this.command.files, this.project);
    this.#count = all.length;
    if (all.length > 1) await survey(all, this.project, (done) => this.#counter.show("Reading", done, all.length));

    // A folder's files are judged together, and then reported in the order of the arguments.
    const waiting = new Map<Target, Outcome>();
    for (const target of all) {
      if (!waiting.has(target)) await this.#judge(target.group, waiting);
      this.#report(target, waiting.get(target) as Outcome);
      waiting.delete(target);
    }
    this.#counter.clear();
    this.#reportSettings(all);
    for (const { path, error } of [...failures, ...this.project.failures]) this.#fail(path, error);
    if (this.#unfixed > 0)
      this.#complain(`--fix leaves ${counted(this.#unfixed, "file")} alone until the settings are mended`);
    this.output.finish(this.#totals, hasFolder || all.length > FEW_FILES || this.command.fixing !== undefined);
    return this.#exitCode();
  }

  async #judge({ targets, isWholeFolder }: Group, outcomes: Map<Target, Outcome>): Promise<void> {
    const opened: { target: Target; file: ProjectFile; diff?: string; fault?: unknown }[] = [];
    for (const target of targets) {
      this.#counter.show("Checking", this.#done++, this.#count);
      try {
        const { name, path, isNamed } = target;
        const source = await takeBytes(target);
        const input = { name, source, isNamed, isPiped: path === STANDARD_INPUT };
        opened.push({
          target,
          ...withProgress(name, source.length, (onProgress) => this.#open({ ...input, onProgress })),
        });
      } catch (fault) {
        outcomes.set(target, { fault });
      }
    }
    const files = opened.map(({ file }) => file);
    const verdicts = this.project.verdicts(files, { isWholeFolder });
    for (const [index, { target, file, ...rest }] of opened.entries()) {
      outcomes.set(target, { ...rest, verdict: verdicts[index] as Verdict, source: file.source });
    }
  }

  /** The file as it is on the disk when this returns. */
  #open(input: Input & { source: Uint8Array }): { file: ProjectFile; diff?: string; fault?: unknown } {
    if (!this.command.fixing) return { file: this.project.open(input) };
    const { file, original, count } = this.project.fix(input);
    if (count === 0) return { file };
    if (this.command.fixing === "diff") return { file: original, diff: diffOf(original, file) };
    if (this.project.hasFaultySettings(input.name)) {
      this.#unfixed++;
      return { file: original };
    }
    try {
      rewrite(input.name, input.source, String(file.source));
      this.#totals.addFixed(count);
      return { file };
    } catch (fault) {
      return { file: original, fault };
    }
  }

  #report({ name, isNamed }: Target, outcome: Outcome): void {
    if (!("verdict" in outcome)) {
      this.#fail(name, outcome.fault);
      return;
    }
    const { verdict, source, diff, fault } = outcome;
    if (isNamed || diff || fault || verdict.problems.length > 0) this.#counter.clear();
    if (diff) process.stdout.write(diff);
    if (fault) this.#complain(fault);
    this.#totals.add(verdict);
    this.output.judged(verdict, source, isNamed);
  }

  /** A settings file may lie outside the checked paths. */
  #reportSettings(targets: Target[]): void {
    for (const { path, source, report } of this.project.settings.filter(({ report }) => report.problems.length > 0)) {
      const name = relative("", path);
      if (!targets.some((target) => resolve(target.path) === path)) {
        const verdict = { ...report, file: name };
        this.#totals.add(verdict);
        this.output.judged(verdict, source, false);
      }
      const error = report.problems.find(({ severity }) => severity === "error");
      if (error) this.#complain(`${name}:${error.range?.start.line ?? 1}: a setting cannot be used: ${error.message}`);
    }
  }

  #fail(name: string, fault: unknown): void {
    this.#counter.clear();
    this.#complain(fault);
    this.#totals.unreadable++;
    this.output.failed?.(name, explain(fault));
  }

  #complain(fault: unknown): void {
    complain(fault);
    this.#couldNotRun = true;
    this.output.complained?.(explain(fault));
  }

  #exitCode(): number {
    const { maxWarnings = Number.POSITIVE_INFINITY } = this.command;
    const { errors, warnings } = this.#totals;
    if (warnings > maxWarnings) complain(`too many warnings: ${warnings}, and --max-warnings is ${maxWarnings}`);
    if (this.#couldNotRun) return EXIT.couldNotRun;
    return errors > 0 || warnings > maxWarnings ? EXIT.invalid : EXIT.valid;
  }
}
