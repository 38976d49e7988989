// A program as one could write it for version 0.1.0, against whose types it compiles too. Add to it, and change nothing.

import {
  AckConfig,
  type AckConfigInit,
  type BuiltInModel,
  type Extraction,
  type ExtractOptions,
  extract,
  type FieldDescription,
  type Found,
  type Input,
  InstanceScheduling,
  type InstanceSchedulingInit,
  type Json,
  type LoadedModel,
  loadPackage,
  type Model,
  type ModelDescription,
  type ModelInits,
  type ModelName,
  type ModelValues,
  models,
  Node,
  type NodeModel,
  type Outcome,
  type Problem,
  type StandardProps,
  secret,
  unknown,
} from "plumbline-iac";

declare const text: string;
declare const anything: unknown;

// Results are stored, extended and built by hand.
interface Timed extends Outcome<Node> {
  milliseconds: number;
}
export const timed: Timed = { ...Node.parse(text), milliseconds: 1 };
export const outcomes: Outcome<Node>[] = [Node.dryRun(anything), { valid: text === "", problems: [], unchecked: [] }];
export const { value: parsed = {} } = Node.parse(text);
export const own: Problem = { code: `acme/${text}`, severity: "error", message: "no", pointer: "" };
export const codes: string[] = Node.check(text).problems.flatMap(({ code }) => (code === "acme/own" ? [] : [code]));

// What is found is JSON, under any name.
interface Reviewed extends Found {
  reviewer: string;
}
declare const options: ExtractOptions;
export const extractions: Extraction[] = [extract(text), extract(text, options), extract(text, { values: false })];
export const reviewed: Reviewed[] = extract(text).found.map((found) => ({ ...found, reviewer: "" }));
for (const { model, value } of extract(text).found) {
  const json: Json | undefined = value;
  if (model === "aws:s3/bucket:Bucket" || model === text || model.startsWith("gcp")) (value as { acl: string }).acl;
  if (model === "Node") (value as Node).metadata?.name;
  if (model === "AckConfig") value satisfies Json | undefined;
  if (typeof value === "object" && value !== null && !Array.isArray(value)) value.name;
  models[model as ModelName].emit(json, "terraform");
}

// Anything may be handed on, and `create` says whether it holds secrets.
AckConfig.toArgs(anything);
AckConfig.toArgs({ stray: 1 });
AckConfig.emit(null, "kotlin");
for (const model of Object.values(models)) model.emit(anything, "typescript");
export function emit<Value>(value: Value) {
  return Node.emit(value, "typescript");
}
export const plain: AckConfig = AckConfig.create(JSON.parse(text));
export const typed = (init: AckConfigInit): AckConfig => AckConfig.create(init);
export const generic = <Init extends AckConfigInit>(init: Init): AckConfig => AckConfig.create(init);
export const cpu = <Init extends AckConfigInit>(init: Init): number => AckConfig.create(init).limitCpu;
export const spread: Node = Node.create({ ...parsed, spec: { podCIDRs: [text], taints: undefined } });
export const named: string | undefined = Node.create({ metadata: { name: unknown() } }).metadata?.name;
export const marked: Input<InstanceScheduling> = InstanceScheduling.create({ preemptible: secret(true) });
export const again = (init: Input<InstanceSchedulingInit>) => InstanceScheduling.create(init);
const frozen = { spec: { podCIDRs: ["10.0.0.0/24"] } } as const;
export const fromConstant: Input<Node> = Node.create(frozen);
export const mapped = (inits: Input<InstanceSchedulingInit>[]) => inits.map(InstanceScheduling.create);
export const several = (inits: InstanceSchedulingInit[]): Input<InstanceScheduling>[] =>
  inits.map(InstanceScheduling.create);
export const argument: Parameters<typeof Node.create>[0] = { metadata: secret({ name: "a" }) };

// Models are passed around under their general types.
const loaded: LoadedModel = loadPackage(text).model(text);
export const general: Model[] = [Node, AckConfig, loaded, { ...Node, name: "Ours" }];
export const specific: [Model<Node>, NodeModel, BuiltInModel<"AckConfig">] = [Node, Node, AckConfig];
export function read<Value>(model: Model<Value>): Value | undefined {
  return model.parse(text).value;
}
export const make = <Name extends ModelName>(model: BuiltInModel<Name>, init: ModelInits[Name]): ModelValues[Name] =>
  model.create(init);
export const standard: StandardProps<Node> = Node["~standard"];
export const description: ModelDescription = Node.describe();
export const field: FieldDescription = {
  name: "a",
  help: "",
  type: { kind: "string" },
  required: false,
  primary: false,
  readOnly: false,
  secret: false,
  multiline: false,
};
