// The whole task: a hand-written site is fetched from its index, and its types make a client that calls the API.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { type Handler, serve } from "../fetch/site.js";
import { project, ROOT } from "../support/project.js";

const html =
  (body: string): Handler =>
  (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><html><body>${body}</body></html>`);

const SITE = {
  "/docs/": html(
    '<h1>Bakery</h1><a href="loaves">Loaves</a> <a href="bakers">Bakers</a> <a href="history">History</a>',
  ),
  "/docs/history": html("<h1>History</h1><p>We opened last year.</p>"),
  "/docs/bakers": html(
    "<h1>The Baker object</h1><dl><dt><code>name</code> string, required</dt><dd>Their name.</dd></dl>",
  ),
  "/docs/loaves": html(`<h1>Loaves</h1>
    <h2 id="loaf">The Loaf object</h2>
    <table><tr><th>Field</th><th>Type</th><th>Required</th></tr>
      <tr><td>grams</td><td>integer</td><td>yes</td></tr>
      <tr><td>baker</td><td><a href="/docs/bakers">baker</a> object</td><td>yes</td></tr></table>
    <h2>Bake a loaf</h2><pre>POST /ovens/:oven/loaves</pre><p>Returns a <a href="#loaf">loaf</a> object.</p>
    <h3>Body parameters</h3><ul><li><code>grams</code> (integer, required) - Its weight.</li></ul>
    <h2>Count loaves</h2><pre>GET /loaves/count</pre>
    <h3>Query parameters</h3><ul><li><code>fresh</code> (boolean) - Only today's.</li></ul>
    <h3>Example response</h3><pre>{ "count": 2, ... }</pre>`),
};

const CLIENT = `import createClient from "openapi-fetch";
  import type { Endpoints } from "./generated/endpoints.js";
  declare const console: { log: (text: string) => void };
  const api = createClient<Endpoints>({ baseUrl: "ORIGIN" });
  const params = { path: { oven: 7 } };`;

test("from an index page to calls that compile and run", async () => {
  const docs = await serve(SITE);
  const api = await serve({
    "/ovens/7/loaves": async (response, request) =>
      response.end(JSON.stringify({ ...JSON.parse(await text(request)), baker: { name: request.method } })),
    "/loaves/count": (response, { url }) =>
      response.end(JSON.stringify({ count: url?.endsWith("?fresh=true") ? 1 : 2 })),
  });
  const app = project({
    "main.ts": `${CLIENT.replace("ORIGIN", api.origin)}
      const baked = await api.POST("/ovens/{oven}/loaves", { params, body: { grams: 500 } });
      const counted = await api.GET("/loaves/count", { params: { query: { fresh: true } } });
      const seen = [baked.data?.grams.toFixed(), baked.data?.baker.name.trim(), counted.data?.count?.toFixed()];
      console.log(JSON.stringify(seen));`,
  });
  app.install("openapi-fetch", "openapi-typescript-helpers");

  expect(await app.cli(["fetch", `${docs.origin}/docs/`])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 pages"),
  });
  expect(await app.cli(["generate", "--strict"])).toMatchObject({ status: 0, stderr: "" });
  expect(await app.compile()).toEqual([]);
  expect(await app.run("main.js")).toEqual(["500", "POST", "1"]);

  app.write({
    "main.ts": `${CLIENT}
      await api.POST("/ovens/{oven}/loaves", { params, body: { grams: "heavy" } });
      await api.POST("/ovens/{oven}/cakes", { params, body: { grams: 500 } });
      console.log("");`,
  });
  expect((await app.compile()).map((error) => /^main\.ts\((\d+)/.exec(error)?.[1])).toEqual(["6", "7"]);
});

test("the guide's pages, config and code work as it shows them", async () => {
  const guide = readFileSync(join(ROOT, "docs/typed-client.md"), "utf8");
  const blocks = (language: string) =>
    Array.from(guide.matchAll(new RegExp(`\`${language}\\r?\\n([^]*?)^\`{3}`, "gm")), ([, code]) => code);
  const [bakers, loaves] = blocks("md");
  const app = project({ "input/bakers.md": bakers, "input/loaves.md": loaves, "main.ts": blocks("ts")[0] });
  app.install("openapi-fetch", "openapi-typescript-helpers");
  expect((await app.generate()).diagnostics).toMatchObject([{ id: "unknown-notation" }]);
  expect((await app.generate(JSON.parse(blocks("json")[0]))).diagnostics).toEqual([]);
  expect(await app.compile()).toEqual([]);
});
