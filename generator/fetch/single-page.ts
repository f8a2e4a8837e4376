// A start that is saved alone, as it holds its types itself.
import { Docs2tsError, refusal } from "../diagnostics/diagnostic.js";
import { read } from "../readers/index.js";
import { decode } from "../sources/decode.js";
import type { CrawlOptions } from "./crawl.js";
import type { Snapshot } from "./folder/snapshot.js";
import type { Harvest } from "./harvest.js";
import { CUT_OFF, type Document, failureAt } from "./http/download.js";
import type { Start } from "./start.js";
import { folderOf, shown } from "./urls.js";

export const ALONE = "its URL";

export async function singlePage(
  { answer }: Start,
  { connection, staging }: CrawlOptions,
): Promise<Harvest | undefined> {
  if (answer.kind !== "document" || !(await hasTypes(answer))) return undefined;
  if (isStump(answer, connection.snapshot)) throw failureAt(answer.url, CUT_OFF);
  return { root: folderOf(answer.url), pages: [staging.add(answer)], foundBy: ALONE, findings: [] };
}

/** Whether `generate` would find a type in it. Having a table is not enough: a login page may have one. */
async function hasTypes({ text, url }: Document): Promise<boolean> {
  try {
    return (await read({ text, path: url.pathname, options: { reader: "auto", examples: "ignore" } })).types.length > 0;
  } catch (error) {
    if (!(error instanceof Docs2tsError)) throw error;
    const message = `${shown(url)} can't be read: ${error.diagnostics[0]?.message}`;
    throw refusal({ id: "fetch-failed", message, hint: "Check the URL, or try again later." });
  }
}

/** HTML without its last end tags may be minified, and so passes for whole. Beside the saved copy, it shows as cut. */
function isStump({ url, text, isHtml }: Document, snapshot: Snapshot): boolean {
  const copy = isHtml && !/<\/html>/i.test(text) ? snapshot.intactCopyOf(url) : undefined;
  const saved = copy ? decode(copy.bytes).trimEnd() : "";
  return saved.length > text.length && saved.startsWith(text);
}
