import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** Retries an assertion until the page has caught up. */
export async function eventually(check, attempts = 200) {
  try {
    return await check();
  } catch (error) {
    // A locator has waited long enough by itself.
    if (attempts === 0 || error.name === "TimeoutError") throw error;
    await sleep(50);
    return eventually(check, attempts - 1);
  }
}

export const SECRET = '"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270"';
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/** What a person does in the playground, and what they can see of the result. */
export class User {
  constructor(page) {
    this.page = page;
    this.editor = page.locator("plumbline-editor");
    this.form = page.locator(".pane.form");
    this.textPane = page.locator(".cm-content");
    this.preview = page.getByRole("group", { name: "JSON preview" });
    this.problems = page.getByRole("group", { name: "Problems" });
    this.verdict = page.locator(".toolbar").getByRole("status");
    this.notices = page.locator(".notices");
    this.dialog = page.getByRole("dialog");
    this.fileBar = page.getByRole("navigation", { name: "Open files" });
  }

  async visit(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.textPane.waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.textPane.waitFor();
  }

  field(pointer) {
    return this.page.locator(`[name="${pointer}"]`);
  }

  keyOf(pointer) {
    return this.page.locator(`.row[data-pointer="${pointer}"] > .controls > .key`);
  }

  /** The keys of the form's map rows, from the top. */
  rowKeys() {
    return this.form.locator(".key").evaluateAll((inputs) => inputs.map((input) => input.value));
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  click(name, within) {
    return this.button(name, within).click();
  }

  async search(words) {
    await this.click("Choose a kind…");
    await this.page.getByLabel("Search kinds and types").fill(words);
  }

  /** Opens the example of a model, a kind or a token, or the file that began as it. */
  async chooseModel(name) {
    await this.search(name);
    await this.press("Enter");
    const stem = name
      .split(":")
      .at(-1)
      .replace(/(?<=[a-z\d])(?=[A-Z])/g, "-");
    await this.isOn(new RegExp(`^${stem}(-\\d+)?(\\.yaml)?$`, "i"));
  }

  /** Waits until the file of this name is on show. */
  async isOn(name) {
    const tab = this.fileBar.locator('[aria-current="true"]');
    const compare = name instanceof RegExp ? assert.match : assert.equal;
    await eventually(async () => compare((await tab.innerText()).trim(), name));
    await this.textPane.waitFor();
  }

  async switchTo(name) {
    await this.click(name, this.fileBar);
    await this.isOn(name);
  }

  async fileNames() {
    return (await this.fileBar.locator(".tab").allInnerTexts()).map((name) => name.trim());
  }

  /** `content` is a text or the bytes of one. */
  async open(name, content) {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await this.isOn(name);
  }

  async download(button = "Download", within = this.page) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button, within)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async typeAtEnd(text) {
    await this.textPane.focus();
    await this.press("ControlOrMeta+End");
    await this.page.keyboard.insertText(text);
  }

  /** The same person in another tab of the same browser. */
  async newTab(url = this.page.url()) {
    const other = new User(await this.page.context().newPage());
    await other.visit(url);
    return other;
  }

  /** All that the browser keeps for every tab. */
  stored() {
    return this.page.evaluate(() => JSON.stringify(localStorage));
  }

  hasSaved(pattern) {
    return eventually(async () => assert.match(await this.stored(), pattern));
  }

  /** Loads a text as a host would. */
  load(text) {
    return this.editor.evaluate((editor, text) => {
      editor.text = text;
      return editor.updateComplete;
    }, text);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("ControlOrMeta+v");
  }

  async pasteDocument(text) {
    await this.textPane.focus();
    await this.press("ControlOrMeta+a");
    await this.paste(text);
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.textPane.dispatchEvent("drop", { dataTransfer });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  get(property) {
    return this.editor.evaluate((editor, property) => editor[property], property);
  }

  hasText(expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => compare(await this.get("text"), expected));
  }

  sees(locator, pattern) {
    return eventually(async () => assert.match(await locator.innerText(), pattern));
  }

  isIn(locator) {
    return eventually(async () =>
      assert.ok(await locator.evaluate((element) => element.matches(":focus")), `${locator} has no focus`),
    );
  }

  /** Copies the link from the dialog, which it opens if need be, and closes. */
  async shareLink() {
    if ((await this.dialog.count()) === 0) await this.click("Share");
    await this.click("Copy link");
    await this.sees(this.dialog, /Link copied/);
    await this.press("Escape");
    return this.clipboard();
  }
}
