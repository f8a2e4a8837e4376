import { once } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Batch, batchOf, type Result, workOn } from "./batch.js";
import { type PageResult, readPage } from "./read-page.js";

/** Each worker loads its own parsers, so more would cost memory and gain little. */
const MOST_WORKERS = 3;

export interface Job {
  paths: string[];
  withDigest: boolean;
  useThreads: boolean;
  /** Work for the main thread alone, which it does while workers start on the pages. */
  meanwhile: () => Promise<unknown>;
  onProgress: (taken: number) => void;
}

/** The pages' results, in the order of their paths. */
export async function readAll({ paths, withDigest, useThreads, meanwhile, onProgress }: Job): Promise<PageResult[]> {
  const batch = batchOf(paths, withDigest);
  const results = new Map<number, PageResult>();
  const keep = ([index, page]: Result): void => void results.set(index, page);
  const count = useThreads ? Math.min(MOST_WORKERS, availableParallelism() - 1) : 0;
  const workers = Array.from({ length: count }, () => start(batch, keep));
  if (count > 0) await meanwhile();
  await workOn(batch, "front", (result) => {
    keep(result);
    for (const worker of workers) worker.collect();
    onProgress(Math.min(paths.length, Atomics.load(batch.taken, 0)));
  });
  await Promise.all(workers.map((worker) => worker.finish()));
  const pages: PageResult[] = [];
  // What a failed worker had taken is read here.
  for (const [index, path] of paths.entries()) pages.push(results.get(index) ?? (await readPage(path, withDigest)));
  return pages;
}

/** The main thread is too busy for events while it reads, so it asks for a worker's results between pages. */
function start(batch: Batch, keep: (result: Result) => void): { collect: () => void; finish: () => Promise<unknown> } {
  const { port1, port2 } = new MessageChannel();
  const closed = once(port1, "close");
  const worker = new Worker(new URL("./reader-worker.js", import.meta.url), {
    workerData: { batch, port: port2 },
    transferList: [port2],
  });
  worker.on("error", () => port1.close());
  const keepAll = (results: Result[] = []): void => results.forEach(keep);
  return {
    collect: () => keepAll(receiveMessageOnPort(port1)?.message),
    finish: () => {
      port1.on("message", keepAll);
      return closed;
    },
  };
}
