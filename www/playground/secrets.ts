import type { EditorModel } from "plumbline-iac/editor/slim";
import { edit, openFile, removeSecrets, unknown } from "plumbline-iac/slim";
import { PROGRAM, type ProgramModel } from "./program.ts";

/**
 * The text with an unknown for each secret: a value that is wrapped as one, or that stands in a secret field or
 * in a Kubernetes Secret. Gives nothing if the text is too broken to be sure of finding the plain ones.
 */
export function withoutSecrets(model: EditorModel, original: string): { text: string; removed: number } | undefined {
  let { text, removed } = removeSecrets(original);
  const hasSecretFields = model.describe().shapes.some(({ fields }) => fields.some(({ secret }) => secret));
  const file = "open" in model ? (model as ProgramModel).open(text) : openFile(text, { model });
  const { readable, secretFields, problems } = file.check({ values: false });
  if (!hasSecretFields && model.name !== PROGRAM && secretFields.length === 0) return { text, removed };

  // No pointer leads to the earlier value of a repeated key.
  if (!readable || problems.some(({ code, secret }) => secret && code === "syntax/repeated-key")) return undefined;
  for (const document of new Set(secretFields.map((field) => field.document))) {
    const fields = secretFields.filter((field) => field.document === document);
    const edited = edit(
      text,
      fields.map(({ pointer }) => ({ op: "replace", path: pointer, value: unknown() })),
      { document },
    );
    if (edited.problems.length > 0) return undefined;
    text = edited.text;
  }
  return { text, removed: removed + secretFields.length };
}
