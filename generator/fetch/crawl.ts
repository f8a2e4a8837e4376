// Visits all that a site's indexes list and its API pages link to, and stages the API pages.
import pLimit, { type LimitFunction } from "p-limit";
import { refusal } from "../diagnostics/diagnostic.js";
import { counted } from "../diagnostics/wording.js";
import { type Connection, CUT_OFF, type Document, download, failureAt, type Miss } from "./download.js";
import { type Index, readToc } from "./indexes.js";
import type { StagedPage, Staging } from "./staging.js";
import type { Site, Start } from "./start.js";
import { folderOf, identityOf, isInside, mayBePage, resolved, shown } from "./urls.js";

/** A page of the site that is no API page, or something foreign to it, such as a login form. */
type Other = { kind: "guide" | "foreign"; cause: string };

export interface Visit {
  url: URL;
  isStart?: boolean;
  /** The indexes that list it. */
  listedIn: Set<Index>;
  /** Of the articles that link to it, the first by name, so that messages don't depend on timing. */
  linkedFrom?: string;
  outcome?: { kind: "api"; page: StagedPage } | Other | Miss;
}

export interface CrawlOptions {
  connection: Connection;
  staging: Staging;
  concurrency: number;
  maxPages: number;
  onProgress?: (done: number, total: number) => void;
}

export class Crawl {
  readonly #site: Site;
  readonly #options: CrawlOptions;
  readonly #limit: LimitFunction;
  readonly #visits = new Map<string, Visit>();
  readonly #tocs = new Set<string>();
  readonly #tasks: Promise<void>[] = [];
  readonly #failure = new AbortController();
  #done = 0;

  constructor(site: Site, options: CrawlOptions) {
    this.#site = site;
    this.#options = options;
    this.#limit = pLimit(options.concurrency);
  }

  async run({ url, answer }: Start): Promise<Visit[]> {
    this.#schedule(async () => {
      const first: Visit = { url: answer.kind === "document" ? answer.url : url, isStart: true, listedIn: new Set() };
      this.#visits.set(identityOf(first.url), first);
      this.#record(first, answer);
      if (this.#site.xrefmap) this.#addListed(this.#site.xrefmap);
      for (const toc of this.#site.tocs) this.#addToc(toc);
    });
    await this.#settled();
    this.#schedule(async () => this.#addUnaccounted());
    await this.#settled();
    return [...this.#visits.values()];
  }

  /** An index that leaves a saved page out says that it is gone. Where no index speaks, the server is asked. */
  #addUnaccounted(): void {
    const indexed = new Set<string>();
    for (const { url, listedIn, outcome } of this.#visits.values()) {
      const folder = identityOf(folderOf(url));
      // The site's navigation names a page of each section, and says nothing of the others.
      const speaksForFolder = (index: Index): boolean =>
        index.name === "xrefmap.yml" || identityOf(folderOf(index.url)) === folder;
      if (outcome?.kind === "api" && [...listedIn].some(speaksForFolder)) indexed.add(folder);
    }
    for (const url of this.#options.connection.snapshot.urls()) {
      if (!indexed.has(identityOf(folderOf(url)))) this.#addPage(url);
    }
  }

  #addListed(index: Index): void {
    for (const url of index.pages) {
      if (/\/toc\.(?:html|json)$/i.test(url.pathname)) this.#addToc(url);
      else this.#addPage(url)?.listedIn.add(index);
    }
  }

  #addToc(url: URL | undefined): void {
    if (!url || !isInside(this.#site.root, url) || this.#tocs.has(identityOf(url))) return;
    this.#tocs.add(identityOf(url));
    this.#checkCount(this.#tocs.size - this.#visits.size - this.#site.tocs.length);
    this.#schedule(async () => {
      const toc = await readToc(url, this.#site.root, this.#options.connection);
      if (toc) this.#addListed(toc);
    });
  }

  #addPage(url: URL): Visit | undefined {
    const known = this.#visits.get(identityOf(url));
    if (known || !isInside(this.#site.root, url) || !mayBePage(url)) return known;
    const visit: Visit = { url, listedIn: new Set() };
    this.#visits.set(identityOf(url), visit);
    this.#checkCount(this.#visits.size);
    this.#schedule(async () => this.#record(visit, await download(url, this.#site.root, this.#options.connection)));
    return visit;
  }

  #checkCount(count: number): void {
    if (count <= this.#options.maxPages) return;
    throw refusal({
      id: "limit",
      message: `${shown(this.#site.root)} leads to more than ${counted(this.#options.maxPages, "page")}.`,
      hint: "Raise --max-pages if the site is that large.",
    });
  }

  #record(visit: Visit, answer: Document | Miss): void {
    if (answer.kind !== "document") {
      visit.outcome = answer;
    } else if (answer.outline.isApi) {
      if (answer.outline.isCutOff) throw failureAt(visit.url, CUT_OFF);
      visit.outcome = { kind: "api", page: this.#options.staging.add(answer) };
    } else {
      const kind = answer.outline.isDocfx && !answer.outline.isCutOff ? "guide" : "foreign";
      visit.outcome = { kind, cause: "answers with something that is no API page" };
    }
    // Foreign pages lead nowhere, or a start on some large site without DocFX would crawl all of it.
    if (answer.kind === "document" && (answer.outline.isDocfx || visit.isStart)) this.#follow(answer);
    this.#options.onProgress?.(++this.#done, this.#visits.size);
  }

  /** Even with a map: it may be stale, and then the tables of contents and the links have the rest. */
  #follow({ url, outline }: Document): void {
    const isMapped = this.#site.xrefmap !== undefined;
    if (isMapped && !outline.isApi) return;
    if (outline.toc) this.#addToc(resolved(outline.toc, url));
    if (outline.nav && !isMapped) this.#addToc(resolved(outline.nav, url));
    const from = shown(url);
    for (const { href, isXref, inFrame } of outline.links) {
      const link = href.startsWith("#") ? undefined : resolved(href, url);
      if (link?.origin !== url.origin || (isMapped && !isXref && !isInside(folderOf(url), link))) continue;
      const visit = this.#addPage(link);
      if (visit && !inFrame && (visit.linkedFrom === undefined || from < visit.linkedFrom)) visit.linkedFrom = from;
    }
  }

  /** The first failure ends all other work, and is the one that is reported. */
  #schedule(task: () => Promise<void>): void {
    const guarded = async (): Promise<void> => {
      try {
        if (!this.#failure.signal.aborted) await task();
      } catch (error) {
        this.#failure.abort(error);
        await this.#options.connection.client.close();
      }
    };
    this.#tasks.push(this.#limit(guarded));
  }

  async #settled(): Promise<void> {
    while (this.#tasks.length > 0) await Promise.all(this.#tasks.splice(0));
    this.#failure.signal.throwIfAborted();
  }
}
