/** Finds the browsers that tests and benchmarks drive. */

import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { run, ScriptError, which } from "./shell.ts";

const MAC_APPS = "/Applications";

/** Keep Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

export const isRoot = process.getuid?.() === 0;

export function chromiumPath(): string {
  const app = `${MAC_APPS}/Google Chrome.app/Contents/MacOS/Google Chrome`;
  return locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"], "chromium", app);
}

export function chromedriverPath(): string {
  return locate("CHROMEDRIVER", ["chromedriver"], "chromium-driver");
}

export function firefoxPath(): string {
  return locate("FIREFOX", ["firefox-esr", "firefox"], "firefox-esr", `${MAC_APPS}/Firefox.app/Contents/MacOS/firefox`);
}

export function launchChromium(flags: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] });
}

/** A missing program is installed only for root, as in a CI container. */
function locate(variable: string, names: string[], debianPackage: string, macApp?: string): string {
  const find = () => process.env[variable] ?? which(...names) ?? (macApp && existsSync(macApp) ? macApp : undefined);
  if (!find() && isRoot && which("apt-get")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", debianPackage], { env });
  }
  const path = find();
  if (path) return path;
  throw new ScriptError(`Install ${names[0]} (Debian's package is ${debianPackage}), or set ${variable} to its path.`);
}
