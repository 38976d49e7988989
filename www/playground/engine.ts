/** The wasm. The page starts on the small build, and the large one takes its place when a document needs it. */

import { init } from "plumbline-iac/kubernetes/slim";

export function startEngine(): Promise<void> {
  return init(new URL("plumbline.wasm", import.meta.url), { kinds: false });
}

export function loadLargeBuild(): Promise<void> {
  return init(new URL("kubernetes.wasm", import.meta.url));
}

/** The download of the large build, which has every Kubernetes kind. Until it arrives, those are "not checked". */
export class Kinds {
  state: "absent" | "loading" | "ready" | "failed" = "absent";
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** After a failure, only `load` tries again, so that typing does not. */
  need(): void {
    if (this.state === "absent") void this.load();
  }

  async load(): Promise<void> {
    if (this.state === "loading" || this.state === "ready") return;
    this.state = "loading";
    this.state = await loadLargeBuild().then(
      () => "ready" as const,
      () => "failed" as const,
    );
    this.#changed();
  }
}
