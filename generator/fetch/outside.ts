// Tells of the pages that types link to and that a crawl left out, as they lie outside its docs folder.
import { posix } from "node:path";
import type { Finding } from "../diagnostics/diagnostic.js";
import { counted, listed } from "../diagnostics/wording.js";
import { pageKey } from "../model/address.js";
import { groupedBy, sortedBy } from "../model/order.js";
import type { Crawled } from "./crawl.js";
import type { Snapshot } from "./folder/snapshot.js";
import type { Layout } from "./folder/update.js";
import type { Harvest } from "./harvest.js";
import { fileKey } from "./sites/any/addresses.js";
import { folderOf, identityOf, isInside, shown } from "./urls.js";

interface Outside {
  /** Its URL, or else its path as the link has it. */
  name: string;
  /** The URL that would fetch it, where that is known. */
  way?: string;
  /** An index has it. A link alone may be wrong, or start from the root of the site's sources. */
  isListed?: true;
}

const keyOf = ({ pathname }: URL): string => pageKey(pathname);

const fileOf = ({ pathname }: URL): string => fileKey(pathname);

export function pagesLeftOutside(harvests: Harvest[], layout: Layout, snapshot: Snapshot): Finding[] {
  const arrived = harvests.flatMap(({ pages }) => pages.map(({ url }) => url));
  const had = new Set([...arrived, ...snapshot.urls()].map(fileOf));
  const saved = new Set(layout.pages.map(({ url }) => identityOf(url)));
  // Another URL's crawl has had its own say on the pages in its folder.
  const isCrawled = (url: URL): boolean =>
    layout.sources.some((source) => !source.isAlone && isInside(source.url, url));
  return [...new Set(harvests.flatMap(({ crawled }) => crawled ?? []))].flatMap((crawled) => {
    const pages = outsideOf(crawled, { had, saved, isCrawled });
    return pages.length > 0 ? finding(pages, crawled.site.root) : [];
  });
}

interface Known {
  /** The file names of all pages that there are. */
  had: Set<string>;
  /** The pages that are being saved. */
  saved: Set<string>;
  isCrawled: (url: URL) => boolean;
}

function outsideOf({ site, visits, indexes }: Crawled, { had, saved, isCrawled }: Known): Outside[] {
  const traits = visits.flatMap(({ outcome, traits }) =>
    outcome?.kind === "api" && traits && saved.has(identityOf(outcome.page.url)) ? traits : [],
  );
  const links = traits
    .flatMap(({ typeLinks = [] }) => typeLinks)
    .filter(({ path, url }) => !had.has(fileKey(path)) && (!url || (!isCrawled(url) && site.mayBePage(url))));
  if (links.length === 0) return [];

  const indexed = indexes.flatMap(({ pages }) => pages).filter(({ origin }) => origin === site.root.origin);
  const byFile = groupedBy(sortedBy(indexed, shown), fileOf);
  const folders = [
    ...new Set(
      [...indexed, ...visits.map(({ url }) => url)].filter(isCrawled).map((url) => `/${keyOf(folderOf(url))}`),
    ),
  ];
  const inOrder = sortedBy(links, ({ path }) => path);
  return [...groupedBy(inOrder, ({ path }) => pageKey(path))].flatMap(([key, [{ path, url }]]): Outside[] => {
    const entry = byFile.get(posix.basename(key))?.find((page) => `/${keyOf(page)}`.endsWith(`/${key}`));
    // A folder needs no front page where an index lists its pages.
    if (entry) return isCrawled(entry) ? [] : [{ name: shown(entry), way: shown(folderOf(entry)), isListed: true }];
    if (url) return [{ name: shown(url), way: shown(url) }];
    const mayBeInside = !key.includes("/") || folders.some((folder) => folder.endsWith(`/${posix.dirname(key)}`));
    return mayBeInside || site.root.pathname === "/" ? [] : [{ name: path }];
  });
}

function finding(pages: Outside[], root: URL): Finding {
  const inOrder = sortedBy(pages, ({ name, isListed }) => `${isListed ? 0 : 1}${name}`);
  const names = [...new Set(inOrder.map(({ name }) => name))];
  const surest = pages.some(({ isListed }) => isListed) ? pages.filter(({ isListed }) => isListed) : pages;
  const ways = [...new Set(surest.flatMap(({ way }) => way ?? []))].sort();
  return {
    id: "outside-folder",
    message: `types link to ${counted(names.length, "page")} outside ${shown(root)}, which fetch left out: ${listed(names, 2)}.`,
    hint:
      ways.length > 0
        ? `Those types will be \`unknown\`. To get them, fetch again with ${listed(ways)} beside your URL.`
        : `Those types will be \`unknown\`. To get them, start from a folder that holds them too, such as ${shown(new URL("..", root))}.`,
  };
}
