import { TASKS, type Task } from "./tasks.js";

/** Work that threads share. Each takes the next input that none has taken, so none waits while there is work. */
export interface Batch {
  task: Task;
  inputs: string[];
  /** One number in shared memory: the index of the next input. */
  next: Int32Array;
}

export type Results = [index: number, result: string][];

export async function workOn({ task, inputs, next }: Batch, onTaken?: (count: number) => void): Promise<Results> {
  const results: Results = [];
  for (let index = Atomics.add(next, 0, 1); index < inputs.length; index = Atomics.add(next, 0, 1)) {
    onTaken?.(index + 1);
    results.push([index, await TASKS[task](inputs[index] as string)]);
  }
  return results;
}
