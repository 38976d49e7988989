import type { OutlineResource } from "plumbline-iac";

/** What tells a resource from the others in its file. */
const NAME_PARTS = ["kind", "namespace", "name", "model"] as const;

export function fullName(resource: OutlineResource): string {
  return JSON.stringify(NAME_PARTS.map((part) => resource[part]));
}

function isNamedAlike(one: OutlineResource, other: OutlineResource | undefined): boolean {
  return NAME_PARTS.every((part) => one[part] === other?.[part]);
}

/**
 * For each resource of `now`, the index of the one in `before` that it is a version of, if any. Names settle most.
 * What is left on both sides was renamed, if it is of one kind or lies in the same place.
 */
export function matchResources(before: OutlineResource[], now: OutlineResource[]): (number | undefined)[] {
  // Most keys leave every name as it was.
  if (now.length === before.length && now.every((one, index) => isNamedAlike(one, before[index])))
    return [...now.keys()];
  const matches: (number | undefined)[] = now.map(() => undefined);
  const free = new Set(before.keys());
  const matchBy = (keyOf: (resource: OutlineResource) => string) => {
    const waiting = new Map<string, number[]>();
    for (const [index, resource] of before.entries()) {
      if (!free.has(index)) continue;
      const key = keyOf(resource);
      if (!waiting.get(key)?.push(index)) waiting.set(key, [index]);
    }
    for (const [index, resource] of now.entries()) {
      const match = matches[index] === undefined ? waiting.get(keyOf(resource))?.shift() : undefined;
      if (match === undefined) continue;
      matches[index] = match;
      free.delete(match);
    }
  };
  matchBy(fullName);
  if (free.size > 0) matchBy(({ kind, model, id }) => JSON.stringify([kind, model, id]));
  if (free.size > 0) matchBy(({ kind, model }) => JSON.stringify([kind, model]));
  return matches;
}

/** The index of the resource at an offset. Between two it is the nearer one, so a comment goes with what it heads. */
export function resourceAt(resources: OutlineResource[], offset: number): number {
  const distance = ({ start, end }: OutlineResource["range"]) =>
    Math.max(0, start.offset - offset, offset - end.offset);
  let [best, least] = [0, [Number.POSITIVE_INFINITY, 0]];
  for (const [index, { range, valueRange }] of resources.entries()) {
    // One Terraform or Pulumi resource may hold several values, and the later of two lies inside the earlier.
    const [outer, inner] = [distance(range), distance(valueRange)];
    const [leastOuter = 0, leastInner = 0] = least;
    if (outer < leastOuter || (outer === leastOuter && inner <= leastInner)) [best, least] = [index, [outer, inner]];
  }
  return best;
}

/** The index of the resource that an offset lies in, if it lies in one. */
export function resourceAround(resources: OutlineResource[], offset: number): number | undefined {
  const index = resourceAt(resources, offset);
  const range = resources[index]?.range;
  return range && range.start.offset <= offset && offset <= range.end.offset ? index : undefined;
}
