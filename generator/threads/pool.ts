import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Batch, type Results, workOn } from "./batch.js";
import { TASKS, type Task } from "./tasks.js";

/** Each worker loads its own parsers, so more would cost memory and gain little. */
const MOST_WORKERS = 3;

/** Runs tasks on the main thread, with worker threads beside it once there is enough work to pay for them. */
export class Pool {
  readonly #size: number;
  #workers: Set<Worker> | undefined;

  constructor(useThreads: boolean) {
    this.#size = useThreads ? Math.min(MOST_WORKERS, availableParallelism() - 1) : 0;
  }

  /** The results, in the order of the inputs. Only a `large` batch is shared. */
  async map(task: Task, inputs: string[], large: boolean, onTaken?: (count: number) => void): Promise<string[]> {
    const batch: Batch = { task, inputs, next: new Int32Array(new SharedArrayBuffer(4)) };
    const helping = large ? [...this.#started()].map((worker) => resultsFrom(worker, batch)) : [];
    const done = new Map((await Promise.all([...helping, workOn(batch, onTaken)])).flat());
    const results: string[] = [];
    // What a failed worker had taken is done here.
    for (const [index, input] of inputs.entries()) results.push(done.get(index) ?? (await TASKS[task](input)));
    return results;
  }

  close(): void {
    for (const worker of this.#workers ?? []) void worker.terminate();
  }

  #started(): Set<Worker> {
    if (this.#workers) return this.#workers;
    const workers = new Set<Worker>();
    for (let count = 0; count < this.#size; count++) {
      const worker = new Worker(new URL("./worker.js", import.meta.url));
      const drop = (): void => void workers.delete(worker);
      workers.add(worker.on("error", drop).on("exit", drop));
    }
    this.#workers = workers;
    return workers;
  }
}

function resultsFrom(worker: Worker, batch: Batch): Promise<Results> {
  return new Promise((resolve) => {
    worker.once("message", resolve).once("exit", () => resolve([]));
    worker.postMessage(batch);
  });
}
