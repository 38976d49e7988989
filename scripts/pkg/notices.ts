/** The licences of other people's code in a bundle or in the wasm. The text depends only on the two lock files. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Metafile } from "esbuild";
import { capture, ROOT, ScriptError } from "../lib/shell.ts";
import { useToolchain, WASM_TARGET } from "../lib/toolchain.ts";
import { BUILDS } from "./builds.ts";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

interface Dependency {
  name: string;
  version: string;
  kind: "npm package" | "Rust crate";
  licence: string;
  authors: string[];
  texts: string[];
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  source: string | null;
  manifest_path: string;
}

/** The packages of which some code is left in these bundles, which were built from `workingFolder`. */
export function bundledPackages(metafiles: Metafile[], workingFolder = ROOT): Dependency[] {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((one) => Object.entries(one.inputs)),
  );
  const folders = inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].map((path) => {
    const folder = resolve(workingFolder, path);
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const authors = author ? [author.name ?? author] : [];
    return { name, version, kind: "npm package", licence: license, authors, texts: licenceTextsIn(folder) };
  });
}

/** `cargo metadata` also lists what only tests, macros and unused features need, so `cargo tree` chooses among those. */
export function linkedCrates(): Dependency[] {
  useToolchain();
  const features = `--features=${BUILDS.flatMap(({ features }) => features).join()}`;
  const cargo = (...args: string[]) => capture("cargo", [...args, "--locked", features]);
  const tree = cargo(
    "tree",
    `--target=${WASM_TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    "--color=never",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const crates: Crate[] = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`),
  ).packages;
  return crates
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => {
      const texts = licenceTextsIn(dirname(manifest_path));
      return { name, version, kind: "Rust crate", licence: license ?? "", authors, texts };
    });
}

const LICENCE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice|third-?party-?notices)(?!.*\.([cm]?[jt]s|rs)$)/i;

/** At any depth, since data such as Unicode's tables comes with terms of its own. */
function licenceTextsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => LICENCE_FILE.test(basename(path)) && !path.includes("node_modules"))
    .sort()
    .map((path) =>
      readFileSync(join(folder, path), "utf8")
        .replace(/[ \t\r]+$/gm, "")
        .replace(/^\n+|\n+$/g, ""),
    );
}

const RULE = "-".repeat(80);

/** A list of the dependencies, and then each text once, under the names of all that have it. */
export function noticesOf(dependencies: Dependency[]): string {
  const byTitle = new Map(dependencies.map((one) => [`${one.name} ${one.version} (${one.kind})`, one]));
  const list: string[] = [];
  const sections = new Map<string, { text: string; titles: Set<string> }>();
  for (const [title, { licence, authors, texts }] of [...byTitle].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!licence) throw new ScriptError(`${title} states no licence, so it cannot be passed on.`);
    const credit = texts.length > 0 ? "" : `. It comes with no licence file. By ${authors.join(", ") || "its authors"}`;
    list.push(`${title}: ${licence}${credit}`);
    for (const text of texts) {
      const words = text.replace(/\s+/g, " ").trim();
      const section = sections.get(words) ?? { text, titles: new Set() };
      section.titles.add(title);
      sections.set(words, section);
    }
  }
  const hasRust = dependencies.some(({ kind }) => kind === "Rust crate");
  const paragraphs = [
    "Plumbline holds code from the projects below. Their licences follow the list.",
    list.join("\n"),
    ...(hasRust
      ? ["The wasm also holds parts of Rust's standard library: MIT OR Apache-2.0, by The Rust Project Developers."]
      : []),
    ...[...sections.values()].map(({ text, titles }) => [RULE, ...titles, RULE, "", text].join("\n")),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
