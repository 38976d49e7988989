/** Everything that a new file can start as. */

import { kinds, type Model, models, type ServerMembers } from "plumbline-iac/kubernetes/slim";
import { AUTO, PROGRAM } from "../documents/content.ts";
import { examples, manifestOf } from "../examples/index.ts";
import type { Library } from "./library.ts";
import { header, skeleton } from "./skeleton.ts";

type KindModel = Model & ServerMembers<unknown>;

export interface Choice {
  /** The model's name or token. That of a custom kind has its API version too. */
  id: string;
  title: string;
  /** Where it comes from, such as its API version. */
  source: string;
  /** What it is for, or how deeply it is checked. */
  summary: string;
  /** The `model` of a file that starts as this. */
  model: string;
  /** Given for a kind of Kubernetes. */
  kind?: KindModel;
}

export interface Starts {
  clean?: string;
  faulty?: string;
  blank: string;
}

/** What kubectl takes in the place of a kind's name. */
export const SHORT_NAMES: Record<string, string> = {
  cm: "ConfigMap",
  crd: "CustomResourceDefinition",
  ds: "DaemonSet",
  hpa: "HorizontalPodAutoscaler",
  netpol: "NetworkPolicy",
  ns: "Namespace",
  pdb: "PodDisruptionBudget",
  pv: "PersistentVolume",
  pvc: "PersistentVolumeClaim",
  rc: "ReplicationController",
  rs: "ReplicaSet",
  sa: "ServiceAccount",
  sc: "StorageClass",
  sts: "StatefulSet",
  svc: "Service",
};
const COMMONEST = ["Node", "Deployment", "Service", "Ingress", "ConfigMap", "Secret", "StatefulSet", "CronJob", "Pod"];

/** The loaded CRDs come first, and the tokens of packages, which may be very many, last. */
export function choicesIn(library: Library): Choice[] {
  const custom = library.crds.flatMap(({ models }) => models.map((model) => kindChoice(model, true)));
  const tokens = library.schemas.flatMap((schema) => schema.package?.tokens ?? []);
  return [...new Map(custom.reverse().map((one) => [one.id, one])).values()]
    .reverse()
    .concat(builtInChoices(), tokens.map(tokenChoice));
}

export function findChoice(library: Library, id: string): Choice | undefined {
  if (id.includes(":")) return tokenChoice(id);
  const custom = library.crds.flatMap(({ models }) => models).find((model) => customId(model) === id);
  return custom ? kindChoice(custom, true) : builtInChoices().find((choice) => choice.id === id);
}

export function startsOf({ id, model, kind }: Choice, library: Library): Starts {
  if (!kind || model !== AUTO) return { ...examples.get(id), blank: "" };
  return { clean: manifestFor(kind, library), blank: `apiVersion: ${kind.apiVersion}\nkind: ${kind.kind}\n` };
}

/** A kind's example, or else its required fields. */
export function manifestFor(kind: KindModel, library: Library): string {
  return (
    manifestOf(kind.apiVersion, kind.kind)?.text ?? (library.kinds.state === "ready" ? skeleton(kind) : header(kind))
  );
}

let builtIn: Choice[] | undefined;

function builtInChoices(): Choice[] {
  if (builtIn) return builtIn;
  const place = ({ name }: KindModel) => (COMMONEST.includes(name) ? COMMONEST.indexOf(name) : COMMONEST.length);
  const sorted = kinds.toSorted((one, other) => place(one) - place(other) || one.name.localeCompare(other.name));
  const withChecks = (checks: string) => sorted.filter((one) => one.checks === checks).map((one) => kindChoice(one));
  const values = Object.values(models).filter((model) => !("apiVersion" in model));
  const program = { source: "Pulumi", summary: "A whole Pulumi YAML program.", model: AUTO };
  builtIn = [
    ...withChecks("rules"),
    { id: PROGRAM, title: PROGRAM, ...program },
    ...values.map(valueChoice),
    ...withChecks("shape"),
  ];
  return builtIn;
}

function kindChoice(kind: KindModel, isCustom = false): Choice {
  const purpose = isCustom ? "Checked by its definition." : manifestOf(kind.apiVersion, kind.kind)?.summary;
  const limit = kind.checks === "shape" && "Only its fields and their types are checked.";
  return {
    id: isCustom ? customId(kind) : kind.name,
    title: kind.kind,
    source: kind.apiVersion,
    summary: [purpose, limit].filter(Boolean).join(" "),
    // The first view is a Node, which the small build can check as a model.
    model: kind.name === "Node" && !isCustom ? kind.name : AUTO,
    kind,
  };
}

function customId({ apiVersion, kind }: KindModel): string {
  return `${apiVersion} ${kind}`;
}

function valueChoice({ name, describe }: Model): Choice {
  const { token = "", help = "" } = describe().shapes[0] ?? {};
  const [summary = ""] = help.split(/(?<=\.)\s/);
  return {
    id: name,
    title: name,
    source: token.split(":")[0] ?? "",
    summary,
    model: name,
  };
}

function tokenChoice(token: string): Choice {
  const title = token.slice(token.lastIndexOf(":") + 1);
  return { id: token, title, source: token, summary: "", model: token };
}
