import type { Reply, Request, Requests } from "./protocol.ts";

/** A worker that reads one file. Closing it is what gives the memory of a large file back. */
export class Reader {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #nextId = 0;
  #failure: Error | undefined;

  constructor(onProgress?: (fraction: number) => void) {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("error" in data) waiting?.reject(new Error(data.error));
      else waiting?.resolve(data.result);
    });
    this.#worker.addEventListener("error", () => {
      this.#fail("the worker that reads files could not run. Reload the page and try again.");
    });
  }

  /** Fails if the reader is closed first. */
  ask<Name extends keyof Requests>(
    name: Name,
    ...parameters: Parameters<Requests[Name]>
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    if (this.#failure) return Promise.reject(this.#failure);
    const request: Request = { id: this.#nextId++, name, parameters };
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.set(request.id, { resolve, reject }));
  }

  close(): void {
    this.#worker.terminate();
    this.#fail("the reading was stopped.");
  }

  #fail(message: string): void {
    this.#failure = new Error(message);
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
  }
}
