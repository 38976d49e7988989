/** Objects that name another: an Ingress its Service, a pod its ConfigMap or Secret, and an autoscaler its target. */

import { isUnknown } from "plumbline-iac/kubernetes";
import { isSlip } from "../near.ts";
import { known } from "../values.ts";
import { didYouMean, type Finding, listed, NAME, quoted, titleOf } from "./finding.ts";
import type { Neighbours } from "./neighbours.ts";
import type { KubernetesObject } from "./objects.ts";

/** The first of the objects, if each is sure to lack a thing. A folder may hold several of one name. */
function lacking(
  objects: KubernetesObject[],
  thing: string | number,
  isWithout: (object: KubernetesObject) => boolean | undefined,
): KubernetesObject | undefined {
  const isSure = (object: KubernetesObject) => isWithout(object) && !object.file.build.mayAdd(`${thing}`, object.name);
  return objects.every(isSure) ? objects[0] : undefined;
}

export function* ingressPorts(neighbours: Neighbours): Iterable<Finding> {
  for (const ingress of neighbours.objects) {
    for (const { service: name, port, pointer } of ingress.backends ?? []) {
      const field = typeof port === "number" ? "port" : "name";
      const namesakes = neighbours.named(name).filter(({ group, kind }) => group === "" && kind === "Service");
      const service = lacking(namesakes, port, ({ service }) =>
        service?.ports?.every((own) => own[field] !== port && !isUnknown(own[field])),
      );
      if (!service) continue;
      const ports = service.service?.ports ?? [];
      const names = ports.flatMap((own) => known(own.name) ?? []);
      const numbers = ports.flatMap((own) => (typeof own.port === "number" ? own.port : []));
      const meant = typeof port === "string" ? names.find((own) => isSlip(port, own)) : undefined;
      const hint = ports.some(({ targetPort }) => targetPort === port) ? "; that is its targetPort" : didYouMean(meant);
      yield {
        code: "link/ingress-port",
        object: ingress,
        pointer,
        message: `${titleOf(service)} has no port ${listed([port])}${hint}`,
        help: ports.length > 0 ? `Use one of: ${listed([...numbers, ...names])}.` : "Give the Service this port.",
        related: { object: service, pointer: NAME, message: "the Service" },
        meant,
      };
    }
  }
}

export function* missingKeys(neighbours: Neighbours): Iterable<Finding> {
  for (const workload of neighbours.objects) {
    for (const { kind, name, key, pointer } of workload.pods?.wantedKeys ?? []) {
      const namesakes = neighbours.named(name).filter((object) => object.group === "" && object.kind === kind);
      const holder = lacking(namesakes, key, ({ keys }) => keys && keys.length > 0 && !keys.includes(key));
      if (!holder?.keys) continue;
      const meant = holder.keys.find((own) => isSlip(key, own));
      yield {
        code: "link/missing-key",
        object: workload,
        pointer,
        message: `${titleOf(holder)} has no key ${quoted(key)}${didYouMean(meant)}`,
        help: `Add the key, make the reference optional, or use one of: ${listed(holder.keys)}.`,
        related: { object: holder, pointer: NAME, message: `the ${kind}` },
        meant,
      };
    }
  }
}

const SCALABLE = ["Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"];

export function* scaleTargets(neighbours: Neighbours): Iterable<Finding> {
  for (const autoscaler of neighbours.objects) {
    if (!autoscaler.target) continue;
    const { kind, name } = autoscaler.target;
    const namesakes = neighbours.named(name).filter((object) => object.pods && SCALABLE.includes(object.kind));
    if (namesakes.some((object) => object.kind === kind)) continue;
    const near = namesakes[0] ?? neighbours.workloadsNamedNearly(name).find((object) => object.kind === kind);
    if (!near) continue;
    const field = near.kind === kind ? "name" : "kind";
    yield {
      code: "link/scale-target",
      object: autoscaler,
      pointer: `/spec/scaleTargetRef/${field}`,
      message: `there is no ${kind} ${quoted(name)} here; did you mean ${titleOf(near)}?`,
      help: `Correct the ${field}, or nothing is scaled.`,
      related: { object: near, pointer: field === "name" ? NAME : "/kind", message: `the ${near.kind}` },
      meant: near[field],
    };
  }
}
