// The contract of a discoverer: all that the crawler knows of a kind of site.
import type { Claim } from "../../readers/reader.js";
import type { Connection } from "../http/download.js";
import type { Start } from "../start.js";
import type { WebPage } from "../web-page.js";

export interface Discoverer {
  /** Completes "it leads to no … API pages". */
  name: string;
  /** Makes no request. Unless the claim is certain, a start that has types of its own is saved alone. */
  claim: (start: Start) => Claim | undefined;
  locate: (start: Start, connection: Connection) => Promise<Site>;
}

export interface Site {
  /** The docs folder. The crawler requests nothing outside it. */
  root: URL;
  /** The page to begin with. */
  start: Start;
  /** Where indexes may be, besides those that pages name. */
  indexes: IndexLead[];
  survey: (page: WebPage) => Survey;
  /** Whether the site's generator writes this link even where it writes no page for it. */
  isIdleLink: (link: URL, from: URL) => boolean;
}

/** What a page is, and where it leads. */
export interface Survey {
  /** Only API pages are saved. A guide is any other page of the site; a login form is foreign to it. */
  role: "api" | "guide" | "foreign";
  /** What an API page is about. It outlasts a change of theme or wording. */
  subject?: string;
  links: { url: URL; inFrame: boolean }[];
  indexes: IndexLead[];
}

/** A place where an index may be. The crawler reads each once. */
export interface IndexLead {
  url: URL;
  read: (root: URL, connection: Connection) => Promise<Index | undefined>;
}

/** A list of pages, such as a table of contents. */
export interface Index {
  /** As the summary gives it, which names the index of the lowest rank that listed an API page. */
  name: string;
  rank: number;
  url: URL;
  pages: URL[];
  indexes: IndexLead[];
  /** It tells API pages from guides, and `pages` has only the former. */
  apiOnly: boolean;
  /** It visibly ends too soon, so a page that it lacks may still belong to the site. */
  isCutOff: boolean;
  /** Whether it lists all pages of a folder of which it lists one. */
  covers: (folder: URL) => boolean;
}
