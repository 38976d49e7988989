// Checks a folder of files that the test gives, in this process.

import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { stringify } from "plumbline-iac/kubernetes";
import { Project } from "../../js/project/index.ts";
import { folderOf } from "../cli/support.js";

export const yaml = (...objects) => objects.map((object) => stringify(object, "yaml")).join("---\n");

/** The verdict on each file that the walk finds, by its path in the folder. */
export function verdictsOn(files, options) {
  const root = folderOf({ ".git/HEAD": "", ...files });
  const project = new Project(options);
  project.learnFolder(root);
  const opened = project.list(root).files.map((name) => project.open({ name, source: readFileSync(name) }));
  const inFolder = (folder) => opened.filter(({ name }) => dirname(name) === folder);
  const folders = new Set(opened.map(({ name }) => dirname(name)));
  const verdicts = [...folders].flatMap((folder) => project.verdicts(inFolder(folder), { isWholeFolder: true }));
  return Object.fromEntries(verdicts.map((verdict) => [relative(root, verdict.file).replaceAll("\\", "/"), verdict]));
}

/** Each problem as "file:line code", with "!" after an error. */
export function problemsIn(files, options) {
  return Object.entries(verdictsOn(files, options)).flatMap(([name, { problems }]) =>
    problems.map(
      ({ range, code, severity }) => `${name}:${range?.start.line} ${code}${severity === "error" ? "!" : ""}`,
    ),
  );
}

/** A text after every safe fix. */
export function fixed(source, files = {}, name = "a.yaml") {
  return new Project().fix({ name: join(folderOf(files), name), source }).file.source;
}

export const object = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name }, ...rest });

export function workload(name, { labels = { app: name }, container, pod, kind = "Deployment" } = {}) {
  const spec = { containers: [{ name: "main", image: "web:1", ...container }], ...pod };
  return object("apps/v1", kind, name, {
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  });
}

export const service = (name, selector, ports = [{ port: 80 }]) =>
  object("v1", "Service", name, { spec: { selector, ports } });

export const configMap = (rest = "") => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\n${rest}`;
