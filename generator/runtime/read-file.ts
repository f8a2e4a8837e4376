// From a file to what its page says.
import type { ReadOptions } from "../config/settings.js";
import { Docs2tsError, type Finding } from "../diagnostics/diagnostic.js";
import { read } from "../readers/index.js";
import type { Result } from "../readers/reader.js";
import { decode } from "../sources/decode.js";
import type { SourceFile } from "../sources/find.js";
import { loadBytes } from "../sources/load.js";
import { pageKey } from "./cache/keys.js";

export interface KeyedResult extends Result {
  /** Of the very bytes that were read, in case the file has just changed. A failure has none, so it is never cached. */
  key?: string;
}

export async function readFile(file: SourceFile, options: ReadOptions, withKey: boolean): Promise<KeyedResult> {
  try {
    const bytes = loadBytes(file.path);
    const key = withKey ? pageKey(file, bytes, options) : undefined;
    return { ...(await read({ text: decode(bytes), path: file.name, options })), key };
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
