import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { digestOf } from "../../generator/fetch/folder/manifest.js";
import { decode } from "../../generator/sources/decode.js";
import { apiPage, file, type Handler, inTurn, ORDER, redirect, type Scene, scene, shop, status } from "./site.js";

const PAGE = apiPage("Shop.Order");
const SAVED_ORDER = "api/Shop.Order.html";

function answer(code: number, headers: Record<string, string>, body: Buffer | string): Handler {
  return (response, request) =>
    response.writeHead(request.headers["if-none-match"] ? 304 : code, { etag: '"1"', ...headers }).end(body);
}

test.each<[string, Handler]>([
  ["a 203", answer(203, {}, PAGE)],
  ["x-gzip", answer(200, { "content-encoding": "X-Gzip" }, gzipSync(PAGE))],
  ["two packings", answer(200, { "content-encoding": "gzip, br" }, brotliCompressSync(gzipSync(PAGE)))],
  ["a Content-Type that is none", answer(200, { "content-type": "html" }, PAGE)],
  ["a 403 with a Retry-After", inTurn(status(403, { "retry-after": "0" }), file(PAGE))],
])("a page arrives with %s", async (_, handler) => {
  const site = await scene(shop({ [ORDER]: handler }));
  await site.fetch();
  expect(site.contents()[SAVED_ORDER]).toBe(PAGE);
});

test.each([
  ["utf8", "/docs/api/Shop.B%C3%BCro.html"],
  ["latin1", "/docs/api/Shop.B%FCro.html"],
] as const)("a Location in %s is followed", async (encoding, path) => {
  const location = Buffer.from("Shop.Büro.html", encoding).toString("latin1");
  const site = await scene(shop({ [ORDER]: redirect(location), [path]: PAGE }));
  expect(await site.fetch()).toMatchObject({ pages: 3, diagnostics: [] });
});

test.each([
  ["Sun, 06 Nov 1994 08:00:00 GMT", "Sun Nov  6 09:00:00 1994"],
  ["Sun Nov  6 08:00:00 1994", "Sunday, 06-Nov-94 09:00:00 GMT"],
])("at %s, a Retry-After of %s is an hour in any time zone", async (date, retryAfter) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => void vi.unstubAllEnvs());
  const site = await scene(shop({ [ORDER]: status(403, { date, "retry-after": retryAfter }) }));
  expect((await site.refusal()).message).toContain("asks for a wait of 3600 s");
});

describe("a charset", () => {
  const CYRILLIC = "\xc7\xe0\xea\xe0\xe7";
  const page = (word: string, meta = ""): Buffer =>
    Buffer.from(PAGE.replace("<head>", `<head>${meta}`).replace("</h1>", `</h1>${word}`), "latin1");
  const served = (charset: string, bytes: Buffer): Promise<Scene> =>
    scene(shop({ [ORDER]: answer(200, { "content-type": `text/html; charset=${charset}` }, bytes) }));
  const saved = ({ into }: Scene): Buffer => readFileSync(join(into, SAVED_ORDER));

  test.each([
    ["only in Content-Type", "windows-1251", page(CYRILLIC), "Заказ"],
    ["in quotes, against the <meta>", '"Shift_JIS"', page("\x92\x8d\x95\xb6", '<meta charset="latin1">'), "注文"],
    ["that the UTF-8 of the page belies", "iso-8859-1", page("B\xc3\xbcro"), "Büro"],
    ["that wrongly says UTF-8", "utf-8", page(CYRILLIC, '<meta charset="windows-1251">'), "Заказ"],
    ["that nobody knows", "klingon", page("B\xfcro"), "Büro"],
  ])("%s gives a file that reads rightly, and a stable refresh", async (_, charset, bytes, word) => {
    const site = await served(charset, bytes);
    await site.fetch();
    expect(decode(saved(site))).toContain(`</h1>${word}<`);
    const before = site.contents();
    expect(await site.fetch()).toMatchObject({ unchanged: 3 });
    expect(site.contents()).toEqual(before);
  });

  test("that the page states too leaves its bytes alone", async () => {
    const bytes = page(CYRILLIC, '<meta charset="windows-1251">');
    const site = await served("windows-1251", bytes);
    await site.fetch();
    expect(saved(site)).toEqual(bytes);
  });

  test("that a saved copy lacks is made up for, although the ETag is the same", async () => {
    const site = await served("windows-1251", page(CYRILLIC));
    await site.fetch();
    const record = String(site.contents()[".docs2ts-fetch.json"]);
    writeFileSync(
      join(site.into, ".docs2ts-fetch.json"),
      record.replace(digestOf(saved(site)), digestOf(page(CYRILLIC))),
    );
    writeFileSync(join(site.into, SAVED_ORDER), page(CYRILLIC));
    expect(await site.fetch()).toMatchObject({ changed: 1 });
    expect(decode(saved(site))).toContain("Заказ");
  });
});
