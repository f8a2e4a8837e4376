// Visits all that a site's indexes list and its API pages link to, and stages the API pages.
import pLimit, { type LimitFunction } from "p-limit";
import { refusal } from "../diagnostics/diagnostic.js";
import { counted } from "../diagnostics/wording.js";
import type { StagedPage, Staging } from "./folder/staging.js";
import { type Connection, CUT_OFF, type Document, download, failureAt, type Miss } from "./http/download.js";
import type { Index, IndexLead, Site, Survey } from "./sites/discoverer.js";
import { folderOf, identityOf, isInside, mayBePage, shown } from "./urls.js";
import { isCutOff } from "./web-page.js";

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
  readonly #indexes = new Set<string>();
  readonly #tasks: Promise<void>[] = [];
  readonly #failure = new AbortController();
  #done = 0;

  constructor(site: Site, options: CrawlOptions) {
    this.#site = site;
    this.#options = options;
    this.#limit = pLimit(options.concurrency);
  }

  async run(): Promise<Visit[]> {
    const { url, answer } = this.#site.start;
    this.#schedule(async () => {
      const first: Visit = { url: answer.kind === "document" ? answer.url : url, isStart: true, listedIn: new Set() };
      this.#visits.set(identityOf(first.url), first);
      this.#record(first, answer);
      for (const lead of this.#site.indexes) this.#addIndex(lead);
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
      const folder = folderOf(url);
      if (outcome?.kind === "api" && [...listedIn].some(({ covers }) => covers(folder)))
        indexed.add(identityOf(folder));
    }
    for (const url of this.#options.connection.snapshot.urls()) {
      if (!indexed.has(identityOf(folderOf(url)))) this.#addPage(url);
    }
  }

  #addIndex({ url, read }: IndexLead): void {
    if (!isInside(this.#site.root, url) || this.#indexes.has(identityOf(url))) return;
    this.#indexes.add(identityOf(url));
    // Indexes may lead to each other without end, too.
    this.#checkCount(this.#indexes.size - this.#visits.size - this.#site.indexes.length);
    this.#schedule(async () => {
      const index = await read(this.#site.root, this.#options.connection);
      if (!index) return;
      for (const page of index.pages) this.#addPage(page)?.listedIn.add(index);
      for (const lead of index.indexes) this.#addIndex(lead);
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
    if (answer.kind === "document") {
      const survey = this.#site.survey(answer);
      visit.outcome = this.#outcomeOf(visit, answer, survey);
      // Foreign pages lead nowhere, or a start on some large site of no known kind would crawl all of it.
      if (survey.role !== "foreign" || visit.isStart) this.#follow(survey, shown(answer.url));
    } else {
      visit.outcome = answer;
    }
    this.#options.onProgress?.(++this.#done, this.#visits.size);
  }

  #outcomeOf({ url }: Visit, document: Document, { role }: Survey): Visit["outcome"] {
    const isWhole = !isCutOff(document);
    if (role !== "api")
      return { kind: isWhole ? role : "foreign", cause: "answers with something that is no API page" };
    if (!isWhole) throw failureAt(url, CUT_OFF);
    return { kind: "api", page: this.#options.staging.add(document) };
  }

  #follow({ links, indexes }: Survey, from: string): void {
    for (const lead of indexes) this.#addIndex(lead);
    for (const { url, inFrame } of links) {
      const visit = this.#addPage(url);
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
