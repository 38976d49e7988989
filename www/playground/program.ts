/** A whole `Pulumi.yaml`, dressed as a model so that the editor's text pane can show it. */

import type { EditorModel } from "plumbline-iac/editor/slim";
import {
  completeProgram,
  extract,
  type Found,
  hoverProgram,
  type Inspection,
  Node,
  type Package,
} from "plumbline-iac/slim";

export const PROGRAM = "Pulumi.yaml";

export function programModel(packages: Package[]): EditorModel {
  return {
    name: PROGRAM,
    describe: () => ({ name: PROGRAM, shapes: [] }),
    inspect: (text) => inspect(text as string, packages),
    complete: (text, offset) => completeProgram(text, offset, { packages }),
    hover: (text, offset) => hoverProgram(text, offset, { packages }),
    // These two are about text, and are the same for every model.
    locate: Node.locate,
    stringify: Node.stringify,
  };
}

/** Every word of a text that could be a type or function token. */
export function tokensIn(text: string): string[] {
  return [...new Set(text.split(/[^\w:/.-]+/).filter((word) => /\w:\w/.test(word)))];
}

function inspect(text: string, packages: Package[]): Inspection {
  const { found, problems: general, unchecked } = extract(text, { packages });
  const inFile = <Place extends { pointer: string }>({ origin }: Found, places: Place[]) =>
    places.map((place) => ({ ...place, pointer: origin.pointer + place.pointer }));
  const problems = [...general, ...found.flatMap((value) => inFile(value, value.problems))];
  problems.sort((a, b) => (a.range?.start.offset ?? 0) - (b.range?.start.offset ?? 0));
  return {
    ...Node.inspect(text),
    valid: problems.every(({ severity }) => severity !== "error"),
    problems,
    unchecked: [...unchecked, ...found.flatMap((value) => inFile(value, value.unchecked))],
    defaults: [],
    get secrets() {
      return found.flatMap((value) => secretsOf(value, packages).map((pointer) => value.origin.pointer + pointer));
    },
  };
}

function secretsOf({ model: token, value }: Found, packages: Package[]): string[] {
  const model = packages.find((loaded) => loaded.kind(token))?.model(token, "inputs", { packages });
  return model?.inspect(model.stringify(value, "json")).secrets ?? [];
}
