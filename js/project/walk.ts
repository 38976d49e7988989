/** Finds the files of a folder that may be ours, as git would list them. */

import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { failure, isFolder, readFile, remembering } from "./disk.ts";
import type { Folders } from "./folders.ts";
import { PathPatterns } from "./patterns.ts";

/** What tools download or keep for themselves, whether or not git is told to overlook it. */
const NEVER_ENTERED = new Set([".git", "node_modules", ".terraform", ".terragrunt-cache"]);

export const hasOurEnding = (path: string) => /\.(ya?ml|json|tf)$/i.test(path);

export interface Listing {
  /** They start as the folder's path does. The files of one folder stand together, in the order of their names. */
  files: string[];
  /** The folders that could not be listed, and each `.gitignore` that could not be read. */
  failures: { path: string; error: Error }[];
}

export class Walker {
  /** `isExcluded` gets absolute paths. */
  constructor(
    readonly folders: Folders,
    readonly isExcluded: (path: string, isFolder: boolean) => boolean,
  ) {}

  /** The patterns that hold in a folder, the strongest first. */
  readonly #gitPatterns: (folder: string) => PathPatterns[] = remembering((folder) => {
    const git = this.folders.find(folder, ".git");
    const files = [this.folders.find(folder, ".gitignore"), git && this.folders.find(join(git, "info"), "exclude")];
    const own = files.flatMap((file) => (file ? new PathPatterns(folder, this.#readPatterns(file)) : []));
    const above = this.folders.above(folder);
    return [...own, ...(above ? this.#gitPatterns(above) : [])];
  });

  /** The files of patterns that could not be read, until a listing has told of them. */
  readonly #unread: Listing["failures"] = [];

  /** To git these are bytes, so a comment in another encoding costs none of the patterns. */
  #readPatterns(path: string): string {
    try {
      return new TextDecoder().decode(readFile(path));
    } catch (error) {
      this.#unread.push({ path, error: error as Error });
      return "";
    }
  }

  /** Whether git overlooks an absolute path, or it lies in a folder that is never entered. */
  isIgnored(path: string, isFolder = false): boolean {
    const folder = dirname(path);
    if (this.#isHidden(path, isFolder, this.#gitPatterns(folder))) return true;
    return this.folders.above(folder) !== undefined && this.isIgnored(folder, true);
  }

  #isHidden(path: string, isFolder: boolean, patterns: PathPatterns[]): boolean {
    if (isFolder && NEVER_ENTERED.has(basename(path))) return true;
    for (const level of patterns) {
      const verdict = level.test(path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }

  /** A link to a folder is not followed, and a link to a file that is listed too is left out. */
  list(root: string, { deep = true } = {}): Listing {
    const listing: Listing = { files: [], failures: [] };
    const links = new Set<string>();
    // Whoever names an ignored folder wants it checked, so what has it ignored does not count.
    const top = resolve(root);
    const overruled = this.#gitPatterns(dirname(top)).filter((level) => level.test(top, true));

    const visit = (folder: string) => {
      const absolute = resolve(folder);
      const entries = entriesOf(folder, listing);
      if (entries.length > 0)
        this.folders.note(
          absolute,
          entries.map(({ name }) => name),
        );
      const patterns = this.#gitPatterns(absolute).filter((level) => !overruled.includes(level));
      const folders: string[] = [];
      for (const entry of entries) {
        const isInner = entry.isDirectory();
        if (isInner ? !deep : !hasOurEnding(entry.name)) continue;
        const [path, whole] = [join(folder, entry.name), join(absolute, entry.name)];
        if (this.#isHidden(whole, isInner, patterns) || this.isExcluded(whole, isInner)) continue;
        const isLink = entry.isSymbolicLink() && !isFolder(path);
        if (isLink) links.add(path);
        if (isInner) folders.push(path);
        else if (entry.isFile() || isLink) listing.files.push(path);
      }
      folders.forEach(visit);
    };
    visit(root);
    listing.failures.push(...this.#unread.splice(0));
    return links.size > 0 ? { ...listing, files: withoutRepeats(listing.files, links) } : listing;
  }
}

function entriesOf(folder: string, { failures }: Listing): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((left, right) => (left.name < right.name ? -1 : 1));
  } catch (cause) {
    failures.push({ path: folder, error: failure("read", folder, cause) });
    return [];
  }
}

function withoutRepeats(files: string[], links: Set<string>): string[] {
  const seen = new Set(files.filter((file) => !links.has(file)).map(targetOf));
  return files.filter((file) => {
    if (!links.has(file)) return true;
    const isNew = !seen.has(targetOf(file));
    seen.add(targetOf(file));
    return isNew;
  });
}

function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // Reading it will say why.
    return path;
  }
}
