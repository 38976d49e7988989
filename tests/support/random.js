// A seeded source of choices, so that a run can be repeated.

export class Random {
  constructor(seed) {
    this.state = seed >>> 0;
  }

  below(bound) {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  pick(...options) {
    return options[this.below(options.length)];
  }

  /** From none to `most` of what `make` gives. */
  some(most, make) {
    return Array.from({ length: this.below(most + 1) }, (_, index) => make(index));
  }

  /** The text with one character dropped, or one of `pieces` put in or put in its place. */
  slip(text, pieces) {
    const [characters, piece] = [[...text], this.pick(...pieces)];
    characters.splice(this.below(characters.length + 1), ...this.pick([1], [0, piece], [1, piece]));
    return characters.join("");
  }
}
