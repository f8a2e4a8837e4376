import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { refusal } from "../diagnostics.js";
import { LIMITS, limitExceeded } from "../limits.js";
import { decode } from "./decode.js";
import { unreadable } from "./find.js";

const SAMPLE_BYTES = 8192;
const EMPTY = Buffer.alloc(0);

/** A file's bytes. A big file that is plainly no page, such as an archive or a search index, counts as empty. */
export function loadBytes(path: string): Buffer {
  let descriptor: number | undefined;
  let sample = EMPTY;
  try {
    descriptor = openSync(path, "r");
    if (fstatSync(descriptor).size <= LIMITS.pageBytes) return readFileSync(descriptor);
    sample = Buffer.alloc(SAMPLE_BYTES);
    readSync(descriptor, sample);
  } catch (error) {
    throw refusal(unreadable(undefined, error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (/\0|^\s*(\{\s*"|\[\s*\{)/.test(decode(sample))) return EMPTY;
  throw limitExceeded(`the page is larger than ${LIMITS.pageBytes / 2 ** 20} MiB`);
}
