import { expect, test } from "vitest";
import { guide, type Routes, scene, tocHtml, xrefmap } from "./site.js";

const UIDS = ["Shop", "Shop.Cart", "Shop.Page-1", "Depot.Shelf"];
const TOC = `### YamlMime:TableOfContent\n${UIDS.map((uid) => `- name: ${uid}\n  href: ${uid}.md\n`).join("")}`;

/** Nothing links to Depot.Shelf. */
function content(uid: string, href: (uid: string) => string): string {
  const title = `<a id="${uid.replace(/\W/g, "_")}"></a> ${uid === "Shop" ? "Namespace" : "Class"} ${uid}`;
  const types = `<h3>Classes</h3><p><a href="${href("Shop.Cart")}">Cart</a></p><p><a href="${href("Shop.Page\\-1")}">Page</a></p>`;
  const facts = `<p>Namespace: <a href="${href("Shop")}">Shop</a></p><pre>public class Some</pre>`;
  return `<h1>${title} <a href="#top">\u200b</a></h1>${uid === "Shop" ? types : facts}`;
}

const page = (body: string): string =>
  `<html><head><meta name="generator" content="mkdocs-1.6"></head><body><main>${body}</main></body></html>`;

function siteWith(path: (uid: string) => string, changes: Routes = {}): Routes {
  const href = (uid: string): string => `/docs/api/${path(uid)}`;
  return {
    "/docs/": page('<a href="start/">Start</a>'),
    "/docs/start/": page(`<a href="${href("Shop")}">Reference</a>`),
    "/docs/api/toc.yml": TOC,
    ...Object.fromEntries(UIDS.map((uid) => [href(uid), page(content(uid, href))])),
    ...changes,
  };
}

const PATHS: [string, (uid: string) => string][] = [
  ["files", (uid) => `${uid}.html`],
  ["folders", (uid) => `${uid}/`],
  ["names without an ending", (uid) => uid],
  ["folders in lower case", (uid) => `${uid.toLowerCase()}/`],
];

test.each(PATHS)("a site of %s is fetched from its front page or from a type's", async (_, path) => {
  for (const start of ["/docs/", `/docs/api/${path("Shop.Cart")}`]) {
    const site = await scene(siteWith(path));
    expect(await site.fetch(start)).toMatchObject({ added: 4, foundBy: "toc.yml", diagnostics: [] });
    expect(await site.fetch(start)).toMatchObject({ unchanged: 4, diagnostics: [] });
  }
});

test("without toc.yml, links find the pages", async () => {
  const site = await scene(siteWith((uid) => `${uid}.html`, { "/docs/api/toc.yml": undefined }));
  expect(await site.fetch("/docs/")).toMatchObject({ foundBy: "links", diagnostics: [] });
  expect(site.pages()).toEqual(["api/Shop.Cart.html", "api/Shop.Page-1.html", "api/Shop.html"]);
});

test("a toc.yml that is cut short costs no page", async () => {
  const site = await scene(siteWith((uid) => `${uid}/`));
  await site.fetch("/docs/");
  site.routes["/docs/api/toc.yml"] = TOC.slice(0, TOC.indexOf("\n- name: Depot"));
  expect(await site.fetch("/docs/")).toMatchObject({ unchanged: 4, removed: 0 });
});

test("a site that DocFX built from its own Markdown is fetched, although its map lists only a guide", async () => {
  const built = (uid: string): string =>
    guide("../").replace(
      /<h1.*<\/h1>/,
      content(uid, (to) => `${to.replace("\\", "")}.html`).replace(/<h1><a (id="\w+")><\/a>/, "<h1 $1>"),
    );
  const site = await scene({
    "/docs/": guide(""),
    "/docs/index.html": guide(""),
    "/docs/guides/intro.html": guide("../"),
    "/docs/xrefmap.yml": xrefmap(),
    "/docs/toc.html": tocHtml("api/Shop.html"),
    "/docs/api/toc.html": tocHtml(...UIDS.map((uid) => `${uid}.html`)),
    ...Object.fromEntries(UIDS.map((uid) => [`/docs/api/${uid}.html`, built(uid)])),
  });
  expect(await site.fetch("/docs/")).toMatchObject({ added: 4, diagnostics: [] });
});
