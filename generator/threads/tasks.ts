// The work that any thread can do. Inputs and results are plain data.
import { digest } from "../cache/digest.js";
import { Docs2tsError, type Finding } from "../diagnostics.js";
import type { Reading } from "../model.js";
import type { Module } from "../module.js";
import { readerFor } from "../readers/index.js";
import type { Read, Reader } from "../readers/reader.js";
import { decode } from "../sources/decode.js";
import { loadBytes } from "../sources/load.js";

export interface PageResult extends Reading {
  /** The reader that claimed the file. */
  form?: string;
  /** Of the very bytes that were read, in case the file has just changed. */
  digest?: string;
}

export interface Tasks {
  read: { input: { path: string; withDigest: boolean }; result: PageResult };
  emit: { input: Module; result: string };
}

export type Task = keyof Tasks;

export const TASKS: { [Name in Task]: (input: Tasks[Name]["input"]) => Promise<Tasks[Name]["result"]> } = {
  read: readPage,
  emit: async (module) => (await loadEmitter()).emit(module),
};

let emitter: Promise<typeof import("../emit/index.js")> | undefined;

export function loadEmitter(): Promise<typeof import("../emit/index.js")> {
  emitter ??= import("../emit/index.js");
  return emitter;
}

const loaded = new Map<Reader, Read>();

async function readPage({ path, withDigest }: Tasks["read"]["input"]): Promise<PageResult> {
  let key: string | undefined;
  try {
    const bytes = loadBytes(path);
    key = withDigest ? digest(bytes) : undefined;
    const text = decode(bytes);
    const reader = readerFor(text);
    if (!reader) return { types: [], findings: [], digest: key };
    const read = loaded.get(reader) ?? (await reader.load()).read;
    loaded.set(reader, read);
    return { ...read(text), form: reader.name, digest: key };
  } catch (error) {
    // Without a digest, so that a failure is never cached.
    return { types: [], findings: error instanceof Docs2tsError ? error.diagnostics : [internalError(error)] };
  }
}

function internalError(error: unknown): Finding {
  return {
    id: "internal-error",
    message: `reading this page failed: ${String(error)}.`,
    hint: 'This is a fault in docs2ts; please report it with the page. Until then, list the page under "ignore" in the config.',
  };
}
