import { describe, expect, test, vi } from "vitest";
import { GROWTH } from "../../generator/diagnostics/limits.js";
import { typeLink } from "../../generator/model/prose.js";
import { listOf, mapOf, NUMBER, STRING, UNKNOWN, unionOf, VOID } from "../../generator/model/shape.js";
import { alias, endpoint, flat, guessed, object, readings, ref, TYPES } from "../support/endpoints.js";
import { project } from "../support/project.js";

vi.mock("../../generator/readers/index.js", async () => (await import("../support/endpoints.js")).jsonReader);

/** Each endpoint gets a page of its own. */
async function resolved(endpoints, config = {}, types = TYPES) {
  const app = project(readings({ types }, ...endpoints.map((one) => ({ endpoints: [one] }))));
  const result = await app.generate(config);
  const text = app.output()["endpoints.ts"] ?? "";
  return { ...result, app, text, code: flat(text) };
}

describe("types", () => {
  test("a name is looked up from the endpoint's own namespace, and a target is taken as it is", async () => {
    const types = [object("v1.Room"), object("v2.Room")];
    const put = endpoint("PUT /a", { source: "v2.PutRoom", body: ref("Room", "v1.Room"), response: "Room" });
    const { code, app } = await resolved([put], {}, types);
    expect(code).toContain("requestBody?: <v1_Room>; responses: { 200: <v2_Room>; }");
    expect(await app.compile()).toEqual([]);
  });

  test("they follow `types` and `overrides`", async () => {
    const config = { types: { Lost: "Room[]", Id: "string" }, overrides: { NewRoom: { name: "Draft" } } };
    const pathParameters = [{ name: "id", type: ref("Id"), description: {} }];
    const post = endpoint("POST /a/{id}", { pathParameters, body: "NewRoom", response: "Lost" });
    const { code, diagnostics, app } = await resolved([post], config);
    expect(code).toContain("{ path: { id: string } }; requestBody: <Draft>; responses: { 200: <Room[]>; }");
    expect([diagnostics, await app.compile()]).toEqual([[], []]);
  });

  test("one without a page draws a warning at the endpoint", async () => {
    const { diagnostics } = await resolved([endpoint("GET /a", { response: "Lost", line: 7 })]);
    expect(diagnostics).toMatchObject([{ id: "missing-type", file: "input/1.page", line: 7 }]);
  });

  test("endpoints need none", async () => {
    const { app, summary } = await resolved([endpoint("GET /a")], {}, []);
    expect([Object.keys(app.output()), summary.types, summary.endpoints]).toEqual([["endpoints.ts"], 0, 1]);
    expect(await app.errors({ exclude: ["Call"] })).toMatchObject([
      { id: "no-types", message: expect.stringContaining('endpoints, but "include" and "exclude" leave none') },
    ]);
  });

  const ALIASES = [
    alias("Draft", ref("NewRoom")),
    alias("Loop", ref("Loop")),
    object("Stamp", { "readonly at": NUMBER }),
  ];

  test.each([
    ["a required property", ref("NewRoom"), "", ""],
    ["an alias of that", ref("Draft"), "", ""],
    ["no required property", ref("Paging"), "?", "?"],
    ["only a read-only one", ref("Stamp"), "?", "?"],
    ["a union with one that has none", unionOf([ref("NewRoom"), ref("Paging")]), "?", "?"],
    ["a list", listOf(ref("Paging")), "?", ""],
    ["a scalar", STRING, "?", ""],
    ["a map", mapOf(STRING), "?", "?"],
    ["no page", ref("Lost"), "?", "?"],
    ["an alias of itself", ref("Loop"), "?", "?"],
  ])("whether a query and a body are required: %s", async (_title, type, query, body) => {
    const { code } = await resolved([endpoint("POST /a", { query: type, body: type })], {}, [...TYPES, ...ALIASES]);
    expect([/query(\??):/.exec(code)?.[1], /requestBody(\??):/.exec(code)?.[1]]).toEqual([query, body]);
  });

  test("a description links to them", async () => {
    const description = { summary: `Gets a ${typeLink("Room", "Room")}.` };
    expect((await resolved([endpoint("GET /a", { description })])).code).toContain("/** Gets a {@link Room}. */");
  });

  test("they have no Pulumi wrappers", async () => {
    const { text } = await resolved([endpoint("GET /a", { response: { kind: "input", of: STRING } })]);
    expect([flat(text), text.includes("pulumi")]).toEqual([expect.stringContaining("200: <string>"), false]);
  });

  test("a body that is `void` is none", async () => {
    expect((await resolved([endpoint("POST /a", { body: VOID })])).code).not.toContain("requestBody");
  });
});

describe("selection", () => {
  const ENDPOINTS = [
    endpoint("GET /rooms", { source: "ListRooms", query: "Paging", response: listOf(ref("Room")) }),
    endpoint("GET /search", { source: "Find", query: "Search" }),
    endpoint("GET /search", { source: "Overview" }),
  ];

  test.each([
    [{ include: ["List*"] }, ["/rooms"], 2],
    [{ exclude: ["Find"] }, ["/rooms"], 5],
    [{ include: ["Overview"] }, ["/search"], 1],
    [{ include: ["Room"] }, [], 1],
    [{ types: { Find: "string" }, allow: ["unused-config"] }, ["/rooms", "/search"], 5],
  ])("%j", async (config, paths, types) => {
    const { code, summary, diagnostics } = await resolved(ENDPOINTS, config);
    expect([code.match(/\/\w+/g) ?? [], summary.types, diagnostics]).toEqual([paths, types, []]);
  });
});

describe("sections that give one route", () => {
  const says = (summary, deprecated?) => ({ description: { summary, deprecated } });
  const form = { type: ref("Search"), mediaType: "multipart/form-data" };

  test.each([
    [
      "give unions",
      [
        endpoint("PUT /a", { query: "Search", body: "NewRoom", response: "Room" }),
        endpoint("PUT /a", { query: "Paging", body: "RoomPatch", response: "Room" }),
        endpoint("PUT /a", { body: form, response: VOID, status: 204 }),
      ],
      'put: { parameters: { query?: Paging | Search }; requestBody?: { content: { "application/json": RoomPatch | NewRoom; "multipart/form-data": Search } }; responses: { 200: <Room>; 204: { content?: never }; }; };',
    ],
    [
      "prefer what is stated",
      [
        endpoint("GET /a", { response: guessed("Paging") }),
        endpoint("GET /a", { response: "Room", status: 201 }),
        endpoint("GET /a", { response: UNKNOWN }),
      ],
      "responses: { 201: <Room>; }",
    ],
    [
      "prefer what is inferred to nothing",
      [endpoint("GET /a", { response: guessed("Paging") }), endpoint("GET /a", { response: UNKNOWN })],
      "responses: { /** @inferred */ 200: <Paging>; }",
    ],
    [
      "need no body if one takes none",
      [endpoint("PUT /a", { body: "NewRoom" }), endpoint("PUT /a", { body: VOID })],
      "requestBody?: <NewRoom>",
    ],
    [
      "keep each spelling that has details, and share those",
      [
        endpoint("GET /a/{id}", { response: "Room" }),
        endpoint("GET /a/{a_id}", { pathParameters: [{ name: "a_id", type: NUMBER, description: {} }] }),
        endpoint("GET /a/{bare}", says("Gets one.")),
      ],
      /^"\/a\/\{a_id\}": \{ \/\*\* Gets one. \*\/ .*a_id: number .*<Room>.* "\/a\/\{id\}": .*\bid: number .*<Room>; \}; \}; \};$/,
    ],
    [
      "join their descriptions, and are deprecated only together",
      [
        endpoint("GET /a", says("Deprecated: old.")),
        endpoint("GET /a", says("New.")),
        endpoint("GET /a", says("New.")),
      ],
      "/** * New. * * Deprecated: old. */ get",
    ],
    [
      "are deprecated if all are",
      [endpoint("GET /a", says("Deprecated.")), endpoint("GET /a", says(undefined, "Gone."))],
      "@deprecated Gone.",
    ],
  ])("%s, in any order", async (_title, endpoints, wanted) => {
    const { code, text } = await resolved(endpoints);
    expect(code).toMatch(wanted);
    expect((await resolved(endpoints.toReversed())).text).toBe(text);
  });

  test("can't multiply the output by their spellings", async () => {
    const spellings = Array.from({ length: 200 }, (_, index) => endpoint(`GET /{p${index}}`, { response: STRING }));
    const long = endpoint("GET /{id}", { response: STRING, ...says("a".repeat(GROWTH.repeatedCharacters / 100)) });
    expect(await project(readings({ endpoints: [long, ...spellings] })).errors()).toMatchObject([{ id: "limit" }]);
  });
});
