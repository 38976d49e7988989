/** Small preferences. Losing one does no harm, so a browser that blocks storage is not worth a message. */

type Setting = "model" | "theme";

export function readSetting(name: Setting): string | null {
  try {
    return localStorage.getItem(`plumbline:${name}`);
  } catch {
    return null;
  }
}

export function saveSetting(name: Setting, value: string): void {
  try {
    localStorage.setItem(`plumbline:${name}`, value);
  } catch {
    // See above.
  }
}
