/** One file of a project, judged with all that the project knows about it. */

import type { FileProblem, FileReport, Json, OpenedFile, Range, Related, Source } from "plumbline-iac/kubernetes";
import type { Codes } from "./codes.ts";
import { mentions, textOf } from "./disk.ts";
import { gapProblems } from "./gaps.ts";
import { IGNORE, Ignores } from "./ignores.ts";
import type { Build } from "./kustomize.ts";
import { type KubernetesObject, objectOf } from "./links/objects.ts";
import type { Level } from "./settings.ts";

export interface ProjectProblem extends FileProblem {
  /** A place with a `file` lies in that one, and not in the problem's own. */
  related?: (Related & { file?: string })[];
}

/** The report on a file, after its comments, the settings and its neighbours have had their say. */
export interface Verdict extends FileReport {
  /** The name by which it is shown. */
  file: string;
  problems: ProjectProblem[];
  /** A kustomization names it as a patch. */
  isPatch?: boolean;
}

/** Past this length the engine may not keep a text parsed, so each look-up of a place would parse it again. */
const LARGEST_SEARCHED = 1 << 20;

export interface Surroundings {
  build: Build;
  codes: Codes;
  levelOf(code: string): Level | undefined;
}

export class ProjectFile {
  readonly build: Build;
  /** As the engine gave it, but without the values. */
  readonly report: FileReport;
  readonly objects: KubernetesObject[] = [];
  readonly #surroundings: Surroundings;
  #values: (Json | undefined)[] | undefined;

  constructor(
    readonly name: string,
    readonly source: Source,
    /** For completion, hover and single fixes. */
    readonly opened: OpenedFile,
    report: FileReport,
    surroundings: Surroundings,
  ) {
    this.build = surroundings.build;
    this.#surroundings = surroundings;
    // A patch is meant to repeat its object, and a broken text may hold anything.
    if (!this.build.isPatch && report.readable) {
      this.objects = report.found.flatMap((found, index) => objectOf(found, index, this) ?? []);
    }
    for (const found of report.found) delete found.value;
    this.report = report;
  }

  /** It is seldom wanted, so it is worked out again. */
  valueAt(index: number): Json | undefined {
    this.#values ??= this.opened.check().found.map(({ value }) => value);
    return this.#values[index];
  }

  /** The range of a pointer into one of the found values. In a very large file, that is where the value starts. */
  locate(index: number, pointer: string): Range | undefined {
    const origin = this.report.found[index]?.origin;
    if (!origin) return undefined;
    if (this.source.length > LARGEST_SEARCHED) return { start: origin.range.start, end: origin.range.start };
    return this.opened.locate(origin.pointer + pointer, { document: origin.document });
  }

  /** `further` are problems that others found in it. `wasRun` tells whether a code could have been reported at all. */
  verdict(further: ProjectProblem[], wasRun: (code: string | undefined) => boolean): Verdict {
    const { report } = this;
    const ignores = report.passedOver ? undefined : this.#ignores();
    const own = { file: this.name, isPatch: this.build.isPatch };
    const all = [...report.problems, ...gapProblems(this.source, this.opened, report), ...further];
    if (!ignores && all.length === 0) return Object.assign(own, report);

    const cut = report.problems.find(({ code }) => code === "limit/problems");
    const shown = all.filter((problem) => !ignores?.hides(problem));
    const problems = [...shown, ...(cut ? [] : (ignores?.unused(report, wasRun) ?? []))].flatMap((problem) => {
      const level = this.#surroundings.levelOf(problem.code) ?? problem.severity;
      return level === "off" ? [] : [this.#screened({ ...problem, severity: level })];
    });
    const isError = ({ severity }: FileProblem) => severity === "error";
    const offsetOf = ({ code, range }: FileProblem) =>
      code === cut?.code ? Number.MAX_VALUE : (range?.start.offset ?? 0);
    problems.sort((left, right) => offsetOf(left) - offsetOf(right));

    // Errors take the room before warnings. So if no warning got any, errors that nobody saw may follow.
    const notice = cut && problems.find(({ code }) => code === cut.code);
    const mayHideErrors = notice && report.problems.every((problem) => problem === cut || isError(problem));
    if (mayHideErrors && !problems.some(isError)) notice.severity = "error";

    const faulty = new Set(problems.filter(isError).map(({ found }) => found));
    const found = report.found.map((one, index) => (cut ? one : { ...one, valid: !faulty.has(index) }));
    return { ...report, ...own, valid: faulty.size === 0, problems, found };
  }

  #ignores(): Ignores | undefined {
    const text = mentions(this.source, IGNORE) ? textOf(this.source) : undefined;
    return text === undefined ? undefined : new Ignores(this.opened, text, this.#surroundings.codes);
  }

  /** The engine does this for its own problems. */
  #screened(problem: ProjectProblem): ProjectProblem {
    const { range } = problem;
    const sharesLine = ({ start, end }: Range) => range && start.line <= range.end.line && range.start.line <= end.line;
    return !problem.secret && this.report.secrets.some(sharesLine) ? { ...problem, secret: true } : problem;
  }
}
