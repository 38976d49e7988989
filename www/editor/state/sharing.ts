import type { Json } from "plumbline-iac";

/**
 * `next`, in which each list and map that is just as in `previous` is that very object. The views can then tell what a
 * key has changed by identity. `next` must be new, since its members are replaced in place.
 */
export function share(previous: Json | undefined, next: Json): Json {
  if (typeof previous !== "object" || typeof next !== "object" || previous === null || next === null) return next;
  if (Array.isArray(previous) || Array.isArray(next)) {
    return Array.isArray(previous) && Array.isArray(next) ? shareList(previous, next) : next;
  }
  const [oldKeys, keys] = [Object.keys(previous), Object.keys(next)];
  let isSame = keys.length === oldKeys.length;
  for (const [index, key] of keys.entries()) {
    const [before, now] = [Object.hasOwn(previous, key) ? previous[key] : undefined, next[key] as Json];
    if (typeof now === "object") next[key] = share(before, now);
    isSame &&= key === oldKeys[index] && next[key] === before;
  }
  return isSame ? previous : next;
}

function shareList(previous: Json[], next: Json[]): Json[] {
  let isSame = previous.length === next.length;
  for (let index = 0; index < next.length; index++) {
    next[index] = share(previous[index], next[index] as Json);
    isSame &&= next[index] === previous[index];
  }
  return isSame ? previous : next;
}
