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
const MUCH_TO_EMIT = 4_000_000;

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

/** `digests` are given where there is a cache, and come back as those of the bytes that were read. */
export async function readPages(
  files: SourceFile[],
  digests: string[] | undefined,
  { pool, cache, onProgress }: Workshop,
): Promise<{ readings: Readings; digests: string[] }> {
  const known: Entries = cache?.load("pages") ?? new Map();
  const keys = files.map((_file, index) => digests?.[index] ?? "");
  const results = keys.map((key) => known.get(key));
  const wanted = files.flatMap(({ path }, index) => (results[index] === undefined ? [{ path, index }] : []));
  const total = wanted.length;
  const fresh = await pool.map(
    cache ? "readAndDigest" : "read",
    wanted.map(({ path }) => path),
    total >= MANY_PAGES,
    (done) => onProgress?.({ stage: "reading", done, total }),
  );
  for (const [position, { index }] of wanted.entries()) {
    const result = fresh[position] as string;
    const start = cache ? result.indexOf(" ") : -1;
    [keys[index], results[index]] = [result.slice(0, Math.max(0, start)), result.slice(start + 1)];
  }
  if (total > 0)
    cache?.save("pages", new Map(keys.flatMap((key, index) => (key === "" ? [] : [[key, results[index] as string]]))));
  const readings = files.map(({ shown }, index) => ({ file: shown, reading: JSON.parse(results[index] as string) }));
  return { readings, digests: keys };
}

export async function emitModules(
  modules: Module[],
  { pool, cache, onProgress }: Workshop,
): Promise<[file: string, text: string][]> {
  const known: Entries = cache?.load("modules") ?? new Map();
  const jobs = modules.map((module) => {
    const json = JSON.stringify(module);
    return { file: module.file, json, key: cache ? digest(json) : module.file };
  });
  // The largest first, so that no thread is left with a large one at the end.
  const wanted = jobs.filter(({ key }) => !known.has(key)).sort((a, b) => b.json.length - a.json.length);
  const size = wanted.reduce((sum, { json }) => sum + json.length, 0);
  const fresh = await pool.map(
    "emit",
    wanted.map(({ json }) => json),
    size >= MUCH_TO_EMIT,
    (done) => onProgress?.({ stage: "emitting", done, total: wanted.length }),
  );
  for (const [index, { key }] of wanted.entries()) known.set(key, fresh[index] as string);
  const textOf = (key: string): string => known.get(key) as string;
  if (wanted.length > 0) cache?.save("modules", new Map(jobs.map(({ key }) => [key, textOf(key)])));
  return jobs.map(({ file, key }) => [file, textOf(key)]);
}
