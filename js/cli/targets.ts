/** The files of a run, and their bytes. */

import { dirname, resolve } from "node:path";
import { isFolder, type Project, readFile } from "../project/index.ts";
import { displayName, readBytes, STANDARD_INPUT } from "./files.ts";

/** Files are read once to find the definitions among them, and kept for their check as long as they fit in this. */
const KEPT_BYTES = 96 << 20;

export interface Target {
  path: string;
  name: string;
  /** It stood on the command line itself. */
  isNamed: boolean;
  /** The files that are held to one another. */
  group: Group;
  bytes?: Uint8Array;
}

export interface Group {
  targets: Target[];
  isWholeFolder: boolean;
}

export interface Targets {
  /** Each file once, in the order of the arguments. */
  all: Target[];
  hasFolder: boolean;
  /** What the walk could not read. */
  failures: { path: string; error: Error }[];
}

export function findTargets(paths: string[], project: Project): Targets {
  const [targets, groups] = [new Map<string, Target>(), new Map<string, Group>()];
  const found: Omit<Targets, "all"> = { hasFolder: false, failures: [] };
  const add = (path: string, isNamed: boolean) => {
    const isPiped = path === STANDARD_INPUT && isNamed;
    const whole = isPiped ? "" : resolve(path);
    const folder = whole && dirname(whole);
    const group = groups.get(folder) ?? { targets: [], isWholeFolder: false };
    groups.set(folder, group);
    group.isWholeFolder ||= !isNamed || isPiped;
    const target = targets.get(whole) ?? { path, name: displayName(path), isNamed, group };
    if (!targets.has(whole)) group.targets.push(target);
    target.isNamed ||= isNamed;
    targets.set(whole, target);
  };
  for (const path of paths) {
    if (path === STANDARD_INPUT || !isFolder(path)) {
      add(path, true);
      continue;
    }
    const { files, failures } = project.list(path);
    for (const file of files) add(file, false);
    found.hasFolder = true;
    found.failures.push(...failures);
  }
  return { ...found, all: [...targets.values()] };
}

/** Lets the project see each file before any is judged, so that a definition holds wherever it lies. */
export async function survey(targets: Target[], project: Project, onFile: (done: number) => void): Promise<void> {
  let room = KEPT_BYTES;
  for (const [index, target] of targets.entries()) {
    onFile(index);
    // A file that cannot be read is reported when it is checked.
    const bytes = await takeBytes(target).catch(() => undefined);
    if (!bytes) continue;
    project.learn(target.name, bytes);
    if (bytes.length > room) continue;
    room -= bytes.length;
    target.bytes = bytes;
  }
}

/** Only a file that the user named may be a pipe. */
export async function takeBytes(target: Target): Promise<Uint8Array> {
  const { bytes, path, isNamed } = target;
  target.bytes = undefined;
  return bytes ?? (isNamed ? readBytes(path) : readFile(path));
}
