// Compiled by types.test.js, against the packed package. Each @ts-expect-error fails the test if its line compiles.

import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import {
  AckConfig,
  Allocation,
  type GetInstanceScheduling,
  InstanceGroupManager,
  InstanceScheduling,
  type Model,
  models,
  Node,
  type Problem,
  secret,
  type Taint,
  unknown,
  ValidationError,
} from "plumbline-iac";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function same<A, B>(proof: Same<A, B>): void;

const taint: Taint = { key: "dedicated", effect: "NoSchedule" };
const node = Node.create({ metadata: { name: "n1", labels: { team: "data" } }, spec: { taints: [taint] } });
same<typeof node, Node>(true);
same<NonNullable<typeof node.metadata>["labels"], Record<string, string> | undefined>(true);

// @ts-expect-error: a wrong field
Node.create({ metadata: { name: "n1" }, spec: { taint: [] } });
// @ts-expect-error: a wrong enum value
Node.create({ spec: { taints: [{ key: "dedicated", effect: "NoSchedul" }] } });
// @ts-expect-error: a missing required field
Node.create({ spec: { taints: [{ key: "dedicated" }] } });
// @ts-expect-error: a wrong type
Node.create({ metadata: { labels: { spot: true } } });

// What has a default is optional going in, and present coming out.
const scheduling: GetInstanceScheduling = InstanceScheduling.create({ provisioningModel: "SPOT" });
same<typeof scheduling.automaticRestart, boolean>(true);
// @ts-expect-error: a wrong enum value
InstanceScheduling.create({ provisioningModel: "CHEAP" });
// @ts-expect-error: a wrong field
InstanceScheduling.create({ preemptable: true });
// @ts-expect-error: required fields are missing
AckConfig.create({ namespace: "spark-jobs" });
// @ts-expect-error: required fields are missing
InstanceGroupManager.create({});
same<Allocation["createTime"], number | bigint>(true);

// Unknowns and secrets stand anywhere, and keep their type.
Node.create({ metadata: { name: unknown() }, spec: { taints: [unknown(), secret(taint)], unschedulable: unknown() } });
InstanceScheduling.create({ provisioningModel: secret("SPOT") });
// @ts-expect-error: a secret of the wrong type
Node.create({ spec: { unschedulable: secret("yes") } });

// Resources take one duration, where the lookup has a list.
InstanceScheduling.toArgs(scheduling).maxRunDuration?.seconds;
// @ts-expect-error: the lookup's spelling
InstanceScheduling.toArgs(scheduling).maxRunDurations;
// @ts-expect-error: nobody creates an allocation
Allocation.toArgs;
// @ts-expect-error: only a Node has it
AckConfig.dryRun;
// @ts-expect-error: no such target
Node.emit(node, "cobol");
Node.emit(node, "python");

const parsed = Node.parse("");
same<typeof parsed.value, Node | undefined>(true);
same<ValidationError["problems"], Problem[]>(true);
new Error() instanceof ValidationError;

Object.values(models) satisfies Model[];
Node satisfies StandardSchemaV1 & StandardJSONSchemaV1;
same<StandardSchemaV1.InferOutput<typeof Node>, Node>(true);
