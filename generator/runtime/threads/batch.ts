import { type PageResult, readPage } from "./read-page.js";

/** Pages that threads share. The main thread takes them from the front and workers from the back, until they meet. */
export interface Batch {
  paths: string[];
  withDigest: boolean;
  /** In shared memory: how many are taken, and how many of those from the back. */
  taken: Int32Array;
}

export type Result = [index: number, page: PageResult];

export function batchOf(paths: string[], withDigest: boolean): Batch {
  return { paths, withDigest, taken: new Int32Array(new SharedArrayBuffer(8)) };
}

/** Neighbouring pages have most in common, so a thread that keeps to its own end parses least. */
export async function workOn(
  { paths, withDigest, taken }: Batch,
  end: "front" | "back",
  onResult: (result: Result) => void,
): Promise<void> {
  for (let own = 0; Atomics.add(taken, 0, 1) < paths.length; own++) {
    const index = end === "front" ? own : paths.length - 1 - Atomics.add(taken, 1, 1);
    onResult([index, await readPage(paths[index] as string, withDigest)]);
  }
}
