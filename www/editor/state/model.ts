import * as api from "plumbline-iac";
import { type KindModel, type Model, type ModelArgs, models } from "plumbline-iac";

/**
 * What the editor asks of a model. Every built-in and loaded model fits.
 * An optional member turns on the feature that needs it.
 */
export type EditorModel = Pick<Model, "name" | "describe" | "inspect" | "locate" | "complete" | "hover" | "stringify"> &
  Partial<
    Pick<Model, "withDefaults" | "emit"> &
      Pick<KindModel<keyof ModelArgs>, "checks" | "dryRun" | "validateUpdate" | "patch">
  >;

/** The name of the model that is shown until another is chosen: the registry's first. */
export const [FIRST_MODEL = ""] = Object.keys(models);

/** In `plumbline-iac/kubernetes/editor`, the import above is the large entry, which has every kind. */
const KINDS: EditorModel[] = Reflect.get(api, "kinds") ?? [];

export const BUILT_IN: EditorModel[] = [...Object.values(models), ...KINDS];

/** In place of a model's name: the text is a whole file, and each resource in it has a model of its own. */
export const AUTO = "auto";

export function resolveModel(model: string | EditorModel): EditorModel {
  if (typeof model !== "string") return model;
  const found = BUILT_IN.find(({ name }) => name === model);
  if (found) return found;
  const elsewhere = KINDS.length > 0 ? "" : " The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";
  throw new Error(`There is no model named "${model}". The models are ${Object.keys(models).join(", ")}.${elsewhere}`);
}
