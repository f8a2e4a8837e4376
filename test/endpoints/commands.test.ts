// The commands run in this process, where the readings can be hand-made.
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { generateCommand } from "../../generator/cli/generate.js";
import { inspectCommand } from "../../generator/cli/inspect.js";
import { generate } from "../../generator/index.js";
import { VOID } from "../../generator/model/shape.js";
import { Threads } from "../../generator/runtime/threads.js";
import { endpoint, guessed, readings, TYPES } from "../support/endpoints.js";
import { project } from "../support/project.js";

vi.mock("../../generator/readers/index.js", async () => (await import("../support/endpoints.js")).jsonReader);

const ENDPOINTS = [
  endpoint("PATCH /rooms/{id}", { source: "Update", query: "Paging", body: "NewRoom", response: guessed("Room") }),
  endpoint("DELETE /rooms/{id}", { response: VOID, status: 204 }),
  endpoint("POST /ping", { source: "Ping" }),
  endpoint("GET /lost", { response: "Lost" }),
];

const EXAMPLES = [
  { value: null, of: { source: "Room" }, line: 1 },
  { value: {}, of: { method: "post", path: "/ping", part: "body" }, line: 2 },
  { value: 0, line: 3 },
  { of: { source: "Room" }, line: 4 },
];

const PAGES = readings({ types: TYPES }, { endpoints: ENDPOINTS, examples: EXAMPLES });

async function report(command, files, config = {}) {
  const app = project({ ...files, "docs2ts.config.json": JSON.stringify(config) });
  vi.spyOn(process, "cwd").mockReturnValue(app.folder);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await command([], { cache: false });
    return stripVTControlCharacters(write.mock.calls.map(([text]) => text).join(""));
  } finally {
    vi.restoreAllMocks();
  }
}

test("generate counts the endpoints, and what their bodies and responses rest on", async () => {
  const text = await report(generateCommand, PAGES);
  expect(text).toContain("Generated 5 types and 4 endpoints in generated: 2 files written.");
  expect(text).toContain("  Request bodies: 1 stated, 1 unknown.\n");
  expect(text).toContain('and "endpoints" can settle them.');
  expect(text).toContain("  Responses: 1 stated, 1 inferred, 2 unknown.\n`docs2ts inspect` shows");
});

test("inspect gives each endpoint with its grounds, and counts the examples", async () => {
  const text = await report(inspectCommand, PAGES, { exclude: ["Ping"] });
  expect(text).toContain(`PATCH /rooms/{id}
  endpoint Update in endpoints.ts, from input/1.page:1
  {id}: string | number
  query?: Paging
      type      stated
  body (application/json): NewRoom
      type      stated
  response (200): Room
      type      inferred  an example
`);
  expect(text).toContain("unknown   Lost has no known shape");
  expect(text).toContain("4 examples: 2 tied to a type or an endpoint, 1 untied, 1 unparsed");
  expect(text).toContain('POST /ping (Ping): left out by "include", "exclude" or "endpoints"');
});

test("inspect shows a corrected endpoint as the config's, and not as left out", async () => {
  const text = await report(inspectCommand, PAGES, {
    endpoints: { "GET /lost": { path: "/found", response: "Room" } },
  });
  expect(text).toMatch(/GET \/found\n.*\n {2}response \(200\): Room\n.*stated +an override/);
  expect(text).not.toContain("left out");
});

test("inspect needs no types", async () => {
  expect(await report(inspectCommand, readings({ endpoints: [endpoint("GET /a")] }))).toContain("the page doesn't say");
});

test("the cache gives the same bytes and summary, and follows a change of an endpoint", async () => {
  const app = project(PAGES);
  const run = async (config, cache) => {
    const { summary, diagnostics } = await generate(config, { cwd: app.folder, cache });
    return [summary, diagnostics, app.output()];
  };
  // A first run, one that takes the outcome from the cache, and one that takes only the readings.
  for (const config of [{}, {}, { style: "interface" }])
    expect(await run(config, true)).toEqual(await run(config, false));
  app.write(readings({ types: TYPES }, { endpoints: ENDPOINTS.slice(1) }));
  expect(await run({ style: "interface" }, true)).toEqual(await run({ style: "interface" }, false));
});

test("a job gives the same bytes from a copy, which is all that a thread gets", async () => {
  const app = project(PAGES);
  await app.generate();
  const { runHere } = Threads.prototype;
  const run = vi.spyOn(Threads.prototype, "run").mockImplementation((name, job) => runHere(name, structuredClone(job)));
  onTestFinished(() => run.mockRestore());
  expect(await app.check()).toMatchObject({ drift: false });
  expect(run).toHaveBeenCalledTimes(2);
});
