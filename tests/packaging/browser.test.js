// The packed tarball in Chromium, with no configuration.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { createConsumer } from "../support/consumer.js";
import { assertWorks, PAGE, visit, visitFolder } from "./page.js";

const root = createConsumer(PAGE);

test("Vite's dev server", async (t) => {
  const server = await vite.createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await visit(server.resolvedUrls.local[0], assertWorks);
});

test("Vite's build", async () => {
  await vite.build({ root, logLevel: "error" });
  await visitFolder(join(root, "dist"), assertWorks);
});

test("esbuild, on the CommonJS entries", async () => {
  const outdir = join(root, "commonjs");
  const pkg = join(root, "node_modules/plumbline-iac/pkg");
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["main.js", "worker.js"],
    alias: { "plumbline-iac": join(pkg, "index.cjs"), "plumbline-iac/editor": join(pkg, "editor.cjs") },
    bundle: true,
    format: "esm",
    outdir,
  });
  copyFileSync(join(root, "index.html"), join(outdir, "index.html"));
  await visitFolder(outdir, assertWorks);
});

test("esbuild", async () => {
  const outdir = join(root, "esbuild");
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["main.js", "worker.js"],
    bundle: true,
    format: "esm",
    outdir,
  });
  copyFileSync(join(root, "index.html"), join(outdir, "index.html"));
  await visitFolder(outdir, assertWorks);
});

/** Runs `script` on a page that has the package's files beside it, and no bundler. */
async function withoutBundler(script, policy) {
  const folder = join(root, "node_modules/plumbline-iac/pkg");
  writeFileSync(
    join(folder, "index.html"),
    '<!doctype html><plumbline-editor model="Node" panes="form"></plumbline-editor>',
  );
  let result;
  await visitFolder(
    folder,
    async (page) => {
      result = await page.evaluate(script);
    },
    policy,
  );
  return result;
}

test("the slim element waits for init, shares its instance, and loads no CodeMirror for a form", async () => {
  const { pointer, files } = await withoutBundler(`(async () => {
    await import("/editor-slim.js");
    const editor = document.querySelector("plumbline-editor");
    editor.text = "metadata: {name: Worker_7}";
    await (await import("/slim.js")).init("/plumbline.wasm");
    await editor.updateComplete;
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    return { pointer: editor.report.problems[0].pointer, files };
  })()`);
  assert.equal(pointer, "/metadata/name");
  assert.deepEqual(
    files.filter((name) => /pane|codemirror|inlined|index\.js/.test(name)),
    [],
  );
});

test("the large slim element waits for init, and knows every kind", async () => {
  const pointer = await withoutBundler(`(async () => {
    await import("/kubernetes-editor-slim.js");
    const editor = document.querySelector("plumbline-editor");
    Object.assign(editor, { model: "Lease", text: "metadata: {name: a}\\nspec: {holder: b}" });
    await (await import("/kubernetes-slim.js")).init("/kubernetes.wasm");
    await editor.updateComplete;
    return editor.report.problems[0].pointer;
  })()`);
  assert.equal(pointer, "/spec/holder");
});

test("Vite's build, on the large entries", async () => {
  const large = createConsumer(PAGE);
  for (const file of ["main.js", "worker.js"].map((name) => join(large, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('"plumbline-iac', '"plumbline-iac/kubernetes'));
  }
  await vite.build({ root: large, logLevel: "error" });
  await visitFolder(join(large, "dist"), assertWorks);
});

test("a policy that blocks wasm gets an error that names the keyword, from both entries", async () => {
  const messages = await withoutBundler(
    `Promise.all([
      import("/index.js").then(({ Node }) => Node.check("")),
      import("/slim.js").then(({ init }) => init("/plumbline.wasm")),
    ].map((attempt) => attempt.then(() => "ran", ({ message }) => message)))`,
    "script-src 'self'",
  );
  for (const message of messages) assert.match(message, /Add 'wasm-unsafe-eval'/);
});

test("with no bundler, the default entries check a text and show it in CodeMirror", async () => {
  const result = await withoutBundler(`(async () => {
    await import("/editor.js");
    const editor = Object.assign(document.querySelector("plumbline-editor"), { panes: "text", text: "metadata: {name: A}" });
    const content = () => editor.shadowRoot.querySelector(".cm-content");
    for (let frame = 0; frame < 2000 && !content(); frame++) await new Promise(requestAnimationFrame);
    return [editor.report.problems[0].pointer, content()?.textContent];
  })()`);
  assert.deepEqual(result, ["/metadata/name", "metadata: {name: A}"]);
});
