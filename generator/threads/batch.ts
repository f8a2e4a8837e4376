import { TASKS, type Task, type Tasks } from "./tasks.js";

/** Work that threads share. The main thread takes inputs from the front and workers from the back, until they meet. */
export interface Batch<Name extends Task = Task> {
  task: Name;
  inputs: Tasks[Name]["input"][];
  /** In shared memory: how many inputs are taken, and how many of those from the back. */
  taken: Int32Array;
}

export function batchOf<Name extends Task>(task: Name, inputs: Batch<Name>["inputs"]): Batch<Name> {
  return { task, inputs, taken: new Int32Array(new SharedArrayBuffer(8)) };
}

/** Neighbouring pages have most in common, so a thread that keeps to its own end parses least. */
export async function workOn<Name extends Task>(
  { task, inputs, taken }: Batch<Name>,
  end: "front" | "back",
  onResult: (index: number, result: Tasks[Name]["result"]) => void,
): Promise<void> {
  for (let own = 0; Atomics.add(taken, 0, 1) < inputs.length; own++) {
    const index = end === "front" ? own : inputs.length - 1 - Atomics.add(taken, 1, 1);
    onResult(index, await TASKS[task](inputs[index] as Tasks[Name]["input"]));
  }
}
