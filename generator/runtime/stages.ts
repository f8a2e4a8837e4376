// The two costly stages, reading and emitting. Each does only what the cache lacks.

import type { Module } from "../model/module.js";
import type { SourceFile } from "../sources/find.js";
import { loadBytes } from "../sources/load.js";
import type { Entries } from "./cache/cache.js";
import { digest } from "./cache/digest.js";
import { loadPages, savePages } from "./cache/page-shelf.js";
import type { Means } from "./means.js";
import { readAll } from "./threads/pool.js";
import type { PageResult } from "./threads/read-page.js";

export type Readings = { file: string; reading: PageResult }[];

export interface Emitted {
  file: string;
  text: string;
  /** Of the text in the cache. */
  key: string;
}

/** For fewer pages, starting a thread and warming it up takes longer than the work that it would save. */
const MANY_PAGES = 1000;
/** Below this share of changed pages, reading them again on each run costs less than storing all pages anew. */
const WORTH_STORING = 0.01;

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
export async function readPages(files: SourceFile[], digests: string[] | undefined, means: Means): Promise<Readings> {
  const { cache, useThreads, compiler, onProgress } = means;
  const shelf = loadPages(cache);
  const paths = files.filter((_file, index) => !shelf.has(digests?.[index] ?? "")).map(({ path }) => path);
  const shareReading = useThreads && paths.length >= MANY_PAGES;
  if (useThreads && files.length >= MANY_PAGES && !shareReading) compiler.loadInThread();
  const fresh = await readAll({
    paths,
    withDigest: cache !== undefined,
    useThreads: shareReading,
    meanwhile: () => compiler.loadHere(),
    onProgress: (done) => onProgress?.({ stage: "reading", done, total: paths.length }),
  });
  let next = 0;
  const pages = files.map((_file, index) => shelf.get(digests?.[index] ?? "") ?? (fresh[next++] as PageResult));
  if (cache && paths.length > files.length * WORTH_STORING) savePages(cache, pages);
  return files.map(({ shown }, index) => ({ file: shown, reading: pages[index] as PageResult }));
}

export async function emitModules(modules: Module[], { cache, compiler, onProgress }: Means): Promise<Emitted[]> {
  const known: Entries = cache?.load("modules") ?? new Map();
  let done = 0;
  const emitOne = async (module: Module): Promise<Emitted> => {
    const key = cache ? digest(JSON.stringify(module)) : "";
    const text = known.get(key)?.toString() ?? (await compiler.run("emit", module));
    onProgress?.({ stage: "emitting", done: ++done, total: modules.length });
    return { file: module.file, key, text };
  };
  // The largest first, so that a worker can emit them while the rest are looked up.
  const emitted = await Promise.all(
    modules.toSorted((a, b) => b.declarations.length - a.declarations.length).map(emitOne),
  );
  if (cache && emitted.some(({ key }) => !known.has(key))) {
    cache.save("modules", new Map(emitted.map(({ key, text }) => [key, known.get(key) ?? Buffer.from(text)])));
  }
  return emitted;
}
