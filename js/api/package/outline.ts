// A `Pulumi.yaml` outside its resources' properties, as a linked schema. It serves completion and hover, not checks.

import type { Spec } from "./schema.ts";

const LINES = { program: 0, resource: 1, options: 2, variable: 3, invocation: 4 };

const of = (type: string) => (description: string) => ({ type, description });
const [text, flag, map] = [of("string"), of("boolean"), of("object")];
const list = (description: string) => ({ type: "array", items: { type: "string" }, description });
const mapOf = ($ref: number, description: string) => ({ ...map(description), additionalProperties: { $ref } });
const anyMap = (description: string) => ({ ...map(description), additionalProperties: { $ref: "pulumi.json#/Any" } });
const oneOf = (values: string[], description: string) =>
  values.length > 0 ? { enum: values.map((value) => ({ value })), description } : text(description);

export function outline(resourceTypes: string[], functions: string[]): string {
  const types: Record<keyof typeof LINES, Spec> = {
    program: {
      name: text("The name of the project."),
      runtime: oneOf(["yaml"], "The language of the program."),
      description: text("What the project is for."),
      config: anyMap("The settings that each stack gives."),
      variables: mapOf(LINES.variable, "Values that are computed once and used by name."),
      resources: mapOf(LINES.resource, "What to deploy, by name."),
      outputs: anyMap("What the stack exports."),
    },
    resource: {
      type: oneOf(resourceTypes, "The token of the resource."),
      properties: anyMap("The inputs of the resource."),
      options: { $ref: LINES.options, description: "How Pulumi manages the resource." },
      get: anyMap("Reads a resource that exists already, by its id."),
      name: text("The name in the stack, if it is not the key."),
      defaultProvider: flag("Makes this provider the default for its package."),
    },
    options: {
      additionalSecretOutputs: list("Outputs to encrypt as well."),
      aliases: list("Earlier URNs of this resource."),
      customTimeouts: map("How long create, update and delete may take."),
      deleteBeforeReplace: flag("Deletes the old resource before creating its replacement."),
      deletedWith: text("A resource whose deletion takes this one with it."),
      dependsOn: list("Resources that must exist first."),
      ignoreChanges: list("Properties whose changes are not deployed."),
      import: text("The id of an existing resource to adopt."),
      parent: text("The resource that holds this one."),
      protect: flag("Refuses to delete the resource."),
      provider: text("The provider to use in place of the default."),
      providers: list("The providers for a component's children."),
      replaceOnChanges: list("Properties whose changes replace the resource."),
      retainOnDelete: flag("Leaves the real resource in place when Pulumi deletes it."),
      version: text("The version of the provider."),
    },
    variable: { "fn::invoke": { $ref: LINES.invocation, description: "Calls a function of a package." } },
    invocation: {
      function: oneOf(functions, "The token of the function."),
      arguments: anyMap("The inputs of the function."),
      return: text("The one output to keep."),
    },
  };
  return Object.entries(types)
    .map(([name, properties]) => JSON.stringify({ name, properties }))
    .join("\n");
}
