/** A Service and the pods that it selects. */

import { childPointer } from "plumbline-iac/kubernetes";
import { isSlip } from "../near.ts";
import { type Fields, known } from "../values.ts";
import { didYouMean, type Finding, listed, quoted, titleOf } from "./finding.ts";
import type { Neighbours } from "./neighbours.ts";
import type { KubernetesObject } from "./objects.ts";

export function* services(neighbours: Neighbours): Iterable<Finding> {
  for (const service of neighbours.objects) {
    if (!service.service) continue;
    // A kustomization gives its labels to the selector and to the pods alike.
    const wanted = Object.entries(service.service.selector).filter(([key]) => !service.file.build.setsLabel(key));
    if (wanted.length === 0) continue;
    const selector = Object.fromEntries(wanted);
    const selected = neighbours.selectedBy(selector);
    if (neighbours.uncertain.some((workload) => !selected.includes(workload) && mayMatch(selector, workload))) continue;
    yield* selected.length > 0 ? targetPorts(service, selected) : nearMiss(service, selector, neighbours);
  }
}

function mayMatch(selector: Fields, { pods }: KubernetesObject): boolean {
  const labels = pods?.labels;
  const mayHave = ([key, value]: [string, unknown]) =>
    !labels || (Object.hasOwn(labels, key) && (labels[key] === value || !known(labels[key])));
  return Object.entries(selector).every(mayHave);
}

function* nearMiss(service: KubernetesObject, selector: Fields, neighbours: Neighbours): Iterable<Finding> {
  const wanted = Object.entries(selector);
  const namesakes = neighbours.named(service.name).filter(({ pods }) => pods);
  const nearlyLabelled = wanted.flatMap(([key, value]) => neighbours.workloadsLabelledNearly(key, value));
  for (const workload of [...namesakes, ...nearlyLabelled]) {
    const labels = workload.pods?.labels ?? {};
    const [miss, ...further] = wanted.filter(([key, value]) => labels[key] !== value);
    if (!miss) continue;
    const [key, value] = miss;
    // A key that the pods lack altogether may be one that an operator gives them while they run.
    const ownKey = Object.hasOwn(labels, key) ? key : Object.keys(labels).find((own) => isSlip(key, own));
    if (ownKey === undefined) continue;
    const ownValue = String(labels[ownKey]);
    const isMistyped = further.length === 0 && (ownValue === value || isSlip(String(value), ownValue));
    if (!isMistyped && !namesakes.includes(workload)) continue;
    yield {
      code: "link/selector",
      object: service,
      pointer: childPointer("/spec/selector", key),
      message: `this selector matches no workload here: ${titleOf(workload)} has the label ${quoted(`${ownKey}: ${ownValue}`)}`,
      help: "Make the selector and the labels of the pods agree, or the Service has no endpoints.",
      related: {
        object: workload,
        pointer: childPointer(`${workload.pods?.pointer}/metadata/labels`, ownKey),
        message: "the label of its pods",
      },
      meant: ownKey === key ? ownValue : undefined,
    };
    return;
  }
}

function* targetPorts(service: KubernetesObject, selected: KubernetesObject[]): Iterable<Finding> {
  for (const [index, { targetPort }] of (service.service?.ports ?? []).entries()) {
    const name = known(targetPort);
    // The server refuses a number in quotes, and that has been said.
    if (!name || /^\d+$/.test(name)) continue;
    const mayHaveIt = ({ pods, file, name: own }: KubernetesObject) =>
      !pods?.portNames || pods.portNames.includes(name) || file.build.mayAdd(name, own);
    const [workload] = selected;
    if (!workload || selected.some(mayHaveIt)) continue;
    const names = workload.pods?.portNames ?? [];
    const meant = names.find((own) => isSlip(name, own));
    yield {
      code: "link/target-port",
      object: service,
      pointer: `/spec/ports/${index}/targetPort`,
      message: `no container of ${titleOf(workload)} has a port named ${quoted(name)}${didYouMean(meant)}`,
      help:
        names.length > 0 ? `Use a number, or one of: ${listed(names)}.` : "Use a number, or name the container's port.",
      related: { object: workload, pointer: "/metadata/name", message: "the selected workload" },
      meant,
    };
  }
}
