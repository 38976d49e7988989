/** Small preferences. Losing one does no harm, so a browser that blocks storage is not worth a message. */

import { local } from "./web-storage.ts";

/** `draft` is the id of the file that was last on show. Version 1 of the drafts had that in `model`. */
type Setting = "draft" | "model" | "theme";

export function readSetting(name: Setting): string | undefined {
  return local.get(`plumbline:${name}`);
}

export function saveSetting(name: Setting, value: string): void {
  local.set(`plumbline:${name}`, value);
}
