// Random choices that follow from a seed, so that a run can be repeated.

import { createHash } from "node:crypto";

export class Chance {
  draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  below(bound) {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() % bound
    );
  }

  is(probability) {
    return this.below(1000) < probability * 1000;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  shuffled(items) {
    const ranked = items.map((item) => [this.below(2 ** 32), item]);
    return ranked.sort(([left], [right]) => left - right).map(([, item]) => item);
  }
}
