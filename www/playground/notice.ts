/** A line of news under the header. */
export interface Notice {
  text: string;
  tone?: "warning" | "error";
  /** A share link to show beside the text. */
  link?: string;
}

/** Shows a notice or an error's message, or clears what is on show. */
export type Notify = (notice: Notice | Error | undefined) => void;
