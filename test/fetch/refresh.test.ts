import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  apiPage,
  CART,
  file,
  guide,
  type Handler,
  LOGIN,
  NO_INDEX,
  ORDER,
  type Routes,
  redirect,
  SAVED,
  type Scene,
  scene,
  shop,
  status,
  xrefmap,
} from "./site.js";

const MANIFEST = ".docs2ts-fetch.json";
const NAMESPACE = "/docs/api/Shop.html";
const WITHOUT_ORDER: Routes = {
  ...NO_INDEX,
  "/docs/xrefmap.yml": xrefmap("api/Shop.html", "api/Shop.Cart.html"),
  [NAMESPACE]: apiPage("Shop", "Shop.Cart.html"),
};

/** A site that was fetched, and has changed since. */
async function fetched(changes: Routes = {}, routes = shop()): Promise<Scene> {
  const site = await scene(routes);
  await site.fetch();
  site.log.length = 0;
  Object.assign(site.routes, changes);
  return site;
}

function write({ into }: Scene, name: string, text: string): void {
  mkdirSync(dirname(join(into, name)), { recursive: true });
  writeFileSync(join(into, name), text);
}

describe("a refresh", () => {
  test("adds, changes and removes pages, and leaves the user's files", async () => {
    const tax = { "/docs/api/Shop.Tax.html": apiPage("Shop.Tax"), [NAMESPACE]: apiPage("Shop", "Shop.Tax.html") };
    const site = await fetched({ ...WITHOUT_ORDER, ...tax });
    write(site, "api/Mine.html", "mine");
    expect(await site.fetch()).toMatchObject({ pages: 3, added: 1, changed: 1, removed: 1, unchanged: 1 });
    expect(site.pages()).toEqual(["api/Mine.html", "api/Shop.Cart.html", "api/Shop.Tax.html", "api/Shop.html"]);
  });

  test("asks by ETag, and changes no byte when only the ETags are new", async () => {
    const site = await fetched();
    const before = site.contents();
    expect(await site.fetch()).toMatchObject({ unchanged: 3 });
    expect(site.log.filter(({ response }) => response.statusCode === 304)).toHaveLength(3);
    site.routes[ORDER] = file(String(site.routes[ORDER]), "-again");
    await site.fetch("/docs/");
    expect(site.contents()).toEqual(before);
  });

  test.each([
    ["Mon, 01 Jan 2024 10:00:05 GMT", "Mon, 01 Jan 2024 10:00:00 GMT"],
    ["Mon, 01 Jan 2024 10:00:00 GMT", undefined],
  ])("asks by date only if its second had passed: served at %s", async (date, condition) => {
    const dated: Handler = (response) =>
      response.writeHead(200, { date, "last-modified": "Mon, 01 Jan 2024 10:00:00 GMT" }).end(apiPage("Shop.Order"));
    const site = await fetched({}, shop({ [ORDER]: dated }));
    await site.fetch();
    expect(site.requestsFor(ORDER).map(({ request }) => request.headers["if-modified-since"])).toEqual([condition]);
  });

  test("restores pages that the user edited or deleted", async () => {
    const site = await fetched();
    const before = site.contents();
    write(site, "api/Shop.Cart.html", "edited");
    rmSync(join(site.into, "api/Shop.Order.html"));
    expect(await site.fetch()).toMatchObject({ added: 1, changed: 1, unchanged: 1 });
    expect(site.contents()).toEqual(before);
  });

  test("takes no conversion of line endings for an edit", async () => {
    const site = await fetched(WITHOUT_ORDER);
    for (const [name, text] of Object.entries(site.contents())) write(site, name, text.replaceAll("\n", "\r\n"));
    expect(await site.fetch()).toMatchObject({ changed: 1, removed: 1, unchanged: 1, diagnostics: [] });
  });

  test("keeps an edited page that upstream removed, with a warning", async () => {
    const site = await fetched(WITHOUT_ORDER);
    write(site, "api/Shop.Order.html", "edited");
    expect((await site.fetch()).diagnostics).toMatchObject([{ id: "dead-link", file: "input/api/Shop.Order.html" }]);
    expect(site.contents()["api/Shop.Order.html"]).toBe("edited");
  });

  test("outlives the page that it starts at", async () => {
    const site = await fetched({ ...WITHOUT_ORDER, [ORDER]: undefined });
    expect(await site.fetch(ORDER)).toMatchObject({ pages: 2, removed: 1, diagnostics: [{ id: "dead-link" }] });
  });

  test("asks for each saved page when the indexes have vanished", async () => {
    const site = await fetched({ ...NO_INDEX, [CART]: apiPage("Shop.Cart"), [NAMESPACE]: apiPage("Shop") });
    expect(await site.fetch()).toMatchObject({ pages: 3, removed: 0 });
    site.routes[ORDER] = undefined;
    expect(await site.fetch()).toMatchObject({ pages: 2, removed: 1, diagnostics: [] });
  });

  test.each<[string, Routes]>([
    ["a failing index", { "/docs/xrefmap.yml": status(503) }],
    ["a failing page", { [ORDER]: status(500) }],
    ["a denied page", { [ORDER]: status(403) }],
    ["a login in place of a page", { [ORDER]: LOGIN }],
    ["a login in place of the start", { [CART]: redirect("/login"), "/login": LOGIN }],
    ["a redirect to a login", { [ORDER]: redirect("/login") }],
    ["the front page in place of a listed page", { [ORDER]: guide("") }],
    ["an empty page", { [ORDER]: "" }],
    ["a page that is cut off", { [ORDER]: apiPage("Shop.Order").replace(/<\/article>.*/, "") }],
    ["most pages gone", { [ORDER]: undefined, [NAMESPACE]: undefined }],
    ["most pages and the indexes gone", { ...NO_INDEX, [ORDER]: undefined, [NAMESPACE]: undefined }],
  ])("fails on %s, and changes nothing", async (_, changes) => {
    const site = await fetched({ [CART]: apiPage("Shop.Cart.Changed"), ...changes });
    const before = site.contents();
    expect(await site.refusal()).toMatchObject({ id: "fetch-failed" });
    expect(site.contents()).toEqual(before);
  });

  test("changes no page while requests are open, so that a kill then costs nothing", async () => {
    const site = await fetched({ [CART]: apiPage("Shop.Cart.Changed") });
    const before = site.contents();
    let meanwhile: Record<string, string> = {};
    site.routes[ORDER] = (response) => {
      meanwhile = site.contents();
      response.end(apiPage("Shop.Order"));
    };
    await site.fetch();
    expect(meanwhile).toMatchObject(before);

    for (const [name, text] of Object.entries(meanwhile)) write(site, name, text);
    expect(await site.fetch()).toMatchObject({ changed: 2 });
    expect(readdirSync(site.into).sort()).toEqual([MANIFEST, "api"]);
  });
});

describe("the folder", () => {
  test("a user's file in a page's place stops the fetch, unless it is that page", async () => {
    const site = await scene();
    write(site, "api/Shop.Order.html", "mine");
    expect(await site.refusal()).toMatchObject({ id: "file-in-the-way", file: "input/api/Shop.Order.html" });
    expect(site.contents()).toEqual({ "api/Shop.Order.html": "mine" });
    write(site, "api/Shop.Order.html", String(site.routes[ORDER]));
    expect(await site.fetch()).toMatchObject({ added: 2, unchanged: 1 });
  });

  test.each(["api", "api/Shop.Order.html"])("nothing is written through a link at %s", async (name) => {
    const site = await fetched();
    const outside = join(site.into, "../outside");
    mkdirSync(outside);
    rmSync(join(site.into, name), { recursive: true });
    symlinkSync(outside, join(site.into, name));
    expect(await site.refusal()).toMatchObject({ id: "file-in-the-way", file: `input/${name}` });
    expect(readdirSync(outside)).toEqual([]);
  });

  test("a file can't be the folder", async () => {
    const site = await scene();
    writeFileSync(site.into, "mine");
    expect(await site.refusal()).toMatchObject({ id: "unwritable", file: "input" });
  });

  test("pages whose names differ only by case are both kept", async () => {
    const twins = { "/docs/api/Url.html": apiPage("Url"), "/docs/api/URL.html": apiPage("URL") };
    const site = await fetched({}, shop({ ...twins, [ORDER]: apiPage("Shop.Order", "Url.html", "URL.html") }));
    expect(new Set(site.pages().map((name) => name.toLowerCase())).size).toBe(5);
    expect(await site.fetch()).toMatchObject({ unchanged: 5 });
  });
});

describe("the manifest", () => {
  const OLD_PAGE = '<article><h1 data-uid="Shop.Old">Old</h1></article>';
  // As version 1 writes it. Users have committed such files, so this text must always open.
  const VERSION_1 = `{
  "version": 1,
  "root": "ORIGIN/docs/",
  "pages": [
    {"file":"api/Shop.Old.html","path":"api/Shop.Old.html","sha256":"e8548aa29994c0eb968cfc0b78105174c9d89ed92398c284aea35f47749b1970","etag":"\\"one\\""}
  ]
}
`;

  async function saved(manifest: string): Promise<Scene> {
    const site = await scene();
    write(site, MANIFEST, manifest.replace("ORIGIN", site.origin));
    write(site, "api/Shop.Old.html", OLD_PAGE);
    return site;
  }

  test("of version 1 opens", async () => {
    const site = await saved(VERSION_1);
    site.routes["/docs/api/Shop.Old.html"] = (response, { headers }) =>
      response.writeHead(headers["if-none-match"] === '"one"' ? 304 : 400).end();
    expect(await site.fetch("/docs/api/Shop.Old.html")).toMatchObject({ added: 3, unchanged: 1 });
    expect(await site.fetch()).toMatchObject({ removed: 1 });
    expect(site.pages()).toEqual(SAVED);
  });

  test("is written as version 1", async () => {
    const site = await scene({
      "/docs/xrefmap.yml": xrefmap("api/Shop.Old.html"),
      "/docs/api/Shop.Old.html": (response) => response.writeHead(200, { etag: '"one"' }).end(OLD_PAGE),
    });
    await site.fetch("/docs/");
    expect(site.contents()[MANIFEST]).toBe(VERSION_1.replace("ORIGIN", site.origin));
  });

  test.each([
    ["of a later version", '{ "version": 2, "sites": [] }', /version 2/],
    ["with a merge conflict", `<<<<<<< ours\n${VERSION_1}`, /not JSON/],
    ["that names a file above", VERSION_1.replace("api/", "../"), /pages.0.file/],
    ["that names a file above, for Windows", VERSION_1.replace("api/", "..\\\\"), /pages.0.file/],
    ["that names an absolute path", VERSION_1.replace("api/", "/"), /pages.0.file/],
  ])("%s is refused before any request", async (_, manifest, cause) => {
    const site = await saved(manifest);
    const error = await site.refusal();
    expect(error).toMatchObject({ id: "bad-snapshot", file: `input/${MANIFEST}` });
    expect(error.message).toMatch(cause);
    expect(site.log).toEqual([]);
  });

  test("can't have a file deleted through a link", async () => {
    const site = await saved(VERSION_1.replace("api/", "link/"));
    write(site, "../outside/Shop.Old.html", OLD_PAGE);
    symlinkSync(join(site.into, "../outside"), join(site.into, "link"));
    expect(await site.fetch()).toMatchObject({ removed: 0 });
    expect(readFileSync(join(site.into, "../outside/Shop.Old.html"), "utf8")).toBe(OLD_PAGE);
  });
});
