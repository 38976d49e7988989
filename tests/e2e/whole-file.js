/** The element under `model="auto"`, on a page of its own with the large build and the strict policy. */

import assert from "node:assert/strict";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { ROOT } from "../../scripts/lib/shell.ts";
import { serve } from "../../www/playground/serve.mjs";
import { eventually, User } from "./user.js";

const PAGE = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
<link rel="icon" href="icon.svg"><script type="module" src="main.js"></script><body><main></main></html>`;
const SCRIPT = `import "./pkg/kubernetes-editor-slim.js";
import * as api from "./pkg/kubernetes-slim.js";
window.api = api;
api.init(fetch("pkg/kubernetes.wasm"));`;

const folder = await mkdtemp(join(tmpdir(), "plumbline-host-"));
await cp(join(ROOT, "pkg"), join(folder, "pkg"), { recursive: true });
await writeFile(join(folder, "index.html"), PAGE);
await writeFile(join(folder, "main.js"), SCRIPT);
await writeFile(join(folder, "icon.svg"), '<svg xmlns="http://www.w3.org/2000/svg"/>');
const server = await serve(folder);
const browser = await launchChromium();

after(async () => {
  await browser.close();
  server.close();
  await rm(folder, { recursive: true });
});

class FileUser extends User {
  outline = this.page.getByRole("listbox", { name: "Resources" });

  /** Puts a new element on the page. */
  async open(text, fileName = "", properties = {}) {
    await this.page.evaluate(
      (properties) => {
        const editor = Object.assign(document.createElement("plumbline-editor"), properties);
        window.changes = 0;
        editor.addEventListener("change", () => window.changes++);
        document.querySelector("main").replaceChildren(editor);
      },
      { model: "auto", fileName, text, ...properties },
    );
    await this.textPane.waitFor();
  }

  row(name) {
    return this.outline.getByRole("option").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** The rows of the outline, each as one line. */
  seesOutline(expected) {
    const rows = async () => (await this.outline.getByRole("option").allTextContents()).map(oneLine);
    return eventually(async () => assert.deepEqual(await rows(), expected));
  }

  isOn(name) {
    return eventually(async () => assert.equal(await this.row(name).getAttribute("aria-selected"), "true"));
  }

  /** Puts the cursor at the end of the first line that has this text. */
  async goToLine(text) {
    await this.page.locator(".cm-line", { hasText: text }).first().click();
    await this.press("End");
  }

  async copyAs(format) {
    await this.click("Copy as…");
    await this.click(format, this.page.getByRole("dialog"));
    const code = await this.page.locator("dialog .output pre").textContent();
    await this.press("Escape");
    return code;
  }
}

const oneLine = (text) => text.replace(/\s+/g, " ").trim();

async function openPage(options) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const page = await context.newPage();
  await page.goto(server.url);
  return { page, faults };
}

let shared;

/** A test that fails on any error in the console. Those without options share a page, which compiles the wasm once. */
export function scenario(name, run, options) {
  test(name, async () => {
    if (!options) shared ??= await openPage();
    const { page, faults } = options ? await openPage(options) : shared;
    await run(new FileUser(page), page);
    assert.deepEqual(faults.splice(0), []);
  });
}
