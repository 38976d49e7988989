/**
 * Checks across the objects of one folder, which no server makes. The other end of a reference may live elsewhere, so
 * each check speaks only on evidence among the objects of the same namespace.
 */

import type { Range } from "plumbline-iac/kubernetes";
import type { ProjectFile, ProjectProblem } from "../file.ts";
import { addTo } from "../near.ts";
import { duplicates } from "./duplicates.ts";
import { type Finding, type Place, quoted } from "./finding.ts";
import { Neighbours } from "./neighbours.ts";
import type { KubernetesObject } from "./objects.ts";
import { ingressPorts, missingKeys, scaleTargets } from "./references.ts";
import { services } from "./services.ts";

const CHECKS = [duplicates, services, ingressPorts, missingKeys, scaleTargets];

export const isLinkCode = (code: string) => code.startsWith("link/");

/** The problems of each file. With `only`, those of the other files are not worked out. */
export function linkProblems(files: ProjectFile[], only?: ProjectFile): Map<ProjectFile, ProjectProblem[]> {
  const byNamespace = new Map<string, KubernetesObject[]>();
  for (const { objects } of files) for (const object of objects) addTo(byNamespace, object.namespace, object);
  const findings = [...byNamespace.values()]
    .map((objects) => new Neighbours(objects))
    .flatMap((neighbours) => CHECKS.flatMap((check) => [...check(neighbours)]))
    .filter(({ object }) => !only || object.file === only);

  const ranges = rangesOf(findings.flatMap((finding) => [finding, finding.related]));
  const problems = new Map<ProjectFile, ProjectProblem[]>();
  for (const finding of findings) addTo(problems, finding.object.file, problemOf(finding, ranges));
  return problems;
}

/** File by file, since the engine keeps only the file that it parsed last. */
function rangesOf(places: Place[]): Map<Place, Range | undefined> {
  const byFile = new Map<ProjectFile, Place[]>();
  for (const place of places) addTo(byFile, place.object.file, place);
  const inOrder = [...byFile.values()].flat();
  return new Map(inOrder.map((place) => [place, place.object.file.locate(place.object.index, place.pointer)]));
}

function problemOf(finding: Finding, ranges: Map<Place, Range | undefined>): ProjectProblem {
  const { code, message, help, pointer, related, meant, object } = finding;
  const origin = object.file.report.found[object.index]?.origin;
  const problem: ProjectProblem = {
    code,
    severity: "warning",
    message,
    help,
    pointer,
    document: origin?.document,
    range: ranges.get(finding),
    related: [
      {
        pointer: related.pointer,
        message: related.message,
        range: ranges.get(related),
        ...(related.object.file !== object.file && { file: related.object.file.name }),
      },
    ],
    found: object.index,
  };
  if (meant !== undefined && origin) {
    const patch = { op: "replace", path: origin.pointer + pointer, value: meant } as const;
    problem.fix = { title: `Change to ${quoted(meant)}`, safe: false, patches: [patch] };
  }
  return problem;
}
