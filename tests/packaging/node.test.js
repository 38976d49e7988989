// The package as npm installs it, in Node.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { capture, ROOT } from "../../scripts/lib/shell.ts";
import { createConsumer, packInto, scratchFolder } from "../support/consumer.js";

const tarball = packInto(scratchFolder());
const consumer = createConsumer(undefined, tarball);
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const PRINT_POINTER = 'console.log(Node.check("metadata: {name: Über}").problems[0].pointer)';
const node = (system, script, cwd = consumer) => capture("node", [`--input-type=${system}`, "--eval", script], { cwd });

test("import", () => {
  assert.equal(node("module", `import { Node } from "plumbline-iac"; ${PRINT_POINTER}`), "/metadata/name");
});

test("require", () => {
  assert.equal(node("commonjs", `const { Node } = require("plumbline-iac"); ${PRINT_POINTER}`), "/metadata/name");
});

test("import and require in one process, which load the same inlined wasm", () => {
  const script = `const required = require("plumbline-iac");
    import("plumbline-iac").then((imported) => console.log([required, imported].map(({ Node }) => Node.check("metadata: {name: n1}").valid).join()))`;
  assert.equal(node("commonjs", script), "true,true");
});

test("each wasm is inlined once, and CodeMirror stands once for each module system", () => {
  const pkg = join(consumer, "node_modules/plumbline-iac/pkg");
  const files = readdirSync(pkg, { recursive: true }).sort();
  const scriptsWith = (text) =>
    files.filter((name) => /\.c?js$/.test(name) && readFileSync(join(pkg, name), "utf8").includes(text));
  const wasmHeader = Buffer.from("\0asm\x01\0").toString("base64");
  assert.deepEqual(
    scriptsWith(wasmHeader),
    files.filter((name) => name.endsWith(".wasm")).map((name) => `inlined/${name.replace(/wasm$/, "js")}`),
  );
  assert.deepEqual(scriptsWith("cm-announced"), ["codemirror.cjs", "codemirror.js"]);
});

test("the notices have the licence of what is bundled, and nothing of the tools or the machine that built it", () => {
  const notices = readFileSync(join(consumer, "node_modules/plumbline-iac/pkg/THIRD-PARTY-NOTICES.txt"), "utf8");
  const listed = [...notices.matchAll(/^(\S+) \S+ \((?:npm package|Rust crate)\): \S/gm)].map(([, name]) => name);
  for (const name of ["@codemirror/view", "lit-html", "vscode-jsonrpc", "ignore", "talc", "cel", "regex-syntax"])
    assert.ok(listed.includes(name), name);
  for (const name of ["esbuild", "react", "syn", "insta", "plumbline-syntax"]) assert.ok(!listed.includes(name), name);
  for (const holder of ["Marijn Haverbeke", "Google LLC", "Microsoft Corporation", "Unicode, Inc."])
    assert.ok(notices.includes(holder), holder);
  for (const place of [ROOT, "node_modules", ".cargo", "crates.io-", "registry."])
    assert.ok(!notices.includes(place), place);
});

test("the slim entry, on the wasm file", () => {
  const script = `const { init, Node } = require("plumbline-iac/slim");
    init(require("node:fs").readFileSync(require.resolve("plumbline-iac/plumbline.wasm"))).then(() => ${PRINT_POINTER})`;
  assert.equal(node("commonjs", script), "/metadata/name");
});

const PRINT_KIND =
  'console.log(Service.check("metadata: {name: a}\\nspec: {ports: [{port: 70000}]}").problems[0].pointer)';

test("the large entry, by import and by require", () => {
  const from = '"plumbline-iac/kubernetes"';
  assert.equal(node("module", `import { Service } from ${from}; ${PRINT_KIND}`), "/spec/ports/0/port");
  assert.equal(node("commonjs", `const { Service } = require(${from}); ${PRINT_KIND}`), "/spec/ports/0/port");
});

test("in Node, import and require of the large entry give one instance, so what one loads serves the other", () => {
  const script = `const required = require("plumbline-iac/kubernetes");
    import("plumbline-iac/kubernetes").then((imported) => {
      const missing = Object.keys(required).filter((name) => imported[name] !== required[name]);
      console.log("Service" in imported, missing.join());
    })`;
  assert.equal(node("commonjs", script), "true");
});

test("in Node, the large editor stands on the same instance as the large entry", () => {
  const script = `console.log(["", "/editor"].map((entry) => import.meta.resolve("plumbline-iac/kubernetes" + entry).split("/").pop()).join())`;
  assert.equal(node("module", script), "kubernetes-node.cjs,kubernetes-editor.cjs");
});

test("the large entry, bundled for Node as an ES module", () => {
  const stdin = { contents: `import { Service } from "plumbline-iac/kubernetes"; ${PRINT_KIND}`, resolveDir: consumer };
  const outfile = join(scratchFolder(), "bundle.mjs");
  buildSync({ stdin, outfile, bundle: true, platform: "node", format: "esm" });
  assert.equal(capture("node", [outfile]), "/spec/ports/0/port");
});

const startLargeSlim = (wasm) => `const { init, Service } = require("plumbline-iac/kubernetes/slim");
  init(require("node:fs").readFileSync(require.resolve("plumbline-iac/${wasm}")))`;

test("the large slim entry, on its wasm file", () => {
  assert.equal(
    node("commonjs", `${startLargeSlim("kubernetes.wasm")}.then(() => ${PRINT_KIND})`),
    "/spec/ports/0/port",
  );
});

test("the large slim entry refuses the small wasm file, and names its own", () => {
  const script = `${startLargeSlim("plumbline.wasm")}.catch(({ message }) => console.log(message))`;
  assert.match(node("commonjs", script), /plumbline-iac\/kubernetes\.wasm/);
});

test("a host with no TextEncoder, as Jest's jsdom is", () => {
  const script = `delete globalThis.TextEncoder; delete globalThis.TextDecoder;
    const { Node } = require("plumbline-iac");
    console.log(Node.parse("metadata: {name: n1, annotations: {a: é😀€}}").value.metadata.annotations.a)`;
  assert.equal(node("commonjs", script), "é😀€");
});

test("the command is installed", () => {
  assert.equal(capture(join(consumer, "node_modules/.bin/plumbline"), ["--version"]), manifest.version);
});

test("a git URL installs with no build and no dependency", () => {
  const repository = scratchFolder();
  for (const path of ["package.json", ".gitignore", "pkg"])
    cpSync(join(ROOT, path), join(repository, path), { recursive: true });
  const git = (...args) =>
    capture("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: repository });
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "Release");

  // The repository has no sources and no scripts folder, so any attempt to build would fail the install.
  const project = createConsumer(undefined, `git+${pathToFileURL(repository)}`);
  assert.equal(node("module", `import { Node } from "plumbline-iac"; ${PRINT_POINTER}`, project), "/metadata/name");
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(project, "package-lock.json"))).packages), [
    "",
    "node_modules/plumbline-iac",
  ]);
});

test("publint finds nothing", () => {
  assert.match(capture("npx", ["publint", "--strict", tarball]), /All good/);
});

test("the types resolve in every module system", () => {
  assert.match(capture("npx", ["attw", tarball]), /No problems found/);
});
