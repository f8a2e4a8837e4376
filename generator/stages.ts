// The two costly stages, reading and emitting. Each does only what the cache lacks.
import type { Cache, Entries } from "./cache/cache.js";
import { digest } from "./cache/digest.js";
import type { Module } from "./module.js";
import type { SourceFile } from "./sources/find.js";
import { loadBytes } from "./sources/load.js";
import { readAll } from "./threads/pool.js";
import type { PageResult } from "./threads/read-page.js";

export interface Progress {
  stage: "reading" | "emitting";
  done: number;
  total: number;
}

export interface Means {
  cache: Cache | undefined;
  useThreads: boolean;
  onProgress?: (progress: Progress) => void;
}

export type Readings = { file: string; reading: PageResult }[];

const loadEmitter = (): Promise<typeof import("./emit/index.js")> => import("./emit/index.js");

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
  { cache, useThreads, onProgress }: Means,
): Promise<Readings> {
  const known: Entries = cache?.load("pages") ?? new Map();
  const stored = files.map((_file, index) => known.get(digests?.[index] ?? ""));
  const paths = files.filter((_file, index) => stored[index] === undefined).map(({ path }) => path);
  const fresh = await readAll({
    paths,
    withDigest: cache !== undefined,
    useThreads,
    meanwhile: loadEmitter,
    onProgress: (done) => onProgress?.({ stage: "reading", done, total: paths.length }),
  });
  let next = 0;
  const readings: Readings = files.map(({ shown }, index) => {
    const json = stored[index];
    return { file: shown, reading: json === undefined ? fresh[next++] : JSON.parse(json) };
  });
  if (cache && paths.length > 0) {
    const entries = readings.flatMap(({ reading }, index): [string, string][] =>
      reading.digest ? [[reading.digest, stored[index] ?? JSON.stringify(reading)]] : [],
    );
    cache.save("pages", new Map(entries));
  }
  return readings;
}

export async function emitModules(
  modules: Module[],
  { cache, onProgress }: Means,
): Promise<[file: string, text: string][]> {
  const known: Entries = cache?.load("modules") ?? new Map();
  const used: Entries = new Map();
  const texts: [string, string][] = [];
  for (const module of modules) {
    const key = cache ? digest(JSON.stringify(module)) : "";
    const text = known.get(key) ?? (await loadEmitter()).emit(module);
    used.set(key, text);
    onProgress?.({ stage: "emitting", done: texts.push([module.file, text]), total: modules.length });
  }
  if ([...used.keys()].some((key) => !known.has(key))) cache?.save("modules", used);
  return texts;
}
