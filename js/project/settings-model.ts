/** The shape of `plumbline.yaml`, as a model. So it is checked, completed and explained as any other file is. */

import { loadPackage, type Model } from "plumbline-iac/kubernetes";

export const LEVELS = ["error", "warning", "off"] as const;

const texts = (description: string) => ({ type: "array", items: { type: "string" }, description });
const reference = (name: string) => ({ $ref: `#/types/plumbline:index:${name}` });

const severity = {
  type: "object",
  additionalProperties: reference("Severity"),
  description: "For a problem code: error, warning or off.",
};

const SCHEMA = {
  name: "plumbline",
  types: {
    "plumbline:index:Settings": {
      type: "object",
      properties: {
        exclude: texts("Files and folders that are not checked, written as in a .gitignore."),
        crds: texts("Files and folders with CustomResourceDefinitions, besides those among the checked files."),
        packages: texts("The schemas of Pulumi packages, as pulumi package get-schema prints them."),
        placeholders: texts("Patterns for text that another tool fills in. In a pattern, * stands for any text."),
        severity,
        overrides: {
          type: "array",
          items: reference("Override"),
          description: "Other severities for some paths. A later entry goes before an earlier one.",
        },
      },
    },
    "plumbline:index:Override": {
      type: "object",
      properties: { paths: texts("Files and folders, written as in a .gitignore."), severity },
      required: ["paths", "severity"],
    },
    "plumbline:index:Severity": { type: "string", enum: LEVELS.map((value) => ({ value })) },
  },
};

let model: Model | undefined;

export function settingsModel(): Model {
  model ??= loadPackage(JSON.stringify(SCHEMA)).model("plumbline:index:Settings");
  return model;
}
