// Compiled by types.test.js, against the packed package. Each @ts-expect-error fails the test if its line compiles.

import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { FormApi } from "@tanstack/form-core";
import * as small from "plumbline-iac";
import {
  AckConfig,
  Deployment,
  extract,
  type Input,
  InstanceScheduling,
  type InstanceSchedulingInit,
  Node,
  type OwnRule,
  openFile,
  type Problem,
  secret,
} from "plumbline-iac/kubernetes";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function same<A, B>(proof: Same<A, B>): void;

const parsed = AckConfig.parse("");
if (parsed.valid) parsed.value.limitCpu satisfies number;
else parsed.value satisfies undefined;
// @ts-expect-error: it may be invalid
parsed.value.limitCpu;
const stored = Deployment.dryRun({});
if (stored.valid) stored.value satisfies Deployment;

for (const found of small.extract("").found) {
  if (found.model === "AckConfig") found.value.limitCpu satisfies number;
}
for (const found of extract("").found) {
  if (found.model === "Deployment") found.value.spec?.replicas satisfies number | undefined;
  if (found.model === "Node") found.value satisfies Node;
  if (found.model === "HTTPRoute") found.value satisfies { spec: object };
  // @ts-expect-error: another model's type
  if (found.model === "Node") found.value satisfies AckConfig;
}
for (const found of openFile("").check().found) {
  if (found.model === "Service") found.value?.spec?.ports?.[0]?.port satisfies number | undefined;
}

// An editor offers the members of these unions.
same<Extract<Problem["code"], "input/empty" | "input/no-such-code">, "input/empty">(true);
type Offered<Argument> = Argument extends unknown ? keyof Argument : never;
"limitCpu" satisfies Offered<Parameters<typeof AckConfig.toArgs>[0]>;
"spec" satisfies Offered<Parameters<typeof Deployment.emit>[0]>;

const marked = InstanceScheduling.create({ preemptible: secret(true) });
same<typeof marked, Input<InstanceScheduling>>(true);

const rule: OwnRule<AckConfig> = {
  code: "acme/cpu-ceiling",
  check: (value) => (value.limitCpu > 16 ? [{ pointer: "/limitCpu", message: "too many" }] : []),
};
const Ours = AckConfig.extend({ rules: [rule] }).extend({ fields: { "/namespace": { readOnly: true } } });
same<typeof Ours, typeof AckConfig>(true);
Deployment.extend({ rules: [{ code: "a/b", check: ({ spec }) => (spec?.replicas ? [] : []) }] }).dryRun({});
// @ts-expect-error: a field that the model lacks
AckConfig.extend({ rules: [{ code: "a/b", check: (value) => (value.cpus ? [] : []) }] });
// @ts-expect-error: a rule for another model
Node.extend({ rules: [rule] });
// @ts-expect-error: no such setting
Node.extend({ fields: { "/spec": { disabled: true } } });
openFile("", { models: [Ours, small.Node] });

InstanceScheduling.input satisfies StandardSchemaV1 & StandardJSONSchemaV1;
same<StandardSchemaV1.InferInput<typeof InstanceScheduling.input>, InstanceSchedulingInit>(true);
same<StandardSchemaV1.InferOutput<typeof InstanceScheduling.input>, InstanceScheduling>(true);
const defaultValues: InstanceSchedulingInit = { provisioningModel: "SPOT" };
new FormApi({ defaultValues, validators: { onChange: InstanceScheduling.input } });
