/** What ends the first line of a text, and so should end those that are added to it. */
export function lineEndOf(text: string, otherwise = "\n"): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? otherwise;
}
