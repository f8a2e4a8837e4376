import { describe, expect, test } from "vitest";
import { flat } from "../support/endpoints.js";
import { generated, project } from "../support/project.js";

const PAGE = `# Kilns

## The Kiln object

- \`heat\` (integer, required) - In degrees.

## The Glaze object

- \`tint\` (string, required) - Its colour.

## Light a kiln

\`POST /kilns\`

Returns a [kiln](#the-kiln-object) object.

### Body parameters

- \`fuel\` (string, required) - What it burns.

## Show a kiln

\`GET /kiln/{id}\`

### Path parameters

- \`id\` (integer, required) - Its number.

### Query parameters

- \`wide\` (boolean, optional) - Whether to show all.
`;

async function given(config) {
  const result = await generated({ "kilns.md": PAGE }, { style: "interface", ...config });
  const types = [...(result.app.output()["global.ts"] ?? "").matchAll(/^export interface (\w+)/gm)].map(
    ([, name]) => name,
  );
  return { ...result, types, api: flat(result.app.read("generated/endpoints.ts")) };
}

const errorsOf = (config) => project({ "input/kilns.md": PAGE }).errors(config);

describe("`endpoints`", () => {
  test.each([
    [{ body: "Glaze" }, "post: { requestBody: <Glaze>;"],
    [{ body: "void" }, "post: { responses:"],
    [{ body: "unknown" }, "post: { requestBody?: <unknown>;"],
    [{ query: "Glaze" }, "post: { parameters: { query: Glaze };"],
    [{ response: "Glaze[]" }, "200: <Glaze[]>"],
    [{ response: "{ kiln: Kiln; next: string | null }" }, "{ kiln: Kiln; next: string | null }"],
    [{ response: "void" }, "200: { content?: never }"],
    [{ response: { type: "Mine", from: "../mine.js" } }, "200: <Mine>"],
  ])("gives %j", async (override, wanted) => {
    const config = { endpoints: { "POST /kilns": override } };
    const { api, diagnostics, app } = await given(config);
    expect(api.replace(/\/\*\*.*?\*\/ /g, "")).toContain(wanted);
    expect(diagnostics).toEqual([]);
    expect((await app.check({ style: "interface", ...config })).drift).toBe(false);
  });

  test("corrects a path, whose parameters keep their types, and later entries know both names", async () => {
    const { api, diagnostics, app } = await given({
      endpoints: {
        "GET /kiln/{any}": { path: "/kilns/{kiln}", response: "Glaze" },
        "GET /kilns/*": { response: "Kiln[] | null" },
        "GET /kiln/{id}": { query: "void" },
      },
      include: ["GET /kilns/{kiln}"],
    });
    expect(api).toMatch(/^"\/kilns\/\{kiln\}":.*kiln: number; \}; \}; responses: \{ 200: <Kiln\[\] \| null>/);
    expect([diagnostics, await app.compile()]).toEqual([[], []]);
  });

  test("joins a route to the one whose path it is given", async () => {
    const pages = { "kilns.md": PAGE, "old.md": "# Old\n\n## Start one\n\n`POST /kiln`\n" };
    const { app } = await generated(pages, { endpoints: { "POST /kiln": { path: "/kilns", response: "Glaze" } } });
    expect(flat(app.read("generated/endpoints.ts"))).toContain("requestBody: <LightKiln>; responses: { 200: <Glaze>");
  });

  test("omits an endpoint with its lists, unless something else names them", async () => {
    const { api, types } = await given({ endpoints: { "GET /kiln/{id}": { omit: true } } });
    expect([api.includes("/kiln/"), types]).toEqual([false, ["Glaze", "Kiln", "LightKiln"]]);
    const endpoints = { "* /*": { omit: true }, "GET /kiln/{id}": { omit: false, response: "LightKiln" } };
    const named = await given({ endpoints });
    expect([named.api.includes("post:"), named.types.includes("LightKiln")]).toEqual([false, true]);
  });

  test.each([
    [{ "POST /kilnz": { omit: true } }, { id: "unused-config", hint: 'Did you mean "POST /kilns"?' }],
    [{ "POST /k*": { path: "/ovens" } }, { id: "unused-config" }],
    [{ "POST /kilns": { response: "Oven" } }, { id: "unlinked-name" }],
  ])("tells of %j", async (endpoints, diagnostic) => {
    expect((await given({ endpoints })).diagnostics).toMatchObject([diagnostic]);
  });

  test.each([
    [{ "/kilns": { omit: true } }, "is not a method and a path"],
    [{ "POST /kilns": { path: "kilns?a=1" } }, "must be a path"],
    [{ "POST /kilns": { body: "string; run()" } }, "is no TypeScript type"],
    [{ "POST /kilns": { body: { from: "x" } } }, 'needs a "type"'],
    [{ "POST /kilns": { respons: "Kiln" } }, 'Did you mean "response"?'],
  ])("refuses %j", async (endpoints, words) => {
    const [{ id, message, hint }] = await errorsOf({ endpoints });
    expect([id, `${message} ${hint}`]).toEqual(["bad-config", expect.stringContaining(words)]);
  });
});

describe("a route as a pattern", () => {
  test.each(["POST /kilns", "POST /*", "* /kilns"])("%s includes the endpoint and what it needs", async (pattern) => {
    const { api, types, diagnostics } = await given({ include: [pattern] });
    expect([api.includes("get:"), types, diagnostics]).toEqual([false, ["Kiln", "LightKiln"], []]);
  });

  test("excludes the endpoint, which a pattern for names doesn't by its path", async () => {
    expect((await given({ exclude: ["GET /kiln/{n}"] })).api).not.toContain("get:");
    expect((await given({ exclude: ["*kiln*"] })).api).toContain("get:");
  });

  test("that matches nothing gets the nearest route", async () => {
    expect(await errorsOf({ include: ["POST /kiln"] })).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("no endpoint"), hint: 'Did you mean "POST /kilns"?' }),
    );
  });
});
