// The two costly stages, reading and emitting. Each does only what the cache lacks, in threads if that is much.
import type { Cache, Entries } from "./cache/cache.js";
import { digest } from "./cache/digest.js";
import type { Module } from "./module.js";
import type { SourceFile } from "./sources/find.js";
import { loadBytes } from "./sources/load.js";
import type { Pool } from "./threads/pool.js";
import type { PageResult } from "./threads/tasks.js";

export interface Progress {
  stage: "reading" | "emitting";
  done: number;
  total: number;
}

export interface Workshop {
  pool: Pool;
  cache: Cache | undefined;
  onProgress?: (progress: Progress) => void;
}

export type Readings = { file: string; reading: PageResult }[];

/** Below these, starting a thread and warming it up takes longer than the work that it would save. */
const MANY_PAGES = 500;
const MANY_TYPES = 1500;

/** Each file's digest; "" for one that can't be read, which reading it will report. */
export function digestsOf(files: SourceFile[]): string[] {
  return files.map(({ path }) => {
    try {
      return digest(loadBytes(path));
    } catch {
      return "";
    }
  });
}

/** `digests` are given where there is a cache. */
export async function readPages(
  files: SourceFile[],
  digests: string[] | undefined,
  { pool, cache, onProgress }: Workshop,
): Promise<Readings> {
  const known: Entries = cache?.load("pages") ?? new Map();
  const stored = files.map((_file, index) => known.get(digests?.[index] ?? ""));
  const wanted = files
    .filter((_file, index) => stored[index] === undefined)
    .map(({ path }) => ({ path, withDigest: !!cache }));
  const total = wanted.length;
  const fresh = await pool.map("read", wanted, total >= MANY_PAGES, (done) =>
    onProgress?.({ stage: "reading", done, total }),
  );
  let next = 0;
  const readings: Readings = files.map(({ shown }, index) => {
    const json = stored[index];
    return { file: shown, reading: json === undefined ? fresh[next++] : JSON.parse(json) };
  });
  if (cache && total > 0) {
    const entries = readings.flatMap(({ reading }, index): [string, string][] =>
      reading.digest ? [[reading.digest, stored[index] ?? JSON.stringify(reading)]] : [],
    );
    cache.save("pages", new Map(entries));
  }
  return readings;
}

export async function emitModules(
  modules: Module[],
  { pool, cache, onProgress }: Workshop,
): Promise<[file: string, text: string][]> {
  const known: Entries = cache?.load("modules") ?? new Map();
  const jobs = modules.map((module) => ({ module, key: cache ? digest(JSON.stringify(module)) : module.file }));
  const wanted = jobs.filter(({ key }) => !known.has(key));
  const types = wanted.reduce((sum, { module }) => sum + module.declarations.length, 0);
  const fresh = await pool.map(
    "emit",
    wanted.map(({ module }) => module),
    types >= MANY_TYPES,
    (done) => onProgress?.({ stage: "emitting", done, total: wanted.length }),
  );
  for (const [index, { key }] of wanted.entries()) known.set(key, fresh[index] as string);
  const textOf = (key: string): string => known.get(key) as string;
  if (wanted.length > 0) cache?.save("modules", new Map(jobs.map(({ key }) => [key, textOf(key)])));
  return jobs.map(({ module, key }) => [module.file, textOf(key)]);
}
