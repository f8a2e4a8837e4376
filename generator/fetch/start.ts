// What the start URL leads to: a site, with its root and first leads, or a page that stands alone.
import { Docs2tsError, refusal } from "../diagnostics/diagnostic.js";
import { read } from "../readers/index.js";
import { type Connection, type Document, download, failureAt, type Miss } from "./download.js";
import { type Index, readXrefmap } from "./indexes.js";
import { folderOf, identityOf, isInside, resolved, shown } from "./urls.js";

export interface Start {
  url: URL;
  answer: Document | Miss;
}

export interface Site {
  /** The docs folder. */
  root: URL;
  xrefmap?: Index;
  /** Where a table of contents may be, besides those that pages name. */
  tocs: URL[];
}

export async function openStart(url: URL, connection: Connection): Promise<Start> {
  const origin = new URL("/", url);
  const answer = await download(url, origin, connection);
  if (answer.kind === "document") {
    if (!answer.outline.isDocfx || answer.outline.isApi || !lacksSlash(answer.url)) return { url, answer };
    // Some hosts serve a folder's front page at "/docs" too, where its relative links lead to the wrong place.
    const slashed = await download(asFolder(answer.url), origin, connection);
    return { url, answer: slashed.kind === "document" && slashed.bytes.equals(answer.bytes) ? slashed : answer };
  }
  // A folder may have no front page, which some hosts answer with 403. And a refresh outlives the page it starts at.
  const isFolder = url.pathname.endsWith("/") || lacksSlash(url);
  if (answer.kind === "gone" && (isFolder || savedRootAround(url, connection))) return { url, answer };
  if (answer.kind === "denied" && isFolder) return { url, answer };
  throw failureAt(url, answer);
}

function lacksSlash(url: URL): boolean {
  return !/(?:\/|\.(?:html?|md|txt|ya?ml|json))$/i.test(url.pathname);
}

function asFolder(url: URL): URL {
  return new URL(`${shown(url)}/`);
}

function savedRootAround(url: URL, { snapshot: { root } }: Connection): URL | undefined {
  return root && isInside(root, url) ? root : undefined;
}

export async function locateSite({ url, answer }: Start, connection: Connection): Promise<Site> {
  const page = answer.kind === "document" ? answer : undefined;
  const here = page?.url ?? url;
  const folder = lacksSlash(here) && !page?.outline.isDocfx ? asFolder(here) : folderOf(here);
  const stated = page?.outline.roots
    .map((href) => resolved(href, here))
    .find((sign) => sign?.origin === here.origin && isInside(folderOf(sign), here));
  const root = stated ? folderOf(stated) : (savedRootAround(here, connection) ?? folder);
  // "api" is where DocFX puts the reference unless told otherwise.
  const guesses = page?.outline.isApi ? ["toc.html"] : ["toc.html", "api/toc.html"];
  const tocs = page?.outline.toc ? [] : guesses.map((path) => new URL(path, folder));

  // The nearest map comes first, since a site of several versions may have another above.
  for (let at = folder; isInside(root, at); at = new URL("..", at)) {
    const xrefmap = await readXrefmap(at, connection);
    if (xrefmap) return { root, xrefmap, tocs };
    if (at.pathname === "/") return { root, tocs };
  }
  if (stated || !page?.outline.isApi) return { root, tocs };
  // A theme may leave out every sign of the root. A map one folder up that lists this very page is one.
  const parent = new URL("..", root);
  const xrefmap = await readXrefmap(parent, connection);
  const isListed = xrefmap?.pages.some((listed) => identityOf(listed) === identityOf(here));
  return isListed ? { root: parent, xrefmap, tocs } : { root, tocs };
}

/** Whether `generate` would find a type in it. Having a table is not enough: a login page may have one. */
export async function describesTypes({ text, url }: Document): Promise<boolean> {
  try {
    return (await read({ text, path: url.pathname, options: { reader: "auto" } })).types.length > 0;
  } catch (error) {
    if (!(error instanceof Docs2tsError)) throw error;
    const message = `${shown(url)} can't be read: ${error.diagnostics[0]?.message}`;
    throw refusal({ id: "fetch-failed", message, hint: "Check the URL, or try again later." });
  }
}
