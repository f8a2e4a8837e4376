import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Batch, batchOf, workOn } from "./batch.js";
import { TASKS, type Task, type Tasks } from "./tasks.js";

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
  async map<Name extends Task>(
    task: Name,
    inputs: Batch<Name>["inputs"],
    large: boolean,
    onProgress?: (taken: number) => void,
  ): Promise<Tasks[Name]["result"][]> {
    const batch = batchOf(task, inputs);
    const done: Results<Name> = new Map();
    const helping = large ? [...this.#started()].map((worker) => resultsFrom(worker, batch)) : [];
    await workOn(batch, "front", (index, result) => {
      done.set(index, result);
      onProgress?.(Math.min(inputs.length, Atomics.load(batch.taken, 0)));
    });
    for (const results of await Promise.all(helping)) for (const [index, result] of results) done.set(index, result);
    // What a failed worker had taken is done here.
    for (const [index, input] of inputs.entries()) if (!done.has(index)) done.set(index, await TASKS[task](input));
    return inputs.map((_input, index) => done.get(index) as Tasks[Name]["result"]);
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

type Results<Name extends Task> = Map<number, Tasks[Name]["result"]>;

function resultsFrom<Name extends Task>(worker: Worker, batch: Batch<Name>): Promise<Results<Name>> {
  return new Promise((resolve) => {
    worker.once("message", resolve).once("exit", () => resolve(new Map()));
    worker.postMessage(batch);
  });
}
