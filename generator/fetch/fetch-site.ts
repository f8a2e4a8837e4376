import { type Diagnostic, type Finding, fold, refusal } from "../diagnostics/diagnostic.js";
import { counted } from "../diagnostics/wording.js";
import { Crawl, type CrawlOptions } from "./crawl.js";
import { type Folder, Snapshot } from "./folder/snapshot.js";
import { Staging } from "./folder/staging.js";
import { applyUpdate, planUpdate, type Update } from "./folder/update.js";
import { type Harvest, harvestOf } from "./harvest.js";
import { Client } from "./http/client.js";
import { failureAt } from "./http/download.js";
import { refuseSuspiciousLosses } from "./losses.js";
import { checkedOptions, type FetchOptions } from "./options.js";
import { ALONE, singlePage } from "./single-page.js";
import { claimantOf, SITE_KINDS } from "./sites/index.js";
import { openStart } from "./start.js";
import { shown } from "./urls.js";

export interface FetchRequest extends FetchOptions, Folder {
  /** The total grows as pages lead to more. */
  onProgress?: (done: number, total: number) => void;
  /** Turns findings into the diagnostics to report. If it throws, as under `--strict`, the folder stays as it was. */
  review?: (findings: Finding[]) => Diagnostic[];
}

export interface FetchResult {
  pages: number;
  added: number;
  changed: number;
  removed: number;
  unchanged: number;
  /** The name of an index, "links" or, for a single page, "its URL". */
  foundBy: string;
  diagnostics: Diagnostic[];
}

/** Saves or refreshes a site's API pages. The folder changes only once all of them have arrived. */
export async function fetchSite(request: FetchRequest): Promise<FetchResult> {
  const checked = checkedOptions(request);
  const { start, concurrency, maxPages } = checked;
  const snapshot = new Snapshot(request);
  const client = new Client(checked);
  const staging = new Staging(request);
  try {
    const connection = { client, snapshot, query: start.search };
    const options = { connection, staging, concurrency, maxPages, onProgress: request.onProgress };
    const { root, pages, foundBy, findings, crawled } = await gather(start, options);
    const update = planUpdate(root, pages, snapshot);
    if (foundBy === ALONE || update.root !== snapshot.root?.href) refuseAnotherSource(update, request);
    if (crawled) await refuseSuspiciousLosses(crawled, update, snapshot);
    const diagnostics = (request.review ?? fold)([...findings, ...update.findings]);
    applyUpdate(update, snapshot, staging);
    const { added, changed, removed, unchanged } = update;
    return {
      pages: added.length + changed.length + unchanged.length,
      added: added.length,
      changed: changed.length,
      removed: removed.length,
      unchanged: unchanged.length,
      foundBy,
      diagnostics,
    };
  } finally {
    await client.close();
    staging.discard();
  }
}

/** A folder mirrors one source. Fetching a second into it would pass for upstream removing every page of the first. */
function refuseAnotherSource({ changed, unchanged, removed }: Update, { shownAs }: Folder): void {
  if (removed.length === 0 || changed.length + unchanged.length > 0) return;
  throw refusal({
    id: "file-in-the-way",
    message: `this folder holds ${counted(removed.length, "page")} of another source, which would be deleted.`,
    hint: "Give each source its own folder with --into. To replace the source, empty the folder first.",
    file: shownAs,
  });
}

async function gather(url: URL, options: CrawlOptions): Promise<Harvest> {
  const { connection } = options;
  const start = await openStart(url, connection);
  const claimant = claimantOf(start);

  // A guide may have a field table too, but on a known site the API pages come first.
  const isKnown = claimant?.claim === "certain";
  const page = isKnown ? undefined : await singlePage(start, options);
  if (page) return page;
  const site = await claimant?.discoverer.locate(start, connection);
  const found = site && harvestOf(await new Crawl(site, options).run(), connection.snapshot);
  if (found && found.pages.length > 0) return found;
  if (start.answer.kind !== "document") throw failureAt(url, start.answer);
  const guide = isKnown ? await singlePage(start, options) : undefined;
  if (guide) return guide;
  throw refusal({
    id: "fetch-failed",
    message: `${shown(url)} has no field tables and leads to no ${SITE_KINDS} API pages.`,
    hint: "Give the URL of a page that describes a type. If the docs need a login, give credentials with --header.",
  });
}
