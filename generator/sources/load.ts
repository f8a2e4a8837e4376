import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { refusal } from "../diagnostics/diagnostic.js";
import { LIMITS, limitExceeded } from "../diagnostics/limits.js";
import { decode } from "./decode.js";
import { unreadable } from "./find.js";

/** Holds most pages whole. Thousands of buffers, one for each, would keep the garbage collector busy. */
const shared = Buffer.allocUnsafeSlow(256 * 1024);

/**
 * A file's bytes, which are valid until the next call.
 * A big file that is plainly no page, such as an archive or a search index, counts as empty.
 */
export function loadBytes(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const { size } = fstatSync(descriptor);
    const length = readSync(descriptor, shared, 0, shared.length, 0);
    if (length === size) return shared.subarray(0, length);
    if (size <= LIMITS.pageBytes) return readFileSync(descriptor);
  } catch (error) {
    throw refusal(unreadable(undefined, error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (/\0|^\s*(\{\s*"|\[\s*\{)/.test(decode(shared))) return shared.subarray(0, 0);
  throw limitExceeded(`the page is larger than ${LIMITS.pageBytes / 2 ** 20} MiB`);
}
