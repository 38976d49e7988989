// A schema's descriptions are Markdown for a documentation site, with each example in six languages.

const MAY_HAVE_MARKUP = /[<{[#*~\r]|```/;
const EXAMPLES_START = /\{\{% examples? %\}\}|<!--\s*Start PulumiCodeChooser/;
const EXAMPLES_END = /\{\{% \/examples? %\}\}|<!--\s*End PulumiCodeChooser/;
const FENCE = /^\s*(?:```|~~~)[^`]*$/;
const HEADING = /^(#{1,6}) +(.*)/;
const EXAMPLE_TITLE = /^(?:Examples?|Import(?:ing)?)\b/i;
/** The opening tag spells a name in each language, with quotes that are not escaped. What it encloses is kept. */
const LANGUAGE_SPAN = /<span pulumi-lang-.{0,4000}?">(.{0,500}?)<\/span>/gs;
const CROSS_REFERENCE = /\{\{% ref [^%]{0,300}?(\w{1,100}) %\}\}/g;
const LINK = /!?\[([^[\]]{1,300})\]\(((?:[^\s()]|\([^\s()]{0,100}\)){1,500})\)/g;
const MARKUP = /\{\{[%<][^{}]{0,200}\}\}|<!--.{0,500}?-->|<\/?span\b[^<>]{0,200}>/gs;
const BOLD = /(?<![\w*/])\*\*(\w[^*\n]{0,200})\*\*/g;

/** The prose of a description: no examples, no code blocks, no markup. Backticks stay, as they read well as text. */
export function plainText(markdown: string): string {
  if (!MAY_HAVE_MARKUP.test(markdown)) return markdown.trim();
  return withoutExamples(markdown)
    .replace(LANGUAGE_SPAN, "$1")
    .replace(CROSS_REFERENCE, "$1")
    .replace(MARKUP, "")
    .replace(LINK, (_, label: string, target: string) => (/^https?:/.test(target) ? `${label} (${target})` : label))
    .replace(BOLD, "$1")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function withoutExamples(markdown: string): string {
  const kept: string[] = [];
  let inCode = false;
  let inExamples = false;
  /** The level of the heading whose section is being left out. */
  let skippedLevel = 0;
  for (const line of markdown.split(/\r?\n/)) {
    if (FENCE.test(line)) {
      inCode = !inCode;
      continue;
    }
    const [start, end] = [EXAMPLES_START.exec(line), EXAMPLES_END.exec(line)];
    if (start || end) {
      const before = inExamples || !start ? "" : line.slice(0, start.index);
      const after = end
        ? line
            .slice(end.index)
            .split(/%\}\}|-->/)
            .at(-1)
        : "";
      if (!skippedLevel) kept.push(before + after);
      inCode = false;
      inExamples = !end;
      continue;
    }
    if (inCode || inExamples) continue;
    const [, marks, title] = HEADING.exec(line) ?? [];
    if (marks && (!skippedLevel || marks.length <= skippedLevel)) {
      skippedLevel = EXAMPLE_TITLE.test(title ?? "") ? marks.length : 0;
    }
    if (!skippedLevel) kept.push(title ?? line);
  }
  return kept.join("\n");
}
