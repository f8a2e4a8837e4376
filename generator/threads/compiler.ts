import { Worker } from "node:worker_threads";
import type { Input, Job, Output } from "./compiler-jobs.js";

/** Runs the jobs that need ts-morph, one at a time. It is loaded on the main thread when first needed, or earlier in a worker. */
export class Compiler {
  #worker: Worker | undefined;

  /** For a run with little to emit, where loading ts-morph beside the other work saves more than handing over costs. */
  loadInThread(): void {
    const drop = (): void => {
      this.#worker = undefined;
    };
    this.#worker = new Worker(new URL("./compiler-worker.js", import.meta.url)).on("error", drop).on("exit", drop);
  }

  loadHere(): Promise<typeof import("./compiler-jobs.js")> {
    return import("./compiler-jobs.js");
  }

  /** If the worker fails, the job runs here. */
  async run<Name extends Job>(job: Name, input: Input<Name>): Promise<Output<Name>> {
    const answer = this.#worker && (await ask<Output<Name>>(this.#worker, [job, input]));
    return answer ?? (await this.loadHere()).runJob(job, input);
  }

  close(): void {
    void this.#worker?.terminate();
  }
}

function ask<Answer>(worker: Worker, question: unknown): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(undefined);
    worker.once("exit", giveUp).once("message", (answer: Answer) => {
      worker.off("exit", giveUp);
      resolve(answer);
    });
    worker.postMessage(question);
  });
}
