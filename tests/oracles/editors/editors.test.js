// The language server in a real Neovim, set up by the lines in the docs, and as the extension for VS Code carries it.

import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../../scripts/lib/shell.ts";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { CLI } from "../../cli/support.js";
import { service, startEditor } from "../../lsp/client.js";
import { scratch } from "../../support/scratch.js";

const MANIFEST = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: web\n  lables: {}\ndata:\n  version: 1.10\n";

test("Neovim shows, fixes and completes, and follows the settings", () => {
  const [, setup] = /```lua\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/language-server.md"), "utf8"));
  const files = { "init.lua": setup, "web.yaml": MANIFEST, plumbline: `#!/bin/sh\nexec node "${CLI}" "$@"\n` };
  const { folder, run } = scratch(Object.entries(files));
  chmodSync(join(folder, "plumbline"), 0o755);
  mkdirSync(join(folder, ".git"));
  const nvim = join(condaTools("neovim", ["nvim>=0.11"]), "nvim");
  const variables = [`PATH=${folder}${delimiter}${process.env.PATH}`, `XDG_STATE_HOME=${folder}`];
  const session = join(ROOT, "tests/oracles/editors/session.lua");

  const seen = JSON.parse(run("env", ...variables, nvim, "--headless", "-n", "-u", "init.lua", "-l", session));
  assert.deepEqual(seen.problems.toSorted(), ["value/unknown-field 4", "value/wrong-type 6"]);
  assert.match(seen.hover, /name/i);
  assert.equal(seen.outline, "ConfigMap web");
  assert.equal(`${seen.text}\n`, MANIFEST.replace("lables", "labels").replace("1.10", '"1.10"'));
  assert.ok(seen.completions.includes("immutable"));
});

test("the extension packs, and the server in it works with nothing else at hand", async (t) => {
  const { folder, run } = scratch([]);
  run("npm", "--prefix", ROOT, "run", "vsix");
  run("python3", "-m", "zipfile", "--extract", join(ROOT, "target/plumbline.vsix"), ".");
  const noticesIn = (path) => readFileSync(join(folder, path, "THIRD-PARTY-NOTICES.txt"), "utf8");
  assert.match(noticesIn("extension"), /^vscode-languageclient /m);
  assert.match(noticesIn("extension/server"), /^vscode-languageserver /m);
  const command = join(folder, "extension/server/cli.js");
  const editor = await startEditor(t, {}, { command, args: [`--clientProcessId=${process.pid}`] });
  assert.equal((await editor.open("web.yaml", service(0))).length, 1);
});
