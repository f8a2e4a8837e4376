// Sitemaps and llms.txt. Many hosts answer 200 for a file that they lack, so each is known by its content.
import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import { LIMITS } from "../../../diagnostics/limits.js";
import { decode } from "../../../sources/decode.js";
import { type Document, download } from "../../http/download.js";
import { foldersUpFrom, isInside, resolved } from "../../urls.js";
import type { Index, IndexLead } from "../discoverer.js";
import { pageLinksOf } from "./links.js";

const LLMS = /\/llms\.txt$/i;
const SITEMAP = /\.xml(?:\.gz)?$/i;
/** A large host has thousands of sitemaps, nearly all for other folders. */
const MOST_SITEMAPS_IN_ONE = 100;
const DEEPEST_NESTING = 2;

/** Docs may be a site of their own in any folder of an origin. `named` are the sitemaps that robots.txt names. */
export function indexesAround(root: URL, start: URL, named: URL[]): IndexLead[] {
  const folders = foldersUpFrom(root);
  const sitemaps = [
    ...(SITEMAP.test(start.pathname) ? [start] : []),
    ...nearest(named, root),
    ...folders.map((folder) => new URL("sitemap.xml", folder)),
  ];
  return [
    ...folders.map((folder) => leadTo(new URL("llms.txt", folder), llmsIn, 0)),
    ...sitemaps.map((url) => leadTo(url, sitemapIn, 0)),
  ];
}

interface Entries {
  name: string;
  rank: number;
  pages: URL[];
  indexes: URL[];
}

type Parse = (file: Document, root: URL) => Entries | undefined;

function leadTo(url: URL, parse: Parse, depth: number): IndexLead {
  const read: IndexLead["read"] = async (root, connection): Promise<Index | undefined> => {
    const answer = await download(url, new URL("/", root), connection);
    const entries = answer.kind === "document" ? parse(answer, root) : undefined;
    if (!entries) return undefined;
    const indexes = depth < DEEPEST_NESTING ? entries.indexes.map((next) => leadTo(next, parse, depth + 1)) : [];
    // Neither kind promises to be whole, so only the server can say that a page is gone.
    return { ...entries, url, indexes, apiOnly: false, isCutOff: false, covers: () => false };
  };
  return { url, isSiteWide: true, read };
}

const llmsIn: Parse = (file, root) => {
  if (file.isHtml) return undefined;
  const urls = pageLinksOf(file).map(({ url }) => url);
  const indexes = urls.filter((url) => LLMS.test(url.pathname) && isInside(root, url));
  return { name: "llms.txt", rank: 0, pages: urls, indexes };
};

const sitemapIn: Parse = (file, root) => {
  const found = { url: [] as URL[], sitemap: [] as URL[] };
  let [entry, location]: ["url" | "sitemap" | undefined, string] = [undefined, ""];
  new Parser(
    {
      onopentagname(name) {
        if (name === "url" || name === "sitemap") entry = name;
        location = "";
      },
      ontext(text) {
        location += text;
      },
      onclosetag(name, isImplied) {
        // An end that is only implied is that of a file that is cut short.
        const url = name === "loc" && !isImplied ? resolved(location.trim(), file.url) : undefined;
        if (url && entry) found[entry].push(url);
      },
    },
    { xmlMode: true },
  ).end(unpacked(file));
  return { name: "sitemap.xml", rank: 1, pages: found.url, indexes: nearest(found.sitemap, root) };
};

function unpacked({ bytes, text }: Document): string {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return text;
  try {
    return decode(gunzipSync(bytes, { maxOutputLength: LIMITS.pageBytes }));
  } catch {
    return "";
  }
}

/** Those first whose paths have most of the docs folder's names. */
function nearest(sitemaps: URL[], root: URL): URL[] {
  const names = root.pathname.split("/").filter(Boolean);
  const likeness = ({ pathname }: URL): number => names.filter((name) => pathname.includes(name)).length;
  const own = sitemaps.filter(({ origin }) => origin === root.origin);
  return own.sort((a, b) => likeness(b) - likeness(a)).slice(0, MOST_SITEMAPS_IN_ONE);
}
