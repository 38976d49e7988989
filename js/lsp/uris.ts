/** From the protocol's URIs to paths. */

import { fileURLToPath } from "node:url";

/** None for another scheme, or for a `file:` URI that no path of this system stands for, such as one of another host. */
export function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
