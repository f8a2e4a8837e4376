import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiPage, LOGIN, type Routes, redirect, type Scene, scene, status, tocHtml, xrefmap } from "./site.js";

const NAMES = ["A", "B", "C", "D", "E", "F", "G", "H"];
const START = "/docs/api/Shop.A.html";
const [, ...OTHERS] = NAMES;

const code = (text: string): string => `<pre><code class="lang-csharp">${text}</code></pre>`;

function typePage(name: string, property = `Id${name}`, note = ""): string {
  const member = `<h2 id="properties">Properties</h2><h3 data-uid="Shop.${name}.${property}">${property}</h3>`;
  const members = property === "" ? "" : member + code(`public int ${property} { get; set; }`);
  return apiPage(`Shop.${name}`).replace("</article>", `<p>${note}</p>${code(`public class ${name}`)}${members}$&`);
}

const pagesOf = (names: string[], route: (name: string) => Routes[string]): Routes =>
  Object.fromEntries(names.map((name) => [`/docs/api/Shop.${name}.html`, route(name)]));
const mapOf = (names: string[]): string => xrefmap(...names.map((name) => `api/Shop.${name}.html`));
const tocOf = (names: string[]): string => tocHtml(...names.map((name) => `Shop.${name}.html`));
const upTo = (text: string, end: string): string => text.slice(0, text.indexOf(end));
const MAP = "/docs/xrefmap.yml";
const TOC = "/docs/api/toc.html";

async function fetched(changes: Routes): Promise<Scene> {
  const site = await scene({ ...pagesOf(NAMES, typePage), [MAP]: mapOf(NAMES) });
  await site.fetch(START);
  Object.assign(site.routes, changes);
  return site;
}

test.each<[string, Routes, RegExp]>([
  ["pages redirect to one", pagesOf(OTHERS, () => redirect(START)), /7 saved pages .* redirect to .*Shop.A.html/],
  [
    "everything redirects to a new page",
    {
      ...pagesOf(NAMES, () => undefined),
      ...pagesOf(["Z"], typePage),
      [MAP]: undefined,
      "*": redirect("/docs/api/Shop.Z.html"),
    },
    /8 saved pages .* redirect/,
  ],
  ["pages answer with one body", pagesOf(NAMES, () => typePage("A")), /7 saved pages .* another page's content/],
  ["that body differs a little", pagesOf(NAMES, (name) => typePage("A", "Id", name)), /another page's content/],
  ["pages are mixed up", pagesOf(OTHERS, (name) => typePage(NAMES[OTHERS.indexOf(name)] ?? "")), /another page's/],
  ["pages keep only their title", pagesOf(NAMES, (name) => apiPage(`Shop.${name}`)), /8 saved pages .* stub/],
  ["types lose their members", pagesOf(NAMES, (name) => typePage(name, "")), /stub/],
  ["the map ends after an entry", { [MAP]: mapOf(NAMES.slice(0, 4)) }, /4 saved pages .* still served/],
  ["the map visibly lacks its end", { [MAP]: upTo(mapOf(NAMES), "\n- uid: T7") }, /xrefmap.yml is cut short: 1 saved/],
  ["the contents lack their end", { [MAP]: undefined, [TOC]: upTo(tocOf(NAMES), "Shop.H") }, /toc.html is cut short/],
  [
    "the contents end after an entry",
    { [MAP]: undefined, [TOC]: tocOf(NAMES.slice(0, 4)) },
    /4 saved pages .* still served/,
  ],
  [
    "small losses add up",
    {
      ...pagesOf(["B"], () => redirect(START)),
      ...pagesOf(["C"], () => typePage("A")),
      [MAP]: mapOf(NAMES.slice(0, 7)),
    },
    /redirect.*another page's.*still served/,
  ],
])("a refresh is refused when %s, until the saved pages are deleted", async (_, changes, message) => {
  const site = await fetched(changes);
  const before = site.contents();
  const error = await site.refusal(START);
  expect(error).toMatchObject({ id: "fetch-failed", hint: expect.stringContaining("delete the saved pages in input") });
  expect(error.message).toMatch(message);
  expect(site.contents()).toEqual(before);
  rmSync(join(site.into, "api"), { recursive: true });
  expect((await site.fetch(START)).pages).toBeGreaterThan(0);
});

test.each<[string, Routes, object]>([
  ["every page is reworded", pagesOf(NAMES, (name) => typePage(name, undefined, "New.")), { changed: 8 }],
  [
    "index and server both drop most pages",
    { ...pagesOf(OTHERS, () => undefined), [MAP]: mapOf(["A"]) },
    { removed: 7 },
  ],
  ["a bucket denies the dropped pages", { ...pagesOf(OTHERS, () => status(403)), [MAP]: mapOf(["A"]) }, { removed: 7 }],
  ["dropped pages get a form", { ...pagesOf(OTHERS, () => LOGIN), [MAP]: mapOf(["A"]) }, { removed: 7 }],
  ["a few dropped pages linger", { [MAP]: mapOf(NAMES.slice(0, 6)) }, { removed: 2 }],
  [
    "the contents make up for a cut map",
    { [MAP]: upTo(mapOf(NAMES), "\n- uid: T2"), [TOC]: tocOf(NAMES) },
    { unchanged: 8 },
  ],
  [
    "the only index is JSON that is cut short",
    { [MAP]: undefined, "/docs/api/toc.json": '{"items":[{"href":"Shop.A.html"},{"hr' },
    { unchanged: 8 },
  ],
  [
    "each page redirects to its new name",
    {
      ...pagesOf(OTHERS, (name) => redirect(`Shop.New${name}.html`)),
      ...pagesOf(
        OTHERS.map((name) => `New${name}`),
        typePage,
      ),
    },
    { added: 7, removed: 7 },
  ],
])("a refresh goes through when %s", async (_, changes, result) => {
  expect(await (await fetched(changes)).fetch(START)).toMatchObject({ ...result, diagnostics: [] });
});

test.each([redirect(START), typePage("A")])("one listed page that answers with another is a warning", async (route) => {
  const site = await fetched(pagesOf(["B"], () => route));
  const message = expect.stringMatching(/one and the same: .*Shop.A.html, .*Shop.B.html/);
  expect((await site.fetch(START)).diagnostics).toMatchObject([{ id: "dead-link", message }]);
});
