// From a path to what its page says. Any thread can do this, as the result is plain data.

import { Docs2tsError, type Finding } from "../../diagnostics/diagnostic.js";
import type { Reading } from "../../model/type-doc.js";
import { readerFor } from "../../readers/index.js";
import type { Read, Reader } from "../../readers/reader.js";
import { decode } from "../../sources/decode.js";
import { loadBytes } from "../../sources/load.js";
import { digest } from "../cache/digest.js";

export interface PageResult extends Reading {
  /** The reader that claimed the file. */
  form?: string;
  /** Of the very bytes that were read, in case the file has just changed. A failure has none, so it is never cached. */
  digest?: string;
}

const loaded = new Map<Reader, Read>();

export async function readPage(path: string, withDigest: boolean): Promise<PageResult> {
  try {
    const bytes = loadBytes(path);
    const key = withDigest ? digest(bytes) : undefined;
    const text = decode(bytes);
    const reader = readerFor(text);
    if (!reader) return { types: [], findings: [], digest: key };
    const read = loaded.get(reader) ?? (await reader.load()).read;
    loaded.set(reader, read);
    const { types, parts, findings } = read(text);
    return { types, parts, findings, form: reader.name, digest: key };
  } catch (error) {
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
