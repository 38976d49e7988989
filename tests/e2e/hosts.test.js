// The element in other people's pages, from the packed tarball.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { stringify } from "plumbline-iac";
import { ROOT } from "../../scripts/lib/shell.ts";
import { visitFolder } from "../packaging/page.js";
import { createConsumer } from "../support/consumer.js";
import { deployment } from "../support/manifests.js";
import { User } from "./user.js";

const host = (name) => createConsumer(fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)));

test("plain HTML holds two themed forms, and loads CodeMirror only when a text pane is shown", async () => {
  await visitFolder(host("plain"), async (page) => {
    const [node, scheduling] = [page.locator("#node"), page.locator("#scheduling")];
    await node.locator('[name="/metadata/name"]').fill("worker-08");
    await scheduling.locator('[name="/provisioningModel"]').selectOption("SPOT");
    await node.locator('[name="/metadata/name"]').press("ControlOrMeta+z");
    assert.equal(await node.evaluate(({ text }) => text), "metadata: {name: worker-07}");
    assert.equal(await scheduling.evaluate(({ text }) => text), "provisioningModel: SPOT\n");

    const backgrounds = await page
      .locator(".frame")
      .evaluateAll((frames) => frames.map((frame) => getComputedStyle(frame).backgroundColor));
    assert.deepEqual(backgrounds, ["rgb(255, 250, 240)", "rgb(255, 255, 255)"]);

    const hasCodeMirror = () =>
      page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes(".pane-")));
    assert.equal(await hasCodeMirror(), false);
    await node.evaluate((editor) => editor.setAttribute("panes", "form text"));
    await node.getByLabel("Document text").waitFor();
    assert.equal(await hasCodeMirror(), true);
  });
});

test("a Deployment has a form, in which one control takes a port's number or its name", async () => {
  await visitFolder(host("kinds"), async (page) => {
    const user = new User(page);
    const container = { ports: [{ name: "http", containerPort: 80 }], readinessProbe: { httpGet: { port: "http" } } };
    await user.load(stringify(deployment(container), "yaml"));
    assert.equal(await user.field("/spec/replicas").getAttribute("placeholder"), "1");

    const port = user.field("/spec/template/spec/containers/0/readinessProbe/httpGet/port");
    await port.fill("8080");
    await user.hasText(/port: 8080\n/);
    await port.fill("no_name");
    assert.equal((await user.get("report")).valid, false);
    await port.fill("http");
    await user.field("/spec/replicas").fill("3");

    await user.click("Copy as…");
    const command = `kubectl patch deployment web --namespace=shop --type merge -p '{"spec": {"replicas": 3}}'`;
    assert.equal(await page.locator("dialog .command").textContent(), command);
  });
});

test("React controls the text, and the user's typing and history survive each render", async () => {
  const root = host("react");
  const nodePaths = [join(ROOT, "node_modules")];
  await build({
    absWorkingDir: root,
    entryPoints: ["app.jsx"],
    outdir: root,
    bundle: true,
    format: "esm",
    jsx: "automatic",
    nodePaths,
  });
  await visitFolder(root, async (page) => {
    const user = new User(page);
    const output = page.locator("output");
    await user.field("/metadata/name").press("Home");
    await user.type("gpu-");
    await user.sees(output, /name: gpu-worker-07 # ours/);
    assert.equal(await user.get("dirty"), true);

    await user.click("Next node");
    await user.hasText(/worker-08/);
    await user.click("Undo");
    await user.sees(output, /gpu-worker-07/);
  });
});
