import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

/** A file's text, with LF line endings, no BOM and no no-break spaces, however it was saved. */
export function decode(bytes: Buffer): string {
  const text = isUtf8(bytes) ? bytes.toString() : decodeLegacy(bytes);
  // Looking is much quicker than replacing, and most pages have none of these.
  const unix = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  const spaced = unix.includes("\u00a0") || unix.includes("\u202f") ? unix.replace(/[\u00a0\u202f]/g, " ") : unix;
  return spaced.startsWith("\ufeff") ? spaced.slice(1) : spaced;
}

/** A page that was saved again in a Windows code page still says UTF-8 in its `<meta>`, which it can't be. */
function decodeLegacy(bytes: Buffer): string {
  const sniffer: typeof import("encoding-sniffer") = createRequire(import.meta.url)("encoding-sniffer");
  const claimsUtf8 = sniffer.getEncoding(bytes) === "UTF-8";
  return sniffer.decodeBuffer(bytes, claimsUtf8 ? { transportLayerEncodingLabel: "windows-1252" } : {});
}
