import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { models } from "plumbline-iac";
import { CLI, folderOf, node, plumbline } from "./support.js";

test("--help names the models, and stays within 80 columns", () => {
  const { status, stdout } = plumbline("check --help");
  assert.equal(status, 0);
  for (const name of Object.keys(models)) assert.ok(stdout.includes(name), name);
  assert.doesNotMatch(stdout, /.{81}/);
});

const MISUSES = {
  "": /command must be one of check, convert/,
  "lint a.yaml": /not "lint"/,
  check: /needs a file/,
  "check a.yaml --colour": /Unknown option '--colour'/,
  "check a.yaml --format": /argument missing/,
  "check a.yaml --format xml": /pretty, json, github, sarif, junit, not "xml"/,
  "check a.yaml --to kotlin": /check has no option --to/,
  "check a.yaml --model constructor": /no model named "constructor"\. Use one of Node, /,
  "check a.yaml --package a.yaml": /cannot load a\.yaml: .*schema/,
  "check a.yaml --package absent": /cannot read absent/,
  "check a.yaml --max-warnings few": /--max-warnings must be a number/,
  "check a.yaml --diff --format json": /takes no --format json/,
  "check - --fix": /--diff shows the fixes/,
  "explain value/wrong-typ": /did you mean value\/wrong-type\?/,
  schema: /name of one model/,
  "check - -": /only once/,
  "convert a.yaml": /--to must be one of typescript, /,
  "convert a.yaml a.yaml --to kotlin": /one file/,
  "convert a.yaml --to kotlin --select 0": /number from 1/,
  "convert a.yaml --to kotlin --select 2": /holds only 1/,
  "convert absent --to kotlin": /cannot read absent/,
};

for (const [args, reason] of Object.entries(MISUSES)) {
  test(`"plumbline ${args}" exits 2 and says why`, () => {
    const { status, stdout, stderr } = plumbline(args, { "a.yaml": node("n1") });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, reason);
  });
}

test("a closed standard error leaves the exit code alone", async () => {
  const cwd = folderOf({ "warned.yaml": node("n1", "  namespace: a\n") });
  for (const [args, expected] of Object.entries({ "convert warned.yaml --to kotlin": 0, "check absent": 2 })) {
    const child = spawn(process.execPath, [CLI, ...args.split(" ")], { cwd, stdio: ["ignore", "ignore", "pipe"] });
    child.stderr.destroy();
    assert.deepEqual(await once(child, "exit"), [expected, null], args);
  }
});
