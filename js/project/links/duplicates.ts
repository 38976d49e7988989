/** The same object twice. */

import { parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isUnknown } from "plumbline-iac/kubernetes";
import { addTo } from "../near.ts";
import { type Finding, NAME, titleOf } from "./finding.ts";
import type { Neighbours } from "./neighbours.ts";
import type { KubernetesObject } from "./objects.ts";

/** An object is compared with only so many earlier ones of its name, so that a folder of variants stays quick. */
const MOST_COMPARED = 8;

export function* duplicates({ objects }: Neighbours): Iterable<Finding> {
  const seen = new Map<string, KubernetesObject[]>();
  for (const object of objects.filter(({ name, namespace }) => name && !isUnknown(namespace))) {
    const identity = `${object.group}/${object.kind}/${object.name}`;
    const earlier = seen.get(identity)?.slice(-MOST_COMPARED);
    const first = earlier?.find((other) => areAppliedTogether(other, object));
    addTo(seen, identity, object);
    if (!first) continue;
    yield {
      code: "link/duplicate-object",
      object,
      pointer: NAME,
      message: `${titleOf(object)} is defined twice`,
      help: "Remove one, or rename it. The one that is applied later replaces the other.",
      related: { object: first, pointer: NAME, message: "defined here too" },
    };
  }
}

function areAppliedTogether(one: KubernetesObject, other: KubernetesObject): boolean {
  if (one.file === other.file) return true;
  const [left, right] = [one.file.build.kustomizations, other.file.build.kustomizations];
  if (left.length > 0 || right.length > 0) return left.some((kustomization) => right.includes(kustomization));
  // What the server refuses replaces nothing.
  if ([one, other].some(({ file, index }) => !file.report.found[index]?.valid)) return false;
  const stems = [one, other].map(({ file }) => parse(file.name).name);
  // One text in JSON and in YAML.
  if (stems[0] === stems[1]) return false;
  if (!areNamedAsVariants(stems)) return true;
  // Nobody keeps two variants that are the same.
  return isDeepStrictEqual(one.file.valueAt(one.index), other.file.valueAt(other.index));
}

const ENVIRONMENT = /^(dev|development|local|test|qa|stage|staging|prod|production)$/;
const LEFT_OVER = /^(copy|old|bak|backup|orig)$/;

/** As `disk` and `disk-encrypted` are, or `dev` and `prod`. The user picks one of such files. */
function areNamedAsVariants(stems: string[]): boolean {
  const names = stems.map((stem) => stem.toLowerCase().match(/[a-z]+/g) ?? []);
  if (names.flat().some((word) => LEFT_OVER.test(word))) return false;
  const [left, right] = names.map(([first]) => first);
  return (left !== undefined && left === right) || names.every((words) => words.some((word) => ENVIRONMENT.test(word)));
}
