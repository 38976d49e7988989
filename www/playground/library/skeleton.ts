/** The start of a manifest whose kind has no example: its name, and a stand-in for each field that it must have. */

import {
  type FieldDescription,
  type Json,
  type KindFacts,
  type Model,
  pointerKeys,
  type ShapeDescription,
  type TypeDescription,
} from "plumbline-iac/kubernetes/slim";

/** A type may require itself. */
const DEEPEST = 8;

export function header({ apiVersion, kind }: KindFacts): string {
  return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: example\n`;
}

/** The model is asked what is missing, level by level, since that may depend on what is there. */
export function skeleton(model: Model & KindFacts): string {
  const { shapes } = model.describe();
  const manifest: Record<string, Json> = {
    apiVersion: model.apiVersion,
    kind: model.kind,
    metadata: { name: "example" },
  };
  fill(manifest, ["spec"], shapes);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const missing = model.validate(manifest).problems.filter(({ code }) => code === "value/missing-field");
    if (missing.length === 0) break;
    for (const { pointer } of missing) fill(manifest, pointerKeys(pointer), shapes);
  }
  return model.stringify(manifest, "yaml");
}

/** Gives the field at a path, and any parent that is absent, a stand-in. */
function fill(manifest: Json, path: string[], shapes: ShapeDescription[]): void {
  let [parent, type]: [Json | undefined, TypeDescription] = [manifest, { kind: "object", shape: 0 }];
  for (const key of path) {
    const field: Pick<FieldDescription, "type" | "min"> | undefined =
      type.kind === "list" ? { type: type.item } : fieldOf(type, key, shapes);
    if (!field || typeof parent !== "object" || parent === null) return;
    const members = parent as Record<string, Json>;
    members[key] ??= standIn(field.type, field.min);
    [parent, type] = [members[key], field.type];
  }
}

function fieldOf(type: TypeDescription, key: string, shapes: ShapeDescription[]): FieldDescription | undefined {
  return type.kind === "object" ? shapes[type.shape]?.fields.find(({ name }) => name === key) : undefined;
}

function standIn(type: TypeDescription, min = 1): Json {
  switch (type.kind) {
    case "list":
      return [standIn(type.item)];
    case "union":
      return type.members[0] ? standIn(type.members[0], min) : {};
    case "enum":
      return type.choices[0]?.value ?? "";
    case "integer":
    case "number":
      return min;
    case "boolean":
      return false;
    case "quantity":
      return "1";
    case "string":
      return "example";
    default:
      return {};
  }
}
