import module from "node:module";
import { setImmediate } from "node:timers/promises";
import type { Tinypool } from "tinypool";
import type { TargetName } from "../emit/index.js";
import { explain, print, read } from "./jobs.js";

const JOBS = { read, print, explain };

type Jobs = typeof JOBS;

/** Pages and syntax trees die young. With room for that, few are copied to the old generation. */
const YOUNG_GENERATION_MIB = 96;

/** Runs jobs on this thread, or on workers once those are started. */
export class Threads {
  #pool: Tinypool | undefined;
  #isClosed = false;

  get workers(): number {
    return this.#pool?.options.maxThreads ?? 0;
  }

  async start(count: number): Promise<void> {
    const { Tinypool } = await import("tinypool");
    // A worker shares this thread's compile cache only if it is told to.
    const compiled = (module as { getCompileCacheDir?: () => string | undefined }).getCompileCacheDir?.();
    this.#pool = new Tinypool({
      env: compiled === undefined ? undefined : { ...process.env, NODE_COMPILE_CACHE: compiled },
      filename: new URL("./jobs.js", import.meta.url).href,
      minThreads: count,
      maxThreads: count,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MIB },
    });
  }

  /** A job that fails in a worker runs again here, so that threads never change a result or an error. */
  run<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]): ReturnType<Jobs[Name]> {
    const here = (): Promise<unknown> => this.runHere(name, input);
    // Closing fails the jobs that are left, whose results nobody needs.
    const again = (error: unknown): Promise<unknown> => (this.#isClosed ? Promise.reject(error) : here());
    return (this.#pool ? this.#pool.run(input, { name }).catch(again) : here()) as ReturnType<Jobs[Name]>;
  }

  /** Has a worker load a target ahead of need. If that fails, so will the job that needs it, which then runs here. */
  prepare(target: TargetName): void {
    this.#pool?.run(target, { name: "prepare" }).catch(() => undefined);
  }

  /** The event loop gets a turn first, in which the workers get their jobs. */
  runHere<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]): ReturnType<Jobs[Name]> {
    const job = JOBS[name] as (input: unknown) => Promise<unknown>;
    return setImmediate(input).then(job) as ReturnType<Jobs[Name]>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }
}
