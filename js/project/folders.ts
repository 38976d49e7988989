/** Answers what a folder holds. One that the walk has listed costs no further call to the system. */

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { remembering } from "./disk.ts";

/** All paths are absolute. */
export class Folders {
  readonly #listed = new Map<string, Set<string>>();

  note(folder: string, names: string[]): void {
    this.#listed.set(folder, new Set(names));
  }

  /** The path of the first of these names that is there. */
  find(folder: string, ...names: string[]): string | undefined {
    const listed = this.#listed.get(folder);
    const name = names.find((one) => listed?.has(one) ?? existsSync(join(folder, one)));
    return name && join(folder, name);
  }

  /** The folder above, unless this is the top of a git repository or of the file system. */
  readonly above = remembering((folder) =>
    dirname(folder) === folder || this.find(folder, ".git") ? undefined : dirname(folder),
  );

  /** Whether it is, or lies in, the `templates` of a Helm chart. */
  readonly holdsTemplates: (folder: string) => boolean = remembering((folder) => {
    const above = this.above(folder);
    if (!above) return false;
    return (basename(folder) === "templates" && !!this.find(above, "Chart.yaml")) || this.holdsTemplates(above);
  });
}
