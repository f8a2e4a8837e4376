// A start that is saved alone, as it holds its types itself.
import { refusal } from "../diagnostics/diagnostic.js";
import type { CrawlOptions } from "./crawl.js";
import type { Harvest } from "./harvest.js";
import { CUT_OFF, type Document, failureAt } from "./http/download.js";
import { readingOf } from "./reading.js";
import { shown } from "./urls.js";

export function singlePage(page: Document, { connection, staging }: CrawlOptions): Harvest {
  if (connection.snapshot.showsAsCut(page)) throw failureAt(page.url, CUT_OFF);
  return { source: { url: page.url, isAlone: true }, pages: [staging.add(page)], foundBy: "its URL", findings: [] };
}

/** Whether `generate` would find a type in it. Having a table is not enough: a login page may have one. */
export async function hasTypes({ text, url }: Document, { reading }: CrawlOptions): Promise<boolean> {
  const { types, findings, isRefused } = await readingOf(text, url.pathname, reading);
  if (!isRefused) return types.some(({ onDemand }) => !onDemand);
  const message = `${shown(url)} can't be read: ${findings[0]?.message}`;
  throw refusal({ id: "fetch-failed", message, hint: "Check the URL, or try again later." });
}
