import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";

/** A file's text, with LF line endings, and no BOM, colour codes or no-break spaces, however it was saved. */
export function decode(bytes: Buffer): string {
  const wide = unmarkedUtf16(bytes);
  const text = isUtf8(bytes) && !wide ? bytes.toString() : decodeLegacy(bytes, wide);
  // Looking is much quicker than replacing, and most pages have none of these.
  const plain = text.includes("\u001b") ? stripVTControlCharacters(text) : text;
  const unix = plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
  const spaced = unix.includes("\u00a0") || unix.includes("\u202f") ? unix.replace(/[\u00a0\u202f]/g, " ") : unix;
  return spaced.startsWith("\ufeff") ? spaced.slice(1) : spaced;
}

/** A page that was saved again in a Windows code page still says UTF-8 in its `<meta>`, which it can't be. */
function decodeLegacy(bytes: Buffer, known: string | undefined): string {
  const sniffer: typeof import("encoding-sniffer") = createRequire(import.meta.url)("encoding-sniffer");
  const userEncoding = known ?? (sniffer.getEncoding(bytes) === "UTF-8" ? "windows-1252" : undefined);
  return sniffer.decodeBuffer(bytes, { userEncoding });
}

/** Without a BOM, UTF-16 shows by the zero in each ASCII letter, which is valid UTF-8 too. */
function unmarkedUtf16([a, b, c, d]: Buffer): string | undefined {
  if (a && b === 0 && c && d === 0) return "utf-16le";
  return a === 0 && b && c === 0 && d ? "utf-16be" : undefined;
}
