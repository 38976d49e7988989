import { readSetting, saveSetting } from "./storage/settings.ts";

const root = document.documentElement;

/** The page follows the system until the user chooses. The editor inherits `color-scheme` from it. */
export function applyTheme(): void {
  root.style.colorScheme = readSetting("theme") ?? "";
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  root.style.colorScheme = next === system ? "" : next;
  saveSetting("theme", root.style.colorScheme);
}
