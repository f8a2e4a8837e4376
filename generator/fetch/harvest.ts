// From the visits of a crawl to the pages to save. It refuses answers that leave open whether a needed page exists.
import { type Finding, refusal } from "../diagnostics/diagnostic.js";
import { counted, listed } from "../diagnostics/wording.js";
import { groupedBy, sortedBy } from "../model/order.js";
import type { Crawled } from "./crawl.js";
import type { Snapshot } from "./folder/snapshot.js";
import type { Source } from "./folder/source.js";
import type { StagedPage } from "./folder/staging.js";
import { failureAt } from "./http/download.js";
import type { Site } from "./sites/discoverer.js";
import { identityOf, shown } from "./urls.js";
import type { Listing, Visit } from "./visit.js";

export interface Harvest {
  source: Source;
  pages: StagedPage[];
  foundBy: string;
  findings: Finding[];
  /** Absent for a single page. */
  crawled?: Crawled;
}

export function harvestOf(crawled: Crawled, snapshot: Snapshot): Harvest {
  const { site, visits } = crawled;
  const { root } = site;
  const pages: StagedPage[] = [];
  const findings = sharedPages(visits);
  const indexes = new Set<Listing>();
  let lost = 0;
  for (const visit of sortedBy(visits, ({ url }) => shown(url))) {
    const { url, outcome, listedIn } = visit;
    if (outcome?.kind === "api") {
      pages.push(outcome.page);
      for (const index of listedIn) indexes.add(index);
    } else if (outcome) {
      const savedAs = snapshot.placeOf(url);
      if (savedAs !== undefined) lost++;
      checkBearable(visit, savedAs);
      if (isDeadLink(visit, site)) findings.push(deadLink(visit, outcome.cause));
    }
  }
  if (lost > pages.length) {
    throw refusal({
      id: "fetch-failed",
      message: `${shown(root)} has lost ${counted(lost, "saved page")} and has ${pages.length} left, so it looks broken.`,
      hint: "Try again later. If the pages are gone for good, delete their saved copies and fetch again.",
    });
  }
  const foundBy = [...indexes].sort((a, b) => a.rank - b.rank)[0]?.name ?? "links";
  return { source: { url: root, isAlone: false }, pages, foundBy, findings, crawled };
}

/** Where listed pages of one folder answer with the same page, all but one are missing. */
function sharedPages(visits: Visit[]): Finding[] {
  const answers = sortedBy(visits, ({ url }) => shown(url)).flatMap(({ url, outcome, listedIn }) => {
    if (outcome?.kind !== "api" || outcome.subject === undefined || listedIn.size === 0) return [];
    const name = identityOf(url).replace(/(?:\/index\.html|\/|\.html)$/, "");
    return [{ name, url: shown(url), key: name.replace(/[^/]*$/, "") + outcome.subject }];
  });
  return [...groupedBy(answers, ({ key }) => key).values()]
    .filter((group) => group.some(({ name }) => name !== group[0].name))
    .map((group) => ({
      id: "dead-link",
      message: `the site's index lists ${counted(group.length, "page")} that answer with one and the same: ${listed(group.map(({ url }) => url))}.`,
      hint: 'Try again later. To accept that, list "dead-link" under "allow" in the config.',
    }));
}

/** A page may be gone. Any other answer leaves open whether it is, and that must not cost a page that we need. */
function checkBearable({ url, outcome, listedIn }: Visit, savedAs: string | undefined): void {
  const isListed = listedIn.size > 0;
  switch (outcome?.kind) {
    case "denied":
    case "rejected":
    case "disallowed":
    case "too big":
      if (isListed || savedAs !== undefined) throw failureAt(url, outcome);
      return;
    case "guide":
    case "foreign":
    case "astray":
      // Some hosts answer for a removed page with the site's front page.
      if (savedAs === undefined || (outcome.kind === "guide" && !isListed)) return;
      throw refusal({
        id: "fetch-failed",
        message: `${shown(url)} ${outcome.cause}.`,
        hint: `If that is a login, give credentials with --header. If the page is gone, delete ${savedAs}.`,
      });
  }
}

function isDeadLink({ url, isStart, outcome, listedIn, linkedFrom }: Visit, site: Site): boolean {
  if (outcome?.kind === "guide") return [...listedIn].some(({ apiOnly }) => apiOnly);
  if (listedIn.size > 0) return true;
  if (outcome?.kind === "foreign" || outcome?.kind === "too big") return false;
  // A folder needs no front page.
  if (isStart) return url.pathname.endsWith(".html");
  return linkedFrom !== undefined && !site.isIdleLink?.(url, new URL(linkedFrom));
}

function deadLink({ url, listedIn, linkedFrom }: Visit, cause: string): Finding {
  const source = [...listedIn].map((index) => shown(index.url)).sort()[0] ?? linkedFrom;
  return {
    id: "dead-link",
    message: `${shown(url)} ${cause}${source === undefined ? "" : `, though ${source} links to it`}.`,
    hint: 'Nothing is saved for it. To accept that, list "dead-link" under "allow" in the config.',
  };
}
