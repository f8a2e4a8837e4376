// What response headers mean, in the spellings that servers use.
import { MIMEType } from "node:util";
import type { Reply } from "./exchange.js";

/** In milliseconds, or NaN. The asctime form names no zone: it is GMT, where `Date.parse` would take local time. */
export function timeIn({ header }: Reply, name: string): number {
  return Date.parse((header(name) ?? "").replace(/ \d\d:\d\d:\d\d \d{4}$/, "$& GMT"));
}

/** A date counts from the server's clock, as ours may differ. */
export function retryAfterSeconds(reply: Reply): number | undefined {
  const value = reply.header("retry-after") ?? "";
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value);
  const seconds = (timeIn(reply, "retry-after") - (timeIn(reply, "date") || Date.now())) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}

/** A header arrives with a character for each byte. As in a browser, they go back as those bytes, whatever their encoding. */
export function locationIn({ header }: Reply): string | undefined {
  return header("location")?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function charsetIn({ header }: Reply): string | undefined {
  try {
    return new MIMEType(header("content-type") ?? "").params.get("charset") ?? undefined;
  } catch {
    return undefined;
  }
}
