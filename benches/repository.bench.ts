/** `plumbline check .` on a repository of many small manifests. */

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { application } from "./lib/manifests.ts";
import { median, printTable } from "./lib/measure.ts";
import { measureProcess } from "./lib/process.ts";

const FILES = 5_000;
const GOAL = { seconds: 2, megabytes: 300, growth: 12 };
const RUNS = 3;

/** The folder of an application's files. In one folder, every object is held to all the others. */
const LAYOUTS = {
  "A folder for each application": (index: number) => `team-${index % 50}/app-${index}`,
  "All in one folder": () => "all",
};

function writeRepository(root: string, files: number, folderOf: (index: number) => string): void {
  mkdirSync(join(root, ".git"));
  writeFileSync(join(root, ".gitignore"), "/build/\n*.local.yaml\n");
  writeFileSync(join(root, "plumbline.yaml"), "exclude: [vendor/]\n");
  for (let index = 0, written = 0; written < files; index++) {
    const folder = join(root, folderOf(index));
    mkdirSync(folder, { recursive: true });
    for (const text of application(`app-${index}`)) {
      // One Service has a slip, so that the search for near misses counts too.
      const slipped = index === 0 ? text.replace(/(?<=selector:\n +app\.kubernetes\.io\/name: )app/, "ap") : text;
      writeFileSync(join(folder, `${written++}.yaml`), slipped);
    }
  }
}

function measure(files: number, folderOf: (index: number) => string) {
  const root = mkdtempSync(join(tmpdir(), "plumbline-bench-"));
  try {
    writeRepository(root, files, folderOf);
    const runs = Array.from({ length: RUNS }, () =>
      measureProcess(["pkg/cli.js", "check", root], { seconds: 300, megabytes: 4_000 }),
    );
    for (const { stdout, stderr } of runs) {
      assert.ok(stdout.endsWith(`(${files} values): no errors, 1 warning\n`), stdout + stderr);
    }
    return {
      seconds: median(runs.map(({ seconds }) => seconds)),
      megabytes: median(runs.map(({ megabytes }) => megabytes)),
    };
  } finally {
    rmSync(root, { recursive: true });
  }
}

const rows = Object.entries(LAYOUTS).flatMap(([Layout, folderOf]) => {
  const [small, large] = [measure(FILES, folderOf), measure(10 * FILES, folderOf)];
  const row = (Files: number, { seconds, megabytes }: typeof small, Met: boolean) => ({
    Layout,
    Files,
    Seconds: seconds,
    "Peak, MB": megabytes,
    Growth: seconds / small.seconds,
    Met,
  });
  return [
    row(FILES, small, small.seconds <= GOAL.seconds && small.megabytes <= GOAL.megabytes),
    row(10 * FILES, large, large.seconds <= GOAL.growth * small.seconds),
  ];
});
const goal = `${FILES} files in ${GOAL.seconds} s and ${GOAL.megabytes} MB, and ten times as many in ${GOAL.growth} times that time`;
printTable(`The command line on a repository (goal: ${goal})`, rows);
