// Refuses a refresh in which a broken site passes for a changed one: each page is fine alone, but types would be lost.
import { readFileSync } from "node:fs";
import { Docs2tsError, refusal } from "../diagnostics/diagnostic.js";
import { counted, listed } from "../diagnostics/wording.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { read } from "../readers/index.js";
import type { Crawled } from "./crawl.js";
import { onDisk, type Snapshot } from "./folder/snapshot.js";
import type { Update } from "./folder/update.js";
import { identityOf, resolved, shown } from "./urls.js";
import { type WebPage, webPageOf } from "./web-page.js";

interface Loss {
  /** The saved copy, as messages name it. */
  place: string;
  /** Goes on from "3 saved pages". */
  cause: string;
}

/** Of the saved pages. One page alone is never suspicious. */
const SUSPICIOUS_SHARE = 1 / 4;

export async function refuseSuspiciousLosses(crawled: Crawled, update: Update, snapshot: Snapshot): Promise<void> {
  const [leftOut, merged] = [leftOutPages(crawled, snapshot), mergedPages(crawled, snapshot)];
  const cut = sortedBy(crawled.indexes, ({ url }) => shown(url)).find(({ isCutOff }) => isCutOff);
  if (cut && leftOut.length > 0) throw broken(`${shown(cut.url)} is cut short`, leftOut, snapshot);

  const saved = snapshot.pages.filter(({ file }) => snapshot.occupantOf(file).kind === "file").length;
  const isSuspicious = (count: number): boolean => count > Math.max(1, saved * SUSPICIOUS_SHARE);
  // Comparing pages is costly, and most refreshes change too few for it to matter.
  if (!isSuspicious(leftOut.length + merged.length + update.changed.length)) return;
  const losses = [...leftOut, ...merged, ...(await overwrittenPages(crawled, update, snapshot))];
  if (isSuspicious(losses.length)) throw broken(`${shown(crawled.site.root)} looks broken`, losses, snapshot);
}

function broken(finding: string, losses: Loss[], { folder }: Snapshot): Error {
  const byPlace = sortedBy(losses, ({ place }) => place);
  const causes = [...groupedBy(byPlace, ({ cause }) => cause)].map(([cause, group]) => {
    const places = group.map(({ place }) => place);
    return `${counted(group.length, "saved page")} ${cause} (${listed(places, 2)})`;
  });
  return refusal({
    id: "fetch-failed",
    message: `${finding}: ${listed(causes)}.`,
    hint: `Nothing was changed. Try again later. If the site is meant to be so, delete the saved pages in ${folder.shownAs} and fetch again.`,
  });
}

function leftOutPages({ leftOut }: Crawled, snapshot: Snapshot): Loss[] {
  const cause = "would go for want of an entry in the index, though still served";
  return leftOut.flatMap((url) => snapshot.placeOf(url) ?? []).map((place) => ({ place, cause }));
}

/** A page that was renamed redirects too, but to a page of its own. */
function mergedPages({ visits }: Crawled, snapshot: Snapshot): Loss[] {
  const moves = visits.flatMap(({ url, outcome }) => {
    const place = snapshot.placeOf(url);
    return place !== undefined && outcome?.kind === "api" ? [{ place, to: outcome.page.url }] : [];
  });
  return [...groupedBy(moves, ({ to }) => identityOf(to)).values()].flatMap((group) => {
    const [{ to }] = group;
    const places = new Set(group.map(({ place }) => place));
    if (places.size < 2) return [];
    places.delete(snapshot.placeOf(to) ?? "");
    return [...places].map((place) => ({ place, cause: `would go by a redirect to ${shown(to)}` }));
  });
}

async function overwrittenPages({ site }: Crawled, { changed }: Update, snapshot: Snapshot): Promise<Loss[]> {
  const losses: Loss[] = [];
  const records = new Map(snapshot.pages.map((saved) => [saved.file, saved]));
  for (const { file, path, staged } of changed) {
    const [url, saved, place] = [resolved(`./${path}`, site.root), records.get(file), snapshot.shown(file)];
    const copy = saved && snapshot.intactBytesOf(saved);
    if (!url || !copy) continue;
    const arrived = onDisk(place, () => readFileSync(staged));
    const [before, after] = [webPageOf(url, copy), webPageOf(url, arrived)];
    if (site.survey(before).subject !== site.survey(after).subject) {
      losses.push({ place, cause: "would be overwritten with another page's content" });
    } else if (await isHollowed(before, after)) {
      losses.push({ place, cause: "would be overwritten with a stub" });
    }
  }
  return losses;
}

async function isHollowed(before: WebPage, after: WebPage): Promise<boolean> {
  const had = await namesOn(before);
  const has = new Set(had.length > 0 ? await namesOn(after) : []);
  return had.length > 0 && !had.some((name) => has.has(name));
}

/** The members that `generate` would find on a page. */
async function namesOn({ text, url }: WebPage): Promise<string[]> {
  try {
    const { types, parts = [] } = await read({
      text,
      path: url.pathname,
      options: { reader: "auto", examples: "ignore" },
    });
    const members = [...types, ...parts].flatMap(({ properties, values = [] }) => [...properties, ...values]);
    return [...members, ...types.flatMap((type) => type.listed ?? [])].map(({ name }) => name);
  } catch (error) {
    if (error instanceof Docs2tsError) return [];
    throw error;
  }
}
