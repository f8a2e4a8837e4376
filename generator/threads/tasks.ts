// The work that any thread can do. Inputs and results are strings, which pass between threads and into the cache as they are.
import { digest } from "../cache/digest.js";
import { Docs2tsError, type Finding } from "../diagnostics.js";
import type { Reading } from "../model.js";
import { readerFor } from "../readers/index.js";
import type { Read, Reader } from "../readers/reader.js";
import { decode } from "../sources/decode.js";
import { loadBytes } from "../sources/load.js";

export interface PageResult extends Reading {
  /** The reader that claimed the file. */
  form?: string;
}

export const TASKS = {
  /** A path gives a {@link PageResult} as JSON. */
  read: async (path: string): Promise<string> => readPage(() => loadBytes(path)),
  /** The same, behind the digest of the very bytes that were read and a space, in case the file has just changed. */
  readAndDigest: async (path: string): Promise<string> => {
    let key = "";
    const json = await readPage(() => {
      const bytes = loadBytes(path);
      key = digest(bytes);
      return bytes;
    });
    return `${key} ${json}`;
  },
  /** A module as JSON gives its text. */
  emit: async (module: string): Promise<string> => (await loadEmitter()).emit(JSON.parse(module)),
};

export type Task = keyof typeof TASKS;

let emitter: Promise<typeof import("../emit/index.js")> | undefined;

export function loadEmitter(): Promise<typeof import("../emit/index.js")> {
  emitter ??= import("../emit/index.js");
  return emitter;
}

const loaded = new Map<Reader, Read>();

async function readPage(load: () => Buffer): Promise<string> {
  let result: PageResult = { types: [], findings: [] };
  try {
    const text = decode(load());
    const reader = readerFor(text);
    if (reader) {
      const read = loaded.get(reader) ?? (await reader.load()).read;
      loaded.set(reader, read);
      result = { ...read(text), form: reader.name };
    }
  } catch (error) {
    result.findings = error instanceof Docs2tsError ? error.diagnostics : [internalError(error)];
  }
  return JSON.stringify(result);
}

function internalError(error: unknown): Finding {
  return {
    id: "internal-error",
    message: `reading this page failed: ${String(error)}.`,
    hint: 'This is a fault in docs2ts; please report it with the page. Until then, list the page under "ignore" in the config.',
  };
}
