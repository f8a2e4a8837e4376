import type { Duplex } from "node:stream";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../generator/diagnostics/limits.js";
import type { FetchRequest } from "../../generator/fetch/fetch-site.js";
import {
  apiPage,
  CART,
  file,
  type Handler,
  inTurn,
  ORDER,
  redirect,
  SAVED,
  scene,
  serve,
  shop,
  status,
  xrefmap,
} from "./site.js";

const PAGE = apiPage("Shop.Order");

function gzipped(bytes: Buffer): Handler {
  return (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bytes);
}

describe("setbacks", () => {
  const setbacks: [string, Handler][] = [
    ["a 500", status(500)],
    ["a 429", status(429)],
    ["a Retry-After date in the past", status(503, { "retry-after": new Date(0).toUTCString() })],
    ["a dropped connection", (response) => response.destroy()],
    ["a drop in mid-body", (response) => response.write(PAGE.slice(0, 50), () => response.destroy())],
    ["half a gzip stream", gzipped(gzipSync(PAGE).subarray(0, 80))],
  ];

  test.each(setbacks)("%s is retried", async (_, setback) => {
    const site = await scene(shop({ [ORDER]: inTurn(setback, setback, file(PAGE)) }));
    await site.fetch();
    expect(site.contents()["api/Shop.Order.html"]).toBe(PAGE);
  });

  test.each(setbacks)("%s that lasts fails the fetch", async (_, setback) => {
    const site = await scene(shop({ [ORDER]: setback }));
    expect((await site.refusal()).message).toContain(`${site.origin}${ORDER} could not be fetched in 5 attempts`);
    expect(site.contents()).toEqual({});
  });

  test.each<[string, Handler]>([
    ["before the headers", () => {}],
    ["in mid-body", (response) => response.write("<html>")],
  ])("a stall %s runs into the timeout", async (_, stall) => {
    const site = await scene({ [CART]: stall });
    const { message, hint } = await site.refusal(CART, { timeoutSeconds: 0.05 });
    expect(message).toMatch(/5 attempts/);
    expect(hint).toContain("--timeout");
  });

  test("a failure ends the requests that are under way", async () => {
    const site = await scene(shop({ [ORDER]: status(500), "/docs/api/Shop.html": () => {} }));
    expect((await site.refusal(CART, { timeoutSeconds: 3600 })).message).toContain("500 Internal Server Error");
  });

  test("Retry-After is waited out", async () => {
    let opensAt: number | undefined;
    const limited: Handler = (response, request) => {
      opensAt ??= Date.now() + 950;
      (Date.now() < opensAt ? status(429, { "retry-after": "1" }) : file(PAGE))(response, request);
    };
    const site = await scene(shop({ [ORDER]: limited }));
    await site.fetch();
    expect(site.requestsFor(ORDER).map(({ response }) => response.statusCode)).toEqual([429, 200]);
  });

  test("a Retry-After of a day fails at once", async () => {
    const site = await scene(shop({ [ORDER]: status(429, { "retry-after": "86400" }) }));
    expect((await site.refusal()).message).toContain("asks for a wait of 86400 s");
    expect(site.requestsFor(ORDER)).toHaveLength(1);
  });

  test("a redirect loop is a dead link, and an error at the start", async () => {
    const site = await scene(shop({ [ORDER]: redirect(ORDER) }));
    expect((await site.fetch()).diagnostics).toMatchObject([{ message: expect.stringContaining("in a loop") }]);
    expect((await site.refusal(ORDER)).message).toContain("in a loop");
  });
});

describe("bounds", () => {
  test("a gzip body is saved unpacked", async () => {
    const site = await scene(shop({ [ORDER]: gzipped(gzipSync(PAGE)) }));
    await site.fetch();
    expect(site.contents()["api/Shop.Order.html"]).toBe(PAGE);
  });

  test.each<[string, (bytes: Buffer) => Handler]>([
    ["as sent", (bytes) => (response) => response.write(bytes)],
    ["once unpacked", (bytes) => gzipped(gzipSync(bytes))],
  ])("a page that is too big %s is refused", async (_, sending) => {
    const site = await scene(shop({ [ORDER]: sending(Buffer.alloc(LIMITS.pageBytes + 1)) }));
    expect(await site.refusal()).toMatchObject({ id: "limit", message: expect.stringContaining("32 MiB") });
  });

  test("a site without end stops at --max-pages", async () => {
    let count = 0;
    const site = await scene({ "*": (response) => response.end(apiPage("Shop.Next", `Shop.N${count++}.html`)) });
    expect(await site.refusal(CART, { maxPages: 10 })).toMatchObject({ id: "limit" });
    expect(site.contents()).toEqual({});
  });

  test("no more requests are open than --concurrency allows", async () => {
    let [open, most] = [0, 0];
    const slow: Handler = (response) => {
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        response.end(PAGE);
      }, 5);
    };
    const names = Array.from({ length: 12 }, (_, at) => `api/Shop.T${at}.html`);
    const pages = Object.fromEntries(names.map((name) => [`/docs/${name}`, slow]));
    const site = await scene(shop({ ...pages, "/docs/xrefmap.yml": xrefmap(...names) }));
    expect(await site.fetch(CART, { concurrency: 2 })).toMatchObject({ pages: 15 });
    expect(most).toBeLessThanOrEqual(2);
  });

  test("nothing outside the docs folder is requested", async () => {
    const outside = [
      "../../a.html",
      "/docs-old/b.html",
      "%2e%2e/%2e%2e/c.html",
      "..%2f..%2fd.html",
      "..%5c..%5ce.html",
      "..\\..\\f.html",
    ];
    const site = await scene(
      shop({
        "/docs/xrefmap.yml": xrefmap(...SAVED, ...outside),
        [CART]: apiPage("Shop.Cart", ...outside, "mailto:shop@example.com", "http://["),
        [ORDER]: redirect("/g.html"),
      }),
    );
    await site.fetch();
    expect(site.log.filter(({ path }) => !/^\/docs\/(api\/)?\w[\w.]+$/.test(path))).toEqual([]);
    expect(site.pages()).toEqual(["api/Shop.Cart.html", "api/Shop.html"]);
  });
});

describe("private docs", () => {
  const headers = ["Authorization: Bearer s3cret", "Cookie: a=1", "cookie: b=2"];

  test("headers go with every request, and are not stored", async () => {
    const site = await scene();
    await site.fetch(CART, { headers });
    const sent = site.log.map(({ request }) => `${request.headers.authorization} ${request.headers.cookie}`);
    expect(new Set(sent)).toEqual(new Set(["Bearer s3cret a=1; b=2"]));
    expect(JSON.stringify(site.contents())).not.toContain("s3cret");
  });

  test("another origin gets no request, by link or by redirect", async () => {
    const other = await serve({ "*": PAGE });
    const site = await scene(
      shop({
        [CART]: apiPage("Shop.Cart", other.origin + CART),
        [ORDER]: redirect(`${other.origin}${ORDER}?t=s3cret`),
      }),
    );
    expect((await site.fetch(CART, { headers })).diagnostics).toMatchObject([{ id: "dead-link" }]);
    expect((await site.refusal(ORDER, { headers })).message).toContain(`redirects to ${other.origin}${ORDER}, outside`);
    expect(other.log).toEqual([]);
  });

  test("a login and a query in the URL are sent, but neither stored nor shown", async () => {
    const site = await scene(shop({ [ORDER]: undefined }));
    const url = (path: string): string => `${site.origin.replace("//", "//ann:s3cret%21@")}${path}?sig=s3cret`;
    const told = [await site.fetch("", { url: url(CART) }), await site.refusal("", { url: url("/lost.html") })];
    const sent = site.log.map(({ request }) => `${request.headers.authorization} ${request.url?.split("?")[1]}`);
    expect(new Set(sent)).toEqual(new Set([`Basic ${btoa("ann:s3cret!")} sig=s3cret`]));
    expect(JSON.stringify([told, site.contents()])).not.toContain("s3cret");
  });

  test.each([
    [401, CART],
    [403, ORDER],
  ])("a %i points to --header, without a retry", async (code, path) => {
    const site = await scene(shop({ [path]: status(code) }));
    expect(await site.refusal()).toMatchObject({ id: "fetch-failed", hint: expect.stringContaining("--header") });
    expect(site.requestsFor(path)).toHaveLength(1);
  });

  test.each<Partial<FetchRequest>>([
    { headers: ["Bearer s3cret"] },
    { headers: ["X-Token: s3cret\r\nX-More: 1"] },
    { headers: ["X-Token: "] },
    { headers: ["Host: s3cret"] },
    { url: "ann:s3cret@docs" },
    { url: "docs/index.html" },
    { concurrency: 0 },
    { maxPages: 1.5 },
    { timeoutSeconds: Number.NaN },
    { env: { HTTPS_PROXY: "ftp://ann:s3cret@127.0.0.1" } },
  ])("%j is refused without being repeated", async (options) => {
    const site = await scene();
    const error = await site.refusal(CART, options);
    expect(error.id).toBe("bad-usage");
    expect(JSON.stringify(error)).not.toContain("s3cret");
    expect(site.log).toEqual([]);
  });
});

describe("proxies", () => {
  test("HTTP_PROXY carries every request, unless NO_PROXY names the host", async () => {
    const site = await scene();
    const proxy = await serve(Object.fromEntries(Object.entries(shop()).map(([path, to]) => [site.origin + path, to])));
    const env = { HTTP_PROXY: proxy.origin.replace("http://", "ann:pw@") };
    expect(await site.fetch(CART, { env })).toMatchObject({ pages: 3 });
    expect(site.log).toEqual([]);
    expect(proxy.log.splice(0)[0]?.request.headers["proxy-authorization"]).toBe(`Basic ${btoa("ann:pw")}`);
    expect(await site.fetch(CART, { env: { ...env, no_proxy: "127.0.0.1" } })).toMatchObject({ pages: 3 });
    expect(proxy.log).toEqual([]);
  });

  test("a proxy that wants a login is named as the cause", async () => {
    const [site, proxy] = [await scene(), await serve({ "*": status(407) })];
    expect((await site.refusal(CART, { env: { http_proxy: proxy.origin } })).hint).toContain("HTTP_PROXY");
  });

  test.each<[string, (socket: Duplex) => void, number, RegExp]>([
    ["refuses", (socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"), 30, /403/],
    ["stalls", (socket) => socket.resume().on("end", () => socket.destroy()), 0.2, /no whole answer/],
  ])(
    "HTTPS_PROXY is asked for a tunnel without the headers, and one that %s ends the fetch",
    async (_, answer, timeoutSeconds, cause) => {
      const [site, proxy] = [await scene(), await serve({})];
      const asked = new Set<string>();
      proxy.server.on("connect", (request, socket) => {
        asked.add(`https://${request.url} ${request.headers.authorization}`);
        answer(socket.on("error", () => {}));
      });
      const origin = site.origin.replace("http", "https");
      const error = await site.refusal("", {
        url: origin + CART,
        headers: ["Authorization: s3cret"],
        timeoutSeconds,
        env: { HTTPS_PROXY: proxy.origin },
      });
      expect(error.message).toMatch(cause);
      expect([...asked]).toEqual([`${origin} undefined`]);
    },
  );
});
