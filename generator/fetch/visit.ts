// What came of asking for a page.
import type { StagedPage } from "./folder/staging.js";
import type { Miss } from "./http/download.js";

/** A page of the site that is no API page, or something foreign to it, such as a login form. */
type Other = { kind: "guide" | "foreign"; cause: string; page?: StagedPage };

/** As much of an index as tells what its listing a page means. */
export interface Listing {
  /** As the summary gives it, which names the index of the lowest rank that listed an API page. */
  name: string;
  rank: number;
  url: URL;
  /** It tells API pages from guides, and lists only the former. */
  apiOnly: boolean;
  /** Whether it lists all pages of a folder of which it lists one. */
  covers: (folder: URL) => boolean;
}

export interface Visit {
  url: URL;
  isStart?: boolean;
  listedIn: Set<Listing>;
  /** Of the articles that link to it, the first by name, so that messages don't depend on timing. */
  linkedFrom?: string;
  /** Absent for a page that was not asked for. */
  outcome?: { kind: "api"; page: StagedPage; subject?: string } | Other | Miss;
  traits?: Traits;
}

/** What a page's content shows, on a site of no known kind. */
export interface Traits {
  isMarkdown: boolean;
  /** The source names of its types and endpoints. */
  describes: string[];
  /** The pages that those link to. */
  needs: URL[];
  /** The links without whose pages a type is `unknown`. One without a URL has a path among the site's sources. */
  typeLinks?: { path: string; url?: URL }[];
  /** It is the start page over again, as some hosts answer for any page that they lack. */
  isEcho?: boolean;
}

/** A saved page that a refresh would lose, and that may well still exist. */
export interface Loss {
  /** The saved copy, as messages name it. */
  place: string;
  /** Goes on from "3 saved pages". */
  cause: string;
}
