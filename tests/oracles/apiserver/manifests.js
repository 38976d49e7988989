// Puts a question about any kind to the server, and gives its answer in the form of tests/cases/manifests-*.jsonl.

import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { withoutInventions } from "./inventions.js";
import { follow, pointerOf, undecodable } from "./places.js";
import { collectionOf } from "./server.js";

const STRICT = "?fieldValidation=Strict";
const DRY = `${STRICT}&dryRun=All`;
/** Refusals that depend on the cluster. The last is one that its ServiceAccount plugin would prevent. */
const ABOUT_THE_CLUSTER =
  /failed to allocate|not in the valid range|not configured on this cluster|serviceAccountName is not set/;

/** The server names some fields as they are inside it, or names the one that it filled in from the user's. */
const OTHER_NAMES = [
  [/\.template\.(labels|annotations)/, ".template.metadata.$1"],
  [/\.securityContext\.(host[A-Z]\w+|shareProcessNamespace)/, ".$1"],
  [".serviceAccountName", ".serviceAccount"],
  [/\.clusterIPs(\[0\])?$/, ".clusterIP"],
  [".resources[storage]", ".resources.requests.storage"],
  [".resources.requests", ".resources.limits"],
  [/\.dataSource\b/, ".dataSourceRef"],
  [".dataSourceRef", ".dataSource"],
  [".persistentDisk", ".gcePersistentDisk"],
  [/^\.annotations/, ".metadata.annotations"],
  [/^\.metadata\.labels/, ".spec.template.metadata.labels"],
  [/^\.data\[/, ".stringData["],
  [/^\.metadata\.name$/, ".metadata.generateName"],
];

export class Manifests {
  static async of(server) {
    return new Manifests(server, await server.kinds());
  }

  constructor(server, kinds) {
    Object.assign(this, { server, kinds });
  }

  /** Undefined if the question has no answer that follows from the documents alone. */
  async ask(question) {
    if (question.crd) await this.install(question.crd);
    const answer = question.input ? await this.create(question.input) : await this.update(question);
    return (
      answer && { name: question.name, kind: (question.input ?? question.before).kind, crd: question.crd, ...answer }
    );
  }

  /** Each definition must have a name of its own. */
  async install(crd) {
    const { group, names, scope, versions } = crd.spec;
    if (this.kinds.some(({ apiVersion, kind }) => apiVersion.startsWith(`${group}/`) && kind === names.kind)) return;
    const { status, answer } = await this.server.call("POST", this.url(crd) + STRICT, crd);
    if (status !== 201) throw new Error(`The server must accept each definition: ${answer.message}`);
    for (const { name } of versions.filter(({ served }) => served)) {
      const kind = {
        apiVersion: `${group}/${name}`,
        kind: names.kind,
        plural: names.plural,
        namespaced: scope === "Namespaced",
      };
      // The server takes a new definition up in the background.
      while ((await this.server.call("GET", collectionOf(kind))).status !== 200) await setTimeout(50);
      this.kinds.push(kind);
    }
  }

  url({ apiVersion, kind, metadata }) {
    const served = this.kinds.find((one) => one.apiVersion === apiVersion && one.kind === kind);
    return served && collectionOf(served, (typeof metadata?.namespace === "string" && metadata.namespace) || undefined);
  }

  async create(input) {
    const verdict =
      this.url(input) && (await this.verdict(input, await this.server.call("POST", this.url(input) + DRY, input)));
    return verdict && { input, ...verdict };
  }

  /** The edit is made to the object as the server has it, as `kubectl edit` does. */
  async update({ before: sent, after: edited }) {
    const { status, answer: before } = await this.server.call("POST", this.url(sent) + STRICT, sent);
    if (status !== 201) return undefined;
    const path = `${this.url(sent)}/${encodeURIComponent(before.metadata.name)}`;
    try {
      const after = withEdit(before, sent, edited);
      const verdict = await this.verdict(after, await this.server.call("PUT", path + DRY, after));
      return verdict && { before, after, ...verdict, stored: undefined };
    } finally {
      await this.server.call("PATCH", path, { metadata: { finalizers: null } }, "application/merge-patch+json");
      await this.server.call("DELETE", path, { gracePeriodSeconds: 0, propagationPolicy: "Background" });
    }
  }

  async verdict(document, { status, answer, warns }) {
    const warnings = warns ? [{ pointer: "" }] : [];
    if (status < 300) return { accepted: true, errors: [], warnings, stored: withoutInventions(answer, document) };
    const [stage, paths] =
      status === 400 ? ["decode", await this.undecodable(document)] : ["validate", placesOf(document, answer)];
    if (paths.length === 0 || ABOUT_THE_CLUSTER.test(answer.message)) return undefined;
    const errors = [...new Set(paths.map(pointerOf))].map((pointer) => ({ pointer }));
    return { accepted: false, stage, errors, warnings, says: answer.message };
  }

  undecodable(document) {
    const { apiVersion, kind } = document;
    const send = (part) =>
      this.server.call("POST", this.url({ apiVersion, kind }) + DRY, { ...part, apiVersion, kind });
    return undecodable(send, document, []);
  }
}

/** The server also says when other faults kept it from running a custom resource's rules. */
const isFault = ({ message }) => !message.includes("rules were not checked");

function placesOf(document, { code, details }) {
  return (code === 422 ? (details?.causes ?? []) : []).filter(isFault).map(({ field = "", message }) => {
    // A fault of oneOf, anyOf, allOf or not has its field only in its message.
    const named = /"([^"]+)" must (?:not )?validate/.exec(message)?.[1] ?? field;
    const own = `.${withoutClaimTemplates(document, named)}`;
    const readings = [own, ...OTHER_NAMES.map(([inside, outside]) => own.replace(inside, outside))];
    const paths = readings.map((reading) => follow(document, reading));
    const isWhole = (path, index) => path.length > 0 && readings[index].replace(/\]$/, "").endsWith(path.at(-1));
    return paths.find(isWhole) ?? paths.reduce((longest, path) => (path.length > longest.length ? path : longest));
  });
}

/** The server puts a volume for each claim template of a StatefulSet first, in place of any of the same name. */
function withoutClaimTemplates({ kind, spec }, field) {
  const [, index, rest] = /^spec\.template\.spec\.volumes\[(\d+)\](.*)/.exec(field) ?? [];
  if (kind !== "StatefulSet" || index === undefined) return field;
  const claims = new Set((spec.volumeClaimTemplates ?? []).map((claim) => claim?.metadata?.name ?? ""));
  const own = [...(spec.template.spec.volumes ?? []).entries()].filter(([, volume]) => !claims.has(volume?.name ?? ""));
  const [at] = own[index - claims.size] ?? [];
  return at === undefined ? "spec.volumeClaimTemplates" : `spec.template.spec.volumes[${at}]${rest}`;
}

/** `target`, changed wherever `to` differs from `from`. */
function withEdit(target, from, to) {
  const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
  if (isDeepStrictEqual(from, to)) return target;
  if ([target, from, to].every(Array.isArray)) {
    return to.map((item, index) =>
      index < from.length && index < target.length ? withEdit(target[index], from[index], item) : item,
    );
  }
  if (![target, from, to].every(isObject)) return to;
  const kept = Object.entries(target).filter(([key]) => key in to || !(key in from));
  const edited = Object.entries(to).map(([key, value]) => [
    key,
    key in target ? withEdit(target[key], from[key], value) : value,
  ]);
  return Object.fromEntries([...kept, ...edited]);
}
