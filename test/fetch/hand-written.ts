// Pages of a hand-written reference.
import { type Routes, type Scene, scene } from "./site.js";

export const html = (body: string, title = "Parcels"): string =>
  `<!DOCTYPE html><html><head><title>${title}</title></head><body>${body}</body></html>`;

export const anchors = (...hrefs: string[]): string => hrefs.map((href) => `<a href="${href}">More</a>`).join("");

export const contents = (...hrefs: string[]): string => html(`<h1>Contents</h1>${anchors(...hrefs)}`);

/** One type, with one field. */
export const htmlType = (name: string, type = "string", more = ""): string =>
  html(
    `<h2>${name}</h2><table><tr><th>Field</th><th>Type</th></tr><tr><td>of${name}</td><td>${type}</td></tr></table>${more}`,
  );

export const markdownType = (name: string, type = "string", more = ""): string =>
  `## ${name}\n\n| Field | Type |\n|---|---|\n| of${name} | ${type} |\n\n${more}`;

/** Entries are paths. A sitemap has whole URLs, so it learns the origin from the request. */
export const sitemap =
  (entry: "url" | "sitemap", paths: string[], pack = (xml: string): string | Buffer => xml): Routes[string] =>
  (response, { headers }) => {
    const entries = paths.map((path) => `<${entry}><loc> http://${headers.host}${path} </loc></${entry}>`);
    const list = entry === "url" ? "urlset" : "sitemapindex";
    response.end(pack(`<?xml version="1.0"?><${list} xmlns="urn:sitemap">${entries.join("")}</${list}>`));
  };

/** A site that was fetched from /docs/. */
export async function fetchedFrom(routes: Routes, start = "/docs/"): Promise<Scene> {
  const site = await scene(routes);
  await site.fetch(start);
  return site;
}
