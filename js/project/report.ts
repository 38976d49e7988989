/** Asks the engine for the report on one file of a project. */

import { type FileReport, type OpenedFile, openFile, type Source } from "plumbline-iac/kubernetes";
import { mentions } from "./disk.ts";
import { isKustomization } from "./kustomize.ts";

type CheckOptions = Parameters<OpenedFile["check"]>[0];

export function passedOver(what: string): FileReport {
  return { ...openFile("").check({ passOver: true }), passedOver: what };
}

/** For a file that nobody named, and which therefore need not be ours. */
export function reportIfOurs(file: OpenedFile, name: string, source: Source, options: CheckOptions): FileReport {
  const report = file.check({ ...options, passOver: true });
  if (report.readable) return report;
  if (report.documents === 0 && report.format === undefined) {
    // The engine may not have got as far as the text, so only the bytes can tell.
    if (seemsOurs(name, source) && !mentions(source, "{{")) return file.check(options);
    return report.passedOver ? report : passedOver("too large, or not text");
  }
  // Its patches are not known for such, and their errors would hide the cause.
  const isBrokenKustomization = isKustomization(name) && !mentions(source, "{{");
  return isBrokenKustomization ? openFile(source).check({ values: false }) : report;
}

function seemsOurs(name: string, source: Source): boolean {
  return /\.tf(\.json)?$|(^|[/\\])Pulumi\.ya?ml$/.test(name) || mentions(source, "apiVersion");
}
