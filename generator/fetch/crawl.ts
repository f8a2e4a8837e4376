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
  outcome?: { kind: "api"; page: StagedPage; subject?: string } | Other | Miss;
}

export interface Crawled {
  site: Site;
  visits: Visit[];
  indexes: Index[];
  /** Saved pages that the indexes no longer list and nothing links to, but that the server still has. */
  leftOut: URL[];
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
  readonly #leads = new Set<string>();
  readonly #indexes: Index[] = [];
  readonly #leftOut: URL[] = [];
  readonly #tasks: Promise<void>[] = [];
  readonly #failure = new AbortController();
  #done = 0;

  constructor(site: Site, options: CrawlOptions) {
    this.#site = site;
    this.#options = options;
    this.#limit = pLimit(options.concurrency);
  }

  async run(): Promise<Crawled> {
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
    this.#askForLeftOut();
    await this.#settled();
    return { site: this.#site, visits: [...this.#visits.values()], indexes: this.#indexes, leftOut: this.#leftOut };
  }

  /** The saved pages that no visit has asked for or been redirected to. */
  #unvisited(): URL[] {
    const { snapshot } = this.#options.connection;
    const arrivals = [...this.#visits.values()].flatMap(({ outcome }) => (outcome?.kind === "api" ? outcome.page : []));
    const reached = new Set([...this.#visits.keys(), ...arrivals.map(({ url }) => identityOf(url))]);
    return snapshot.urls().filter((url) => isInside(this.#site.root, url) && !reached.has(identityOf(url)));
  }

  /** An index that is cut short may look whole. What tells is that the server still has the pages it lacks. */
  #askForLeftOut(): void {
    const { connection } = this.#options;
    const subjects = new Set(
      [...this.#visits.values()].map(({ outcome }) => outcome?.kind === "api" && outcome.subject),
    );
    for (const url of this.#unvisited().filter((saved) => connection.snapshot.placeOf(saved) !== undefined)) {
      this.#schedule(async () => {
        const answer = await download(url, this.#site.root, connection);
        const survey = answer.kind === "document" ? this.#site.survey(answer) : undefined;
        if (survey?.role === "api" && !subjects.has(survey.subject)) this.#leftOut.push(url);
      });
    }
  }

  /** An index that leaves a saved page out says that it is gone. Where no index speaks, the server is asked. */
  #addUnaccounted(): void {
    const indexed = new Set<string>();
    for (const { url, listedIn, outcome } of this.#visits.values()) {
      const folder = folderOf(url);
      if (outcome?.kind === "api" && [...listedIn].some(({ covers }) => covers(folder)))
        indexed.add(identityOf(folder));
    }
    for (const url of this.#unvisited()) {
      if (!indexed.has(identityOf(folderOf(url)))) this.#addPage(url);
    }
  }

  #addIndex({ url, read }: IndexLead): void {
    if (!isInside(this.#site.root, url) || this.#leads.has(identityOf(url))) return;
    this.#leads.add(identityOf(url));
    // Indexes may lead to each other without end, too.
    this.#checkCount(this.#leads.size - this.#visits.size - this.#site.indexes.length);
    this.#schedule(async () => {
      const index = await read(this.#site.root, this.#options.connection);
      if (!index) return;
      this.#indexes.push(index);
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

  #outcomeOf({ url }: Visit, document: Document, { role, subject }: Survey): Visit["outcome"] {
    const isWhole = !isCutOff(document);
    if (role !== "api")
      return { kind: isWhole ? role : "foreign", cause: "answers with something that is no API page" };
    if (!isWhole) throw failureAt(url, CUT_OFF);
    return { kind: "api", page: this.#options.staging.add(document), subject };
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
