// A result's key is a digest of all that it depends on.
import { hash } from "node:crypto";
import type { ReadOptions } from "../../config/settings.js";
import type { SourceFile } from "../../sources/find.js";
import { loadBytes } from "../../sources/load.js";

export function digest(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url");
}

export function keyOf(...inputs: unknown[]): string {
  return digest(JSON.stringify(inputs));
}

export function pageKey({ name }: SourceFile, bytes: Buffer, options: ReadOptions): string {
  return digest(bytes) + JSON.stringify([name, options]);
}

/** "" for a file that can't be read, which reading it will report. */
export function currentKey(file: SourceFile, options: ReadOptions): string {
  try {
    return pageKey(file, loadBytes(file.path), options);
  } catch {
    return "";
  }
}
