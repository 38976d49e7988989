import type { FileOptions, Model, OutlineResource } from "plumbline-iac";
import type { EditorModel } from "../state/model.ts";

/** Finds the host's own model for a resource, so that its form, preview and code obey the host's rules. */
export function extendedModelOf(resource: OutlineResource, { models = [] }: FileOptions): EditorModel | undefined {
  const fits = (model: Pick<Model, "name">) => {
    // A Node in a Pulumi program is a `NodeArgs`, which the rules for a Node hold for too.
    const isNamed = model.name === resource.model || `${model.name}Args` === resource.model;
    return isNamed && [undefined, Reflect.get(model, "apiVersion")].includes(resource.apiVersion);
  };
  return [...models].reverse().find(fits) as Model | undefined;
}
