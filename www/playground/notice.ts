export interface Action {
  label: string;
  run(): void;
}

/** A line of news under the header. */
export interface Notice {
  text: string;
  tone?: "warning" | "error";
  actions?: Action[];
}

/** Shows a notice, or clears what is on show. */
export type Notify = (notice: Notice | undefined) => void;
