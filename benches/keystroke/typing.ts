/** Types in several pages, and times their main threads. They take turns, so that a busy moment hits all of them. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { median } from "../lib/measure.ts";

const KEYS = 15;
/** Eight keys a second. */
const TYPING_MS = 125;
/** Longer than any of the editor's delays, so that work which a key puts off is counted too. */
const REST_MS = 400;

/** A page that has the focus where the keys are to go. */
export interface Contender {
  page: Page;
  /** What the page shows of the typing, to prove that the keys arrived. */
  typedText(): Promise<string>;
}

/** The main thread's CPU time for a key, in ms: script, style, layout and paint. */
export interface Cost {
  /** The mean over a run of typing, with what follows its last key. */
  inRun: number;
  /** The median of keys pressed one at a time, after each of which every pane catches up. */
  alone: number;
}

/** Opens each contender, times them all, and closes them. */
export async function costOfKey<Name extends string>(
  contenders: Record<Name, () => Promise<Contender>>,
): Promise<Record<Name, Cost>> {
  const lanes = [];
  for (const [name, open] of Object.entries<() => Promise<Contender>>(contenders)) {
    const contender = await open();
    const press = await timedKeyboard(contender.page);
    await contender.page.keyboard.press("End");
    // These two runs warm up.
    await press("x", KEYS);
    await press("Backspace", KEYS);
    lanes.push({ name, ...contender, press, inRun: Number.NaN, alone: [] as number[] });
  }
  for (const lane of lanes) lane.inRun = await lane.press("y", KEYS);
  for (let round = 0; round < KEYS; round++) {
    for (const { press, alone } of lanes) alone.push(await press("y", 1));
  }
  for (const { name, page, typedText } of lanes) {
    if (!(await typedText()).includes("y".repeat(2 * KEYS))) throw new Error(`The keys did not arrive in: ${name}`);
    await page.close();
  }
  const costs = lanes.map(({ name, inRun, alone }) => [name, { inRun, alone: median(alone) }]);
  return Object.fromEntries(costs) as Record<Name, Cost>;
}

/** A function that presses a key some times, rests, and returns the mean cost of a press. */
async function timedKeyboard(page: Page): Promise<(key: string, times: number) => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  return async (key, times) => {
    const before = await busyMs();
    for (let pressed = 0; pressed < times; pressed++) await Promise.all([page.keyboard.press(key), sleep(TYPING_MS)]);
    await sleep(REST_MS);
    return ((await busyMs()) - before) / times;
  };
}
