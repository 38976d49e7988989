// A folder for a test file's generated sources, and a way to run a tool in it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/** A new folder that holds `files`, given as `[name, text]`. It goes when the tests are over. */
export function scratch(files, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), "plumbline-"));
  after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const options = { cwd: folder, env: { ...process.env, ...environment }, encoding: "utf8", maxBuffer: 2 ** 28 };
  const attempt = (program, ...args) => spawnSync(program, args, options);
  const run = (program, ...args) => {
    const { status, stdout, stderr, error } = attempt(program, ...args);
    assert.equal(status, 0, `${error ?? ""}${stdout}${stderr}`.slice(0, 6000));
    return stdout;
  };
  return { folder, attempt, run };
}
