const PAGE = 60;

/** A filter over a list that may have tens of thousands of entries, of which a page is drawn at a time. */
export class Search {
  query = "";
  limit = PAGE;

  set(query: string): void {
    this.query = query;
    this.limit = PAGE;
  }

  showMore(): void {
    this.limit += PAGE;
  }

  /** The entries whose text has every word of the query. Colons part words, so a short token finds its long form. */
  filter<Entry>(entries: readonly Entry[], textOf: (entry: Entry) => string): readonly Entry[] {
    const words = this.query
      .toLowerCase()
      .split(/[\s:]+/)
      .filter(Boolean);
    if (words.length === 0) return entries;
    return entries.filter((entry) => {
      const text = textOf(entry).toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
}
