/** What the checks across objects need to know of each. It is far less than the object, so a large folder fits in memory. */

import { childPointer, type FoundValue, isUnknown } from "plumbline-iac/kubernetes";
import type { ProjectFile } from "../file.ts";
import { at, type Fields, fields, holdsUnknown, isMap, items, known } from "../values.ts";

export interface KubernetesObject {
  file: ProjectFile;
  /** Its index among the values that were found in the file. */
  index: number;
  group: string;
  kind: string;
  /** `""` where it names none. */
  namespace: string;
  name: string;
  /** Of a workload. */
  pods?: Pods;
  /** Of a Service that leads to pods. */
  service?: { selector: Fields; ports: ServicePort[] | undefined };
  /** Of an Ingress. */
  backends?: Backend[];
  /** Of a ConfigMap or Secret, if they are all known. */
  keys?: string[];
  /** Of an autoscaler. */
  target?: { kind: string; name: string };
}

export interface Pods {
  /** Where their `metadata` and `spec` are. */
  pointer: string;
  /** Absent if not even the keys are known. */
  labels: Fields | undefined;
  /** Absent if one is not known. */
  portNames: string[] | undefined;
  wantedKeys: WantedKey[];
}

export interface WantedKey {
  kind: "ConfigMap" | "Secret";
  name: string;
  key: string;
  pointer: string;
}

export interface ServicePort {
  name: unknown;
  port: unknown;
  targetPort: unknown;
}

export interface Backend {
  service: string;
  port: string | number;
  pointer: string;
}

const TEMPLATE = ["spec", "template"];

/** The way to the pods of each kind of workload. */
const WORKLOADS = new Map([
  ["/Pod", []],
  ["/ReplicationController", TEMPLATE],
  ["apps/Deployment", TEMPLATE],
  ["apps/ReplicaSet", TEMPLATE],
  ["apps/StatefulSet", TEMPLATE],
  ["apps/DaemonSet", TEMPLATE],
  ["batch/Job", TEMPLATE],
  ["batch/CronJob", ["spec", "jobTemplate", ...TEMPLATE]],
]);

export function objectOf(
  { value, origin }: FoundValue,
  index: number,
  file: ProjectFile,
): KubernetesObject | undefined {
  const { apiVersion, kind: givenKind, metadata, spec } = fields(value);
  const [version, kind] = [known(apiVersion), known(givenKind)];
  if (origin.format !== "kubectl" || !version || !kind) return undefined;
  const group = version.includes("/") ? version.slice(0, version.indexOf("/")) : "";
  const { name, namespace } = fields(metadata);
  const object: KubernetesObject = {
    file,
    index,
    group,
    kind,
    namespace: typeof namespace === "string" ? namespace : "",
    name: known(name) ?? "",
  };
  const type = `${group}/${kind}`;
  const way = WORKLOADS.get(type);
  if (way) object.pods = podsOf(at(value, ...way), way.reduce(childPointer, ""));
  if (type === "/Service") object.service = serviceOf(fields(spec));
  if (type === "networking.k8s.io/Ingress") object.backends = backendsOf(fields(spec));
  if (type === "/ConfigMap" || type === "/Secret") object.keys = keysOf(fields(value));
  if (type === "autoscaling/HorizontalPodAutoscaler") object.target = targetOf(fields(at(spec, "scaleTargetRef")));
  return object;
}

/** Each item of a list in a value, with its pointer. */
function eachIn(value: unknown, pointer: string, ...keys: string[]): [unknown, string][] {
  return items(at(value, ...keys)).map((item, index) => [item, `${pointer}/${keys.join("/")}/${index}`]);
}

function podsOf(template: unknown, pointer: string): Pods {
  const { metadata, spec } = fields(template);
  const { labels } = fields(metadata);
  const lists = ["containers", "initContainers"];
  const containers = lists.flatMap((list) => eachIn(spec, `${pointer}/spec`, list));
  const ports = containers.map(([container]) => at(container, "ports"));
  const names = ports.flatMap(items).map((port) => (isMap(port) ? port.name : port));
  const parts = [template, spec, ...lists.map((list) => at(spec, list)), ...containers.map(([one]) => one), ...ports];
  return {
    pointer,
    labels: [template, metadata, labels].some(isUnknown) ? undefined : fields(labels),
    portNames: [...parts, ...names].some(isUnknown) ? undefined : names.flatMap((name) => known(name) ?? []),
    wantedKeys: [
      ...containers.flatMap(keysInEnvironment),
      ...eachIn(spec, `${pointer}/spec`, "volumes").flatMap(keysInVolume),
    ],
  };
}

function keysInEnvironment([container, pointer]: [unknown, string]): WantedKey[] {
  return eachIn(container, pointer, "env").flatMap(([variable, place]) => {
    const { configMapKeyRef, secretKeyRef } = fields(at(variable, "valueFrom"));
    return [
      ...wanted("ConfigMap", configMapKeyRef, configMapKeyRef, `${place}/valueFrom/configMapKeyRef`),
      ...wanted("Secret", secretKeyRef, secretKeyRef, `${place}/valueFrom/secretKeyRef`),
    ];
  });
}

function keysInVolume([volume, pointer]: [unknown, string]): WantedKey[] {
  const sources = [[volume, pointer] as const, ...eachIn(volume, pointer, "projected", "sources")];
  return sources.flatMap(([source, place]) => {
    const inField = (field: string, kind: WantedKey["kind"]) =>
      eachIn(source, place, field, "items").flatMap(([item, inner]) => wanted(kind, at(source, field), item, inner));
    return [...inField("configMap", "ConfigMap"), ...inField("secret", "Secret")];
  });
}

/** `reference` names the object, and `holder`, at `pointer`, names the key. */
function wanted(kind: WantedKey["kind"], reference: unknown, holder: unknown, pointer: string): WantedKey[] {
  const { name: plainName, secretName, optional } = fields(reference);
  const [name, key] = [known(plainName ?? secretName), known(at(holder, "key"))];
  return name && key && !optional ? [{ kind, name, key, pointer: `${pointer}/key` }] : [];
}

function serviceOf({ type, selector, ports }: Fields): KubernetesObject["service"] {
  if (type === "ExternalName") return undefined;
  const portOf = ({ name, port, targetPort }: Fields) => ({ name, port, targetPort });
  const areKnown = Array.isArray(ports) && ports.every(isMap);
  return { selector: holdsUnknown(selector) ? {} : fields(selector), ports: areKnown ? ports.map(portOf) : undefined };
}

function backendsOf(spec: Fields): Backend[] {
  const paths = eachIn(spec, "/spec", "rules").flatMap(([rule, pointer]) => eachIn(rule, pointer, "http", "paths"));
  const backends = paths.map(([path, pointer]) => [at(path, "backend"), `${pointer}/backend`] as const);
  return [[spec.defaultBackend, "/spec/defaultBackend"] as const, ...backends].flatMap(([backend, pointer]) => {
    const service = known(at(backend, "service", "name"));
    const { number, name } = fields(at(backend, "service", "port"));
    const [field, port] = typeof number === "number" ? ["number", number] : ["name", known(name)];
    // With this name, the AWS controller takes the backend from an annotation.
    return service && port && port !== "use-annotation"
      ? [{ service, port, pointer: `${pointer}/service/port/${field}` }]
      : [];
  });
}

function keysOf({ type, data, binaryData, stringData }: Fields): string[] | undefined {
  const maps = [data, binaryData, stringData].filter((map) => map !== undefined && map !== null);
  // The cluster fills a token's Secret.
  if (type === "kubernetes.io/service-account-token" || !maps.every(isMap)) return undefined;
  return maps.flatMap((map) => Object.keys(map));
}

function targetOf(reference: Fields): KubernetesObject["target"] {
  const [kind, name] = [known(reference.kind), known(reference.name)];
  return kind && name && WORKLOADS.has(kind === "ReplicationController" ? `/${kind}` : `apps/${kind}`)
    ? { kind, name }
    : undefined;
}
