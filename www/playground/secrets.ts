import type { EditorModel } from "plumbline-iac/editor/slim";
import { edit, removeSecrets, unknown } from "plumbline-iac/slim";
import { PROGRAM } from "./program.ts";

/**
 * The text with an unknown for each secret: a value that is wrapped as one, or that stands in a field which
 * the model marks secret. Gives nothing if the text is too broken to be sure of finding the second kind.
 */
export function withoutSecrets(model: EditorModel, original: string): { text: string; removed: number } | undefined {
  let { text, removed } = removeSecrets(original);
  const hasSecretFields = model.describe().shapes.some(({ fields }) => fields.some(({ secret }) => secret));
  if (!hasSecretFields && model.name !== PROGRAM) return { text, removed };

  const { documents, readable } = model.inspect(text);
  if (!readable) return undefined;
  for (let document = 0; document < documents; document++) {
    const { secrets } = model.inspect(text, { document });
    const edited = edit(
      text,
      secrets.map((path) => ({ op: "replace", path, value: unknown() })),
      { document },
    );
    if (edited.problems.length > 0) return undefined;
    text = edited.text;
    removed += secrets.length;
  }
  return { text, removed };
}
