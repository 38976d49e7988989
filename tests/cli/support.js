// Runs the built command in a folder of files that the test gives.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.ts";
import { scratchFolder } from "../support/consumer.js";

export const CLI = join(ROOT, "pkg/cli.js");
export const SCHEMA = join(ROOT, "tests/packages/fixtures/bakery.json");

export const node = (name, rest = "") => `apiVersion: v1\nkind: Node\nmetadata:\n  name: ${name}\n${rest}`;

export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** `args` is split at spaces, unless it is an array. */
export function plumbline(args, files = {}, { input = "", env = {} } = {}) {
  const list = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
  return spawnSync(process.execPath, [CLI, ...list], { cwd: folderOf(files), input, env, encoding: "utf8" });
}

/** The same on a pseudo-terminal, which util-linux's `script` provides. Gives all that the terminal received. */
export function onTerminal(args, files, env = {}) {
  const command = `"$NODE" "$CLI" ${args}`;
  const options = {
    cwd: folderOf(files),
    env: { NODE: process.execPath, CLI, TERM: "xterm", ...env },
    encoding: "utf8",
  };
  return spawnSync("script", ["--quiet", "--command", command, "/dev/null"], options).stdout;
}

export const NEEDS_TERMINAL = { skip: process.platform !== "linux" && "needs util-linux's script" };
