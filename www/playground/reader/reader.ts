import type { Reply, Request, Requests } from "./protocol.ts";

/** A worker that reads one file. Closing it is what gives the memory of a large file back. */
export class Reader {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #nextId = 0;

  constructor(onProgress: (fraction: number) => void) {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress(data.progress);
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("error" in data) waiting?.reject(new Error(data.error));
      else waiting?.resolve(data.result);
    });
    this.#worker.addEventListener("error", () => {
      const error = new Error("The worker that reads files could not run. Reload the page and try again.");
      for (const { reject } of this.#waiting.values()) reject(error);
    });
  }

  /** Never settles if the reader is closed first, so whatever waited for the answer is abandoned too. */
  ask<Name extends keyof Requests>(
    name: Name,
    ...parameters: Parameters<Requests[Name]>
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    const request: Request = { id: this.#nextId++, name, parameters };
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.set(request.id, { resolve, reject }));
  }

  close(): void {
    this.#worker.terminate();
  }
}
