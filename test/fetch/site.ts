// A small DocFX site on loopback, and a folder to fetch it into.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { onTestFinished } from "vitest";
import { type Diagnostic, Docs2tsError } from "../../generator/diagnostics/diagnostic.js";
import { type FetchRequest, type FetchResult, fetchSite } from "../../generator/fetch/fetch-site.js";

export type Handler = (response: ServerResponse, request: IncomingMessage) => void;
export type Routes = Record<string, string | Handler | undefined>;

export interface Host {
  origin: string;
  server: Server;
  /** By path, as requested. "*" answers for the rest. Tests change them between fetches. */
  routes: Routes;
  log: { path: string; request: IncomingMessage; response: ServerResponse }[];
}

export async function serve(routes: Routes): Promise<Host> {
  const log: Host["log"] = [];
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    log.push({ path, request, response });
    const route = routes[path] ?? routes["*"] ?? status(404);
    (typeof route === "string" ? file(route) : route)(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server, routes, log };
}

export function file(text: string, deployment = ""): Handler {
  const etag = `"${createHash("sha1").update(text).digest("hex")}${deployment}"`;
  return (response, { headers }) =>
    response.writeHead(headers["if-none-match"] === etag ? 304 : 200, { etag }).end(text);
}

export function status(code: number, headers: Record<string, string> = {}): Handler {
  return (response) => response.writeHead(code, headers).end();
}

export function redirect(location: string): Handler {
  return status(302, { location });
}

/** Answers with each handler in turn, and with the last from then on. */
export function inTurn(...handlers: Handler[]): Handler {
  return (response, request) => (handlers.length > 1 ? handlers.shift() : handlers[0])?.(response, request);
}

function themed(up: string, article: string): string {
  return `<!DOCTYPE html>
<html><head><title>Shop</title>
<link rel="stylesheet" href="${up}styles/docfx.css">
<meta property="docfx:navrel" content="${up}toc.html"><meta property="docfx:tocrel" content="toc.html">
</head><body><a href="${up}index.html">Home</a><article>${article}</article></body></html>`;
}

export function apiPage(uid: string, ...links: string[]): string {
  const anchors = links.map((href) => `<a class="xref" href="${href}">See also</a>`);
  return themed("../", `<h1 data-uid="${uid}">${uid}</h1>${anchors.join("")}`);
}

export function guide(up: string, content = ""): string {
  return themed(up, `<h1 id="welcome">Welcome</h1>${content}`);
}

export function xrefmap(...hrefs: string[]): string {
  const entries = hrefs.map((href, at) => `- uid: T${at}\n  href: ${JSON.stringify(href)}\n  commentId: T:T${at}\n`);
  return `### YamlMime:XRefMap\nreferences:\n${entries.join("")}- uid: intro\n  href: guides/intro.html\n`;
}

export function tocHtml(...hrefs: string[]): string {
  return `<div id="toc"><ul>${hrefs.map((href) => `<li><a href="${href}">Entry</a></li>`).join("")}</ul></div>`;
}

export const LOGIN =
  "<html><head><title>Sign in</title></head><body><table><tr><td>Name</td></tr></table></body></html>";
export const NAMES = ["Shop.Cart.html", "Shop.Order.html", "Shop.html"];
export const SAVED = NAMES.map((name) => `api/${name}`);
export const CART = "/docs/api/Shop.Cart.html";
export const ORDER = "/docs/api/Shop.Order.html";

/** A namespace and two types under /docs/, with every kind of index. */
export function shop(changes: Routes = {}): Routes {
  return {
    "/docs": redirect("/docs/"),
    "/docs/": guide(""),
    "/docs/index.html": guide(""),
    "/docs/toc.html": tocHtml("guides/intro.html", "api/Shop.html"),
    "/docs/xrefmap.yml": xrefmap(...SAVED, "api/Shop.Cart.html#Shop_Cart_Total"),
    "/docs/guides/intro.html": guide("../"),
    "/docs/api/toc.json": JSON.stringify({ items: [{ items: NAMES.map((href) => ({ href })) }] }),
    "/docs/api/toc.html": tocHtml(...NAMES),
    "/docs/api/Shop.html": apiPage("Shop", "Shop.Cart.html", "Shop.Order.html"),
    [CART]: apiPage("Shop.Cart", "Shop.html"),
    [ORDER]: apiPage("Shop.Order", "Shop.html"),
    ...changes,
  };
}

export const NO_INDEX: Routes = {
  "/docs/xrefmap.yml": undefined,
  "/docs/api/toc.json": undefined,
  "/docs/api/toc.html": undefined,
};

export interface Scene extends Host {
  /** A folder that doesn't exist yet, alone in its parent. */
  into: string;
  fetch: (path?: string, options?: Partial<FetchRequest>) => Promise<FetchResult>;
  /** The first error of a fetch that has to fail. */
  refusal: (path?: string, options?: Partial<FetchRequest>) => Promise<Diagnostic>;
  /** Every file's text, hidden ones included. */
  contents: () => Record<string, string>;
  pages: () => string[];
  requestsFor: (path: string) => Host["log"];
}

export async function scene(routes: Routes = shop()): Promise<Scene> {
  const host = await serve(routes);
  const parent = mkdtempSync(join(tmpdir(), "docs2ts-fetch-"));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const into = join(parent, "input");
  const fetch: Scene["fetch"] = (path = CART, options = {}) =>
    fetchSite({ url: host.origin + path, into, shownAs: "input", headers: [], backoffMs: 1, env: {}, ...options });
  const contents = (): Record<string, string> => {
    const entries = existsSync(into) ? readdirSync(into, { recursive: true, withFileTypes: true }) : [];
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    return Object.fromEntries(
      paths.map((path) => [relative(into, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
    );
  };
  return {
    ...host,
    into,
    fetch,
    contents,
    refusal: async (path, options) => {
      const outcome: unknown = await fetch(path, options).catch((error: unknown) => error);
      if (outcome instanceof Docs2tsError && outcome.diagnostics[0]) return outcome.diagnostics[0];
      throw new Error(`expected a refusal, but got ${JSON.stringify(outcome)}`, { cause: outcome });
    },
    pages: () =>
      Object.keys(contents())
        .filter((name) => !/(?:^|\/)\./.test(name))
        .sort(),
    requestsFor: (path) => host.log.filter((entry) => entry.path === path),
  };
}
