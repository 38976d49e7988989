import { PROGRAM } from "../documents/content.ts";
import ackConfig from "./ack-config.yaml";
import ackConfigFaulty from "./ack-config-faulty.yaml";
import allocation from "./allocation.yaml";
import allocationFaulty from "./allocation-faulty.yaml";
import instanceGroupManager from "./instance-group-manager.yaml";
import instanceGroupManagerFaulty from "./instance-group-manager-faulty.yaml";
import instanceScheduling from "./instance-scheduling.yaml";
import instanceSchedulingFaulty from "./instance-scheduling-faulty.yaml";
import kinds from "./kinds.yaml";
import node from "./node.yaml";
import nodeArgs from "./node-args.yaml";
import nodeArgsFaulty from "./node-args-faulty.yaml";
import nodeFaulty from "./node-faulty.yaml";
import program from "./program.yaml";
import programFaulty from "./program-faulty.yaml";
import regionalGroup from "./region-instance-group-manager.yaml";
import regionalGroupFaulty from "./region-instance-group-manager-faulty.yaml";

export interface Examples {
  clean?: string;
  faulty?: string;
}

/** By the name of the model. */
export const examples = new Map<string, Examples>([
  ["Node", { clean: node, faulty: nodeFaulty }],
  ["NodeArgs", { clean: nodeArgs, faulty: nodeArgsFaulty }],
  ["AckConfig", { clean: ackConfig, faulty: ackConfigFaulty }],
  ["InstanceScheduling", { clean: instanceScheduling, faulty: instanceSchedulingFaulty }],
  ["InstanceGroupManager", { clean: instanceGroupManager, faulty: instanceGroupManagerFaulty }],
  ["RegionInstanceGroupManager", { clean: regionalGroup, faulty: regionalGroupFaulty }],
  ["Allocation", { clean: allocation, faulty: allocationFaulty }],
  [PROGRAM, { clean: program, faulty: programFaulty }],
]);

/** A small manifest that works, for each kind that has rules and for some others. The comment above it is its summary. */
export function manifestOf(apiVersion: string, kind: string): { summary: string; text: string } | undefined {
  const documents = kinds.split(/^---\n/m);
  const example = documents.find((text) => text.includes(`\napiVersion: ${apiVersion}\nkind: ${kind}\n`));
  const [, summary, text] = /^# (.*?)\n(.*)$/s.exec(example ?? "") ?? [];
  return summary && text ? { summary, text } : undefined;
}
