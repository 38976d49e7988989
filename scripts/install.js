// Installs the development dependencies when they are missing or older than the lock file.
// This is the one script in JavaScript: it runs before tsx, which runs the others, is there.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} file */
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
