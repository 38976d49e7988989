// A user's project outside the clone, with the packed tarball installed.

import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { capture } from "../../scripts/lib/shell.ts";

/** A new folder, which is removed after the test or the file that asked for it. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "plumbline-")));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs the package into a folder, and gives the tarball's path. */
export function packInto(folder) {
  const [{ filename }] = JSON.parse(capture("npm", ["pack", "--json", "--pack-destination", folder]));
  return join(folder, filename);
}

/**
 * Copies the folder `template`, if one is given, and installs the package there, along with what the template's
 * package.json asks for. `source` is what follows `npm install`; the default is a fresh tarball.
 */
export function createConsumer(template, source) {
  const folder = scratchFolder();
  if (template) cpSync(template, folder, { recursive: true });
  if (!existsSync(join(folder, "package.json"))) writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  capture("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source ?? packInto(folder)], {
    cwd: folder,
  });
  return folder;
}
