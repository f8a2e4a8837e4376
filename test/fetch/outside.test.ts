import { describe, expect, test } from "vitest";
import { contents, markdownType, sitemap } from "./hand-written.js";
import { type Routes, scene } from "./site.js";

const START = "/docs/calls/ship.md";
const BOX = "/docs/things/Box.md";
const RELREF = '{{< relref "things/box" >}}';
const LISTED = { "/sitemap.xml": sitemap("url", [START, BOX]) };

const siteWith = (href: string, more: Routes = {}) =>
  scene({
    [START]: markdownType("Ship", `[Box](${href})`, "See the [blog](/blog/)."),
    [BOX]: markdownType("Box"),
    ...more,
  });

describe("a type's page outside the docs folder", () => {
  test.each<[string, Routes, string]>([
    ["../things/Box.md", {}, BOX],
    ["../things/Box.md", LISTED, "/docs/things/"],
    ["/things/box", LISTED, "/docs/things/"],
    [RELREF, LISTED, "/docs/things/"],
  ])("is told of, with a URL that gets it: %s %#", async (href, routes, way) => {
    const site = await siteWith(href, routes);
    const { origin } = site;
    expect((await site.fetch(START, { follow: true })).diagnostics).toMatchObject([
      {
        id: "outside-folder",
        message: `types link to 1 page outside ${origin}/docs/calls/, which fetch left out: ${origin}${BOX}.`,
        hint: expect.stringContaining(` ${origin}${way} `),
      },
    ]);
    expect(site.requestsFor(BOX)).toEqual([]);
    const both = await site.fetch(START, { follow: true, url: [origin + START, origin + way] });
    expect([both.diagnostics, site.pages()]).toEqual([[], ["calls/ship.md", "things/Box.md"]]);
    expect((await site.fetch(START, { follow: true })).diagnostics).toEqual([]);
  });

  test("is not one that only explains a plain type", async () => {
    const site = await scene({ [START]: markdownType("Ship", "[string](/guides/text)") });
    expect((await site.fetch(START, { follow: true })).diagnostics).toEqual([]);
  });

  test("that nothing locates is sought in the folder above", async () => {
    const site = await siteWith(RELREF);
    expect((await site.fetch(START, { follow: true })).diagnostics).toMatchObject([
      { message: expect.stringContaining("things/box"), hint: expect.stringContaining(`${site.origin}/docs/.`) },
    ]);
  });

  test.each([RELREF, "/things/Box", '{{< relref "things/gone" >}}'])(
    "is not one that lies inside: %s",
    async (href) => {
      const site = await siteWith(href, LISTED);
      expect((await site.fetch("/docs/")).diagnostics).toEqual([]);
    },
  );
});

test.each([
  ["/things/box#lid", []],
  ["/stuff/box", ["dead-link"]],
])("a link in Markdown to %s, where /docs/things/Box.md is saved, gives %j", async (href, ids) => {
  const site = await siteWith(href, { "/": contents(START, BOX), "/blog/": contents() });
  expect((await site.fetch("/")).diagnostics.map(({ id }) => id)).toEqual(ids);
});
