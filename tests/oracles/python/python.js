// Python with the real SDKs and mypy, in an environment that is made on first use.

import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "../../support/scratch.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ENVIRONMENT = here("../../../target/python");
const PYTHON = join(ENVIRONMENT, "bin/python");

if (!existsSync(PYTHON)) execFileSync("python3", ["-m", "venv", ENVIRONMENT]);
execFileSync(PYTHON, ["-m", "pip", "install", "--quiet", "--no-compile", "-r", here("requirements.txt")]);

/** `programs` each have a `name` and their `code`. */
export function project(programs) {
  const { folder, run } = scratch(programs.map(({ name, code }) => [`${name}.py`, code]));
  return {
    mypy: () => run(PYTHON, "-m", "mypy", "--strict", `--cache-dir=${join(ENVIRONMENT, "mypy")}`, "."),
    inputsUnderMocks(chosen, config = {}) {
      writeFileSync(join(folder, "run.json"), JSON.stringify({ programs: chosen.map(({ name }) => name), config }));
      return JSON.parse(run(PYTHON, here("under_mocks.py")), reveal);
    },
  };
}

/** The mocks hand over a secret in its wrapper. */
export const reveal = (_, value) => (value?.["4dabf18193072939515e22adb298388d"] ? value.value : value);
