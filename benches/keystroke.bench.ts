/** What a keystroke costs the main thread in `<plumbline-editor>`, beside react-jsonschema-form with Ajv. */

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { Node } from "../pkg/index.js";
import { launchChromium } from "../scripts/lib/browser.ts";
import { manifests } from "./lib/manifests.ts";
import { median, printTable } from "./lib/measure.ts";
import { realisticNode } from "./lib/nodes.ts";

const KEYS = 15;
/** Eight keys a second. */
const TYPING_MS = 125;
/** Longer than any of the editor's delays, so that work which a key puts off is counted too. */
const REST_MS = 400;
const GOAL_MS = 16;
const LABEL = "feature.example.com/cpu-flag-1";

const browser = await launchChromium();
const schema = JSON.parse(JSON.stringify(Node.jsonSchema()), forPeer);

/** The peer would draw a menu of types for each field that may be null, which no real form has. */
function forPeer(key: string, value: unknown): unknown {
  if (key === "$schema") return undefined;
  if (!Array.isArray(value)) return value;
  const others = value.filter((member) => member !== null && member !== "null" && member?.type !== "null");
  return key === "type" ? others[0] : others;
}

async function open(name: "ours" | "peer" | "text-only", ...shown: unknown[]): Promise<Page> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`keystroke/${name}.ts`, import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(300_000);
  await page.setContent("<!doctype html><body></body>");
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.evaluate(`show(...${JSON.stringify(shown)})`);
  return page;
}

interface Cost {
  /** The mean over a run of typing, with what follows its last key. */
  typing: number;
  /** The median of keys pressed one at a time, after each of which every pane catches up. */
  alone: number;
}

/** The main thread's CPU time for a key: script, style, layout and paint. */
async function costOfKey(page: Page, typedText: () => Promise<string>): Promise<Cost> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const press = async (key: string, times: number) => {
    const before = await busyMs();
    for (let pressed = 0; pressed < times; pressed++) await Promise.all([page.keyboard.press(key), sleep(TYPING_MS)]);
    await sleep(REST_MS);
    return ((await busyMs()) - before) / times;
  };
  await page.keyboard.press("End");
  // The first two runs warm up.
  await press("x", KEYS);
  await press("Backspace", KEYS);
  const typing = await press("y", KEYS);
  const alone = [];
  while (alone.length < KEYS) alone.push(await press("y", 1));
  if (!(await typedText()).includes("y".repeat(2 * KEYS))) throw new Error("The keys did not reach the value.");
  await page.close();
  return { typing, alone: median(alone) };
}

async function peerCost(node: unknown): Promise<Cost> {
  const page = await open("peer", node, schema);
  await page.locator(`input[id$="${LABEL}"]`).focus();
  return costOfKey(page, () => page.locator("pre").innerText());
}

const labelField = (page: Page) => page.locator(`[name="/metadata/labels/${LABEL.replace("/", "~1")}"]`);
const PLACES: Record<string, (page: Page) => Promise<void>> = {
  form: (page) => labelField(page).focus(),
  "form, every label shown": async (page) => {
    await page.getByRole("button", { name: /^Show \d+ more/ }).click();
    await labelField(page).focus();
  },
  "text pane": (page) => page.locator(".cm-line", { hasText: `${LABEL}:` }).click(),
};

const rows = [];
for (const scale of [1, 10]) {
  const node = realisticNode(scale);
  const peer = await peerCost(node);
  for (const [place, focus] of Object.entries(PLACES)) {
    const page = await open("ours", "Node", Node.stringify(node, "yaml"));
    await page.locator(".cm-content").waitFor();
    await focus(page);
    const ours = await costOfKey(page, () => page.locator(".preview pre").innerText());
    rows.push({
      Node: `${40 * scale} labels, ${50 * scale} images`,
      "typing in": place,
      "ours, ms": ours.typing,
      "peer, ms": peer.typing,
      ratio: peer.typing / ours.typing,
      "16 ms and a tenth": scale === 1 ? "" : ours.typing <= Math.min(GOAL_MS, peer.typing / 10),
      "one key alone: ours, ms": ours.alone,
      "one key alone: peer, ms": peer.alone,
      "alone in 16 ms": ours.alone <= GOAL_MS,
    });
  }
}
printTable(`A keystroke in a label's value, in Chromium ${browser.version()}`, rows);

const container = "/spec/template/spec/containers/0";
const IMAGE = { resource: 25, field: `${container}/image`, line: "shop/app-5:" };
const FILES = [
  { file: "50 manifests", text: manifests(50), ...IMAGE },
  {
    file: "the large Node",
    text: Node.stringify(realisticNode(10), "yaml"),
    resource: 0,
    field: `/metadata/labels/${LABEL.replace("/", "~1")}`,
    line: `${LABEL}:`,
  },
];
/** Its problem quotes the value, so each key changes the form's note and the list of problems too. */
const FAULTY = { file: "50 manifests, in a faulty value", text: manifests(50).replace("app-5:", "app-5:!"), ...IMAGE };
const fileRows = [];
for (const { file, text, resource, field, line } of [...FILES, FAULTY]) {
  for (const place of ["form", "text pane"]) {
    const page = await open("ours", "auto", text);
    await page.locator(".cm-content").waitFor();
    await page.getByRole("listbox", { name: "Resources" }).getByRole("option").nth(resource).click();
    const control = page.locator(`[name="${field}"]`);
    await control.focus();
    if (place === "text pane") await page.locator(".cm-line", { hasText: line }).click();
    const { typing, alone } = await costOfKey(page, () => control.inputValue());
    fileRows.push({
      File: file,
      "typing in": place,
      "in a run, ms": typing,
      "alone, ms": alone,
      Met: alone <= GOAL_MS,
    });
  }
}
printTable(`A keystroke in a whole file, under model="auto" (goal: ${GOAL_MS} ms for one key and a pause)`, fileRows);

// What this machine takes with nothing of ours.
const floors = [];
for (const { file, text, line } of FILES) {
  const page = await open("text-only", text, text.indexOf(line));
  const typedLine = page.locator(".cm-line", { hasText: line });
  const { typing, alone } = await costOfKey(page, () => typedLine.innerText());
  floors.push({ "typing in": `CodeMirror alone, ${file}`, "in a run, ms": typing, "alone, ms": alone });
}
const bare = await browser.newPage();
await bare.setContent("<!doctype html><input autofocus>");
await bare.locator("input").focus();
const { typing, alone } = await costOfKey(bare, () => bare.locator("input").inputValue());
floors.push({ "typing in": "a bare input", "in a run, ms": typing, "alone, ms": alone });
printTable("A keystroke without Plumbline", floors);
await browser.close();
