/** The same object twice. */

import { basename } from "node:path";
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
  if (!areNamedAsVariants(one.file.name, other.file.name)) return true;
  // Nobody keeps two variants that are the same.
  return isDeepStrictEqual(one.file.valueAt(one.index), other.file.valueAt(other.index));
}

/** As `disk.yaml` and `disk-encrypted.yaml` are, or `app-dev.yaml` and `app-prod.yaml`. The user picks one of those. */
function areNamedAsVariants(...paths: string[]): boolean {
  const [left = [], right = []] = paths.map((path) =>
    basename(path)
      .toLowerCase()
      .split(/[^a-z]+/)
      .filter(Boolean),
  );
  const isLeftOver = (word: string) => ["copy", "old", "bak", "backup", "orig"].includes(word);
  // The last word is the ending.
  return left.length > 1 && left[0] === right[0] && ![...left, ...right].some(isLeftOver);
}
