/** Package schemas as large as the largest real ones. */

const SIZE = 50e6;
/** How many object types one resource reaches. */
const REACH = 40;
export const TOKEN = "large:service0:Thing0";
const SENTENCE = "Says how the thing is set up, and what happens when it is left out. ";
const EXAMPLE = `\n\n## Example Usage\n\n\`\`\`typescript\n${'const thing = new large.Thing("name", { size: "small" });\n'.repeat(400)}\`\`\`\n`;

export interface Style {
  description: string;
  example: string;
  indent: number;
}

export const STYLES = {
  "indented, with examples": { description: SENTENCE.repeat(2), example: EXAMPLE, indent: 4 },
  "indented, short descriptions": { description: SENTENCE, example: "", indent: 4 },
  "compact, no descriptions": { description: "", example: "", indent: 0 },
} satisfies Record<string, Style>;

function schemaOf(resourceCount: number, { description, example, indent }: Style): string {
  const resources: Record<string, unknown> = {};
  const types: Record<string, unknown> = {};
  for (let index = 0; index < resourceCount; index++) {
    const token = (part: number | "") => `large:service${index % 50}/thing${index}${part}:Thing${index}${part}`;
    const properties = (part: number) => ({
      name: { type: "string", description },
      count: { type: "integer", description },
      tags: { type: "object", additionalProperties: { type: "string" }, description },
      parts: { type: "array", items: { $ref: `#/types/${token(1000 + (part % REACH))}` }, description },
    });
    resources[token("")] = { description: description + example, inputProperties: properties(0) };
    for (let part = 0; part < REACH; part++) {
      types[token(1000 + part)] = { type: "object", properties: properties(part + 1), required: ["name"] };
    }
  }
  // Through bytes, to get the flat string that reading a file gives.
  return Buffer.from(JSON.stringify({ name: "large", types, resources }, null, indent)).toString();
}

export const largeSchema = (style: Style) => schemaOf(Math.round((100 * SIZE) / schemaOf(100, style).length), style);
