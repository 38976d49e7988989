/**
 * The browser can skip a long map's rows while they are out of view, but asks after each key which those are.
 * It is quicker to ask of a few blocks than of every row.
 */

import type { MapRow } from "./map-rows.ts";

export interface RowBlock {
  id: number;
  rows: MapRow[];
}

const BLOCK_ROWS = 10;

let nextId = 0;

/** The `shown` ones of a map's rows, in blocks. */
export function inBlocks(all: MapRow[], shown: MapRow[]): RowBlock[] {
  assignBlocks(all);
  const blocks: RowBlock[] = [];
  for (const row of shown) {
    const last = blocks.at(-1);
    if (last && last.id === row.block) last.rows.push(row);
    else blocks.push({ id: row.block ?? -1, rows: [row] });
  }
  return blocks;
}

/** A row that changed blocks would be drawn anew and lose the focus. So it does only if the text has parted it from its own. */
function assignBlocks(rows: MapRow[]): void {
  const passed = new Set<number>();
  let current = { id: -1, size: BLOCK_ROWS };
  for (const row of rows) {
    if (row.block === undefined || passed.has(row.block)) row.block = current.size < BLOCK_ROWS ? current.id : nextId++;
    if (row.block !== current.id) {
      passed.add(current.id);
      current = { id: row.block, size: 0 };
    }
    current.size++;
  }
}
