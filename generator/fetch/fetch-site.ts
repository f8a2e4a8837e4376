import { type Diagnostic, type Finding, fold, refusal } from "../diagnostics/diagnostic.js";
import { counted } from "../diagnostics/wording.js";
import { Client } from "./client.js";
import { Crawl, type CrawlOptions } from "./crawl.js";
import { CUT_OFF, type Document, failureAt, type Miss } from "./download.js";
import { type FetchOptions, settingsOf } from "./settings.js";
import { type Folder, Snapshot } from "./snapshot.js";
import { Staging } from "./staging.js";
import { describesTypes, locateSite, openStart } from "./start.js";
import { applyUpdate, planUpdate, type Update } from "./update.js";
import { folderOf, shown } from "./urls.js";
import { type Harvest, judge } from "./verdict.js";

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
  /** "xrefmap.yml", "toc.json", "toc.html", "links" or, for a single page, "its URL". */
  foundBy: string;
  diagnostics: Diagnostic[];
}

/** Saves or refreshes a site's API pages. The folder changes only once all of them have arrived. */
export async function fetchSite(request: FetchRequest): Promise<FetchResult> {
  const settings = settingsOf(request);
  const { start, concurrency, maxPages } = settings;
  const snapshot = new Snapshot(request);
  const client = new Client(settings);
  const staging = new Staging(request);
  try {
    const connection = { client, snapshot, query: start.search };
    const options = { connection, staging, concurrency, maxPages, onProgress: request.onProgress };
    const { root, pages, foundBy, findings } = await harvest(start, options);
    const update = planUpdate(root, pages, snapshot);
    if (foundBy === ALONE || update.root !== snapshot.root?.href) refuseAnotherSource(update, request);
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

const ALONE = "its URL";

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

async function harvest(url: URL, options: CrawlOptions): Promise<Harvest> {
  const { connection, staging } = options;
  const start = await openStart(url, connection);
  const { answer } = start;

  // A guide on a DocFX site may have a field table too, but there the site's API pages come first.
  const isDocfx = answer.kind === "document" && answer.outline.isDocfx;
  const page = isDocfx ? undefined : await alone(answer, staging);
  if (page) return page;
  const site = await locateSite(start, connection);
  const found = judge(site.root, await new Crawl(site, options).run(start), connection.snapshot);
  if (found.pages.length > 0) return found;
  if (answer.kind !== "document") throw failureAt(url, answer);
  const guide = isDocfx ? await alone(answer, staging) : undefined;
  if (guide) return guide;
  throw refusal({
    id: "fetch-failed",
    message: `${shown(url)} has no field tables and leads to no DocFX API pages.`,
    hint: "Give the URL of a page that describes a type. If the docs need a login, give credentials with --header.",
  });
}

async function alone(answer: Document | Miss, staging: Staging): Promise<Harvest | undefined> {
  if (answer.kind !== "document" || !(await describesTypes(answer))) return undefined;
  if (answer.outline.isCutOff) throw failureAt(answer.url, CUT_OFF);
  return { root: folderOf(answer.url), pages: [staging.add(answer)], foundBy: ALONE, findings: [] };
}
