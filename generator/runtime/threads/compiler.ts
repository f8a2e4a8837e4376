import { Worker } from "node:worker_threads";
import type { Input, Job, Output } from "./compiler-jobs.js";

/** Runs the jobs that need ts-morph, in order. It is loaded on the main thread when first needed, or earlier in a worker. */
export class Compiler {
  #worker: Worker | undefined;
  readonly #waiting: ((answer: unknown) => void)[] = [];

  /** For a run with little to emit, where loading ts-morph beside the other work saves more than handing over costs. */
  loadInThread(): void {
    const giveUp = (): void => {
      this.#worker = undefined;
      for (const answer of this.#waiting.splice(0)) answer(undefined);
    };
    this.#worker = new Worker(new URL("./compiler-worker.js", import.meta.url))
      .on("message", (answer: unknown) => this.#waiting.shift()?.(answer))
      .on("error", giveUp)
      .on("exit", giveUp);
  }

  loadHere(): Promise<typeof import("./compiler-jobs.js")> {
    return import("./compiler-jobs.js");
  }

  /** If the worker fails, the job runs here. */
  async run<Name extends Job>(job: Name, input: Input<Name>): Promise<Output<Name>> {
    this.#worker?.postMessage([job, input]);
    const answer = this.#worker && (await new Promise((resolve) => this.#waiting.push(resolve)));
    return (answer as Output<Name> | undefined) ?? (await this.loadHere()).runJob(job, input);
  }

  close(): void {
    void this.#worker?.terminate();
  }
}
