import { createRequire } from "node:module";
import { USER_AGENT } from "../../http/client.js";
import { type Connection, download } from "../../http/download.js";
import { resolved, shown } from "../../urls.js";

/** The package's types give a default export, which its CommonJS code lacks. */
const robotsParser: typeof import("robots-parser").default = createRequire(import.meta.url)("robots-parser");

export interface Robots {
  allows: (url: URL) => boolean;
  sitemaps: URL[];
}

/** RFC 9309 asks crawlers to read at least this much. */
const LONGEST = 512_000;

/** As in RFC 9309, a file that is missing or denied allows everything. One that fails with a 5xx ends the run. */
export async function readRobots(root: URL, connection: Connection): Promise<Robots> {
  const url = new URL("/robots.txt", root);
  const answer = await download(url, new URL("/", root), connection);
  const robots = robotsParser(url.href, answer.kind === "document" ? answer.text.slice(0, LONGEST) : "");
  return {
    // Without the query: that is the user's own, and "Disallow: /*?" is aimed at a site's endless variants.
    allows: (page) => robots.isAllowed(shown(page), USER_AGENT) !== false,
    sitemaps: robots.getSitemaps().flatMap((href) => resolved(href, url) ?? []),
  };
}
