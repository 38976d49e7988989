/** The one replacement that turns `before` into `after`. Where letters repeat, a removal ends at the `cursor` if it can. */
export function difference(before: string, after: string, cursor = 0): { from: number; to: number; insert: string } {
  const start = cursor - (before.length - after.length);
  if (start >= 0 && start < cursor && before.slice(0, start) + before.slice(cursor) === after) {
    return { from: start, to: cursor, insert: "" };
  }
  const shorter = Math.min(before.length, after.length);
  const head = matchingLength(shorter, (start, end) => before.slice(start, end) === after.slice(start, end));
  const fromEnd = (text: string, start: number, end: number) => text.slice(text.length - end, text.length - start);
  const tail = matchingLength(
    shorter - head,
    (start, end) => fromEnd(before, start, end) === fromEnd(after, start, end),
  );
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Bisects, since comparing stretches of text is many times faster than comparing characters. */
function matchingLength(limit: number, matches: (start: number, end: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (matches(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
