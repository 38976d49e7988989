/**
 * What a keystroke costs the main thread in `<plumbline-editor>`, beside react-jsonschema-form with Ajv, and beside
 * CodeMirror and an `<input>` with nothing of ours.
 */

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { Node } from "../pkg/index.js";
import { launchChromium } from "../scripts/lib/browser.ts";
import { type Contender, type Cost, costOfKey } from "./keystroke/typing.ts";
import { manifests } from "./lib/manifests.ts";
import { printTable } from "./lib/measure.ts";
import { realisticNode } from "./lib/nodes.ts";

const GOAL_MS = 16;
const LABEL = "feature.example.com/cpu-flag-1";

/** A text, and the value in it that is typed in. */
interface Place {
  model: string;
  text: string;
  /** Its place in the outline, in a whole file. */
  resource?: number;
  field: string;
  /** A part of the value's line. */
  line: string;
}

const browser = await launchChromium();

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

async function inForm({ model, text, resource, field }: Place, { unfolded = false } = {}): Promise<Contender> {
  const page = await open("ours", model, text);
  await page.locator(".cm-content").waitFor();
  if (resource !== undefined)
    await page.getByRole("listbox", { name: "Resources" }).getByRole("option").nth(resource).click();
  if (unfolded) await page.getByRole("button", { name: /^Show \d+ more/ }).click();
  await page.locator(`[name="${field}"]`).focus();
  return { page, typedText: () => page.locator(".preview pre").innerText() };
}

/** The text pane has scrolled to the form's field, so that line is drawn. */
async function inText(place: Place): Promise<Contender> {
  const contender = await inForm(place);
  await contender.page.locator(".cm-line", { hasText: place.line }).click();
  return contender;
}

/** The text is still checked and underlined, but no form, outline, preview or list is drawn. */
async function inTextOnly(place: Place): Promise<Contender> {
  const { page } = await inText(place);
  await page.locator("plumbline-editor").evaluate((editor) => editor.setAttribute("panes", "text"));
  const line = page.locator(".cm-line", { hasText: place.line });
  await line.click();
  return { page, typedText: () => line.innerText() };
}

async function inCodeMirror({ text, line }: Place): Promise<Contender> {
  const page = await open("text-only", text, text.indexOf(line));
  return { page, typedText: () => page.locator(".cm-line", { hasText: line }).innerText() };
}

async function inBareInput(): Promise<Contender> {
  const page = await browser.newPage();
  await page.setContent("<!doctype html><input>");
  await page.locator("input").focus();
  return { page, typedText: () => page.locator("input").inputValue() };
}

async function inPeer(node: unknown): Promise<Contender> {
  const page = await open("peer", node, JSON.parse(JSON.stringify(Node.jsonSchema()), forPeer));
  await page.locator(`input[id$="${LABEL}"]`).focus();
  return { page, typedText: () => page.locator("pre").innerText() };
}

/** The peer would draw a menu of types for each field that may be null, which no real form has. */
function forPeer(key: string, value: unknown): unknown {
  if (key === "$schema") return undefined;
  if (!Array.isArray(value)) return value;
  const others = value.filter((member) => member !== null && member !== "null" && member?.type !== "null");
  return key === "type" ? others[0] : others;
}

function labelOf(node: unknown): Place {
  const field = `/metadata/labels/${LABEL.replace("/", "~1")}`;
  return { model: "Node", text: Node.stringify(node, "yaml"), field, line: `${LABEL}:` };
}

function row(name: string, { inRun, alone }: Cost) {
  return { "typing in": name, "in a run, ms": inRun, "alone, ms": alone, "alone in 16 ms": alone <= GOAL_MS };
}

for (const scale of [1, 10]) {
  const node = realisticNode(scale);
  const label = labelOf(node);
  const { peer, ...ours } = await costOfKey({
    form: () => inForm(label),
    "form, every label shown": () => inForm(label, { unfolded: true }),
    "text pane": () => inText(label),
    peer: () => inPeer(node),
  });
  const rows = Object.entries(ours).map(([name, cost]) => ({
    ...row(name, cost),
    "peer in a run, ms": peer.inRun,
    "peer alone, ms": peer.alone,
    "run in 16 ms and a tenth of the peer's": scale === 1 ? "" : cost.inRun <= Math.min(GOAL_MS, peer.inRun / 10),
  }));
  printTable(
    `A key in a Node of ${40 * scale} labels and ${50 * scale} images, in Chromium ${browser.version()}`,
    rows,
  );
}

const image: Place = {
  model: "auto",
  text: manifests(50),
  resource: 25,
  field: "/spec/template/spec/containers/0/image",
  line: "shop/app-5:",
};
const FILES: Record<string, Place> = {
  "the large Node": { ...labelOf(realisticNode(10)), model: "auto", resource: 0 },
  "50 manifests": image,
  // Its problem quotes the value, so each key changes the form's note and the list of problems too.
  "50 manifests, in a faulty value": { ...image, text: image.text.replace("app-5:", "app-5:!") },
};
for (const [file, place] of Object.entries(FILES)) {
  const costs = await costOfKey({
    form: () => inForm(place),
    "text pane": () => inText(place),
    "text pane, the others hidden": () => inTextOnly(place),
    CodeMirror: () => inCodeMirror(place),
    "a bare input": inBareInput,
  });
  const rows = Object.entries(costs).map(([name, cost]) => ({
    ...row(name, cost),
    "alone ÷ CodeMirror": cost.alone / costs.CodeMirror.alone,
  }));
  printTable(`A key in a whole file: ${file}`, rows);
}
await browser.close();
