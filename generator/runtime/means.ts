// How a run goes about its work. None of this changes the text that is generated.
import { availableParallelism } from "node:os";
import type { Settings } from "../config/settings.js";
import { type Cache, openCache } from "./cache/cache.js";
import { Compiler } from "./threads/compiler.js";

export interface RunOptions {
  /** Whether to use the cache in `node_modules/.cache/docs2ts`. Default: true. */
  cache?: boolean;
  /** Whether large inputs are shared with worker threads. Default: true. */
  threads?: boolean;
  /** Whether warnings count as errors. */
  strict?: boolean;
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  stage: "reading" | "emitting";
  done: number;
  total: number;
}

export interface Means extends Pick<RunOptions, "strict" | "onProgress"> {
  cache: Cache | undefined;
  useThreads: boolean;
  compiler: Compiler;
}

export function withMeans<Result>(
  settings: Settings,
  options: RunOptions,
  work: (means: Means) => Promise<Result>,
): Promise<Result> {
  const { cache = true, threads = true, strict, onProgress } = options;
  const compiler = new Compiler();
  const useThreads = threads && availableParallelism() > 1;
  const means = { cache: cache ? openCache(settings) : undefined, useThreads, compiler, strict, onProgress };
  return work(means).finally(() => compiler.close());
}
