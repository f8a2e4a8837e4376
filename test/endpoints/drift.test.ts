import { describe, expect, test, vi } from "vitest";
import { driftReport } from "../../generator/cli/reports/index.js";
import { listOf, literal, NUMBER, STRING, unionOf, VOID } from "../../generator/model/shape.js";
import { alias, endpoint, guessed, object, readings, ref, TYPES } from "../support/endpoints.js";
import { project } from "../support/project.js";

vi.mock("../../generator/readers/index.js", async () => (await import("../support/endpoints.js")).jsonReader);

const line = ({ severity, kind, source, property, before, after }) =>
  [severity, kind, source, property, before && `[${before}]`, after && `→ [${after}]`].filter(Boolean).join(" ");

async function drift(before, after, config = {}) {
  const app = project(readings({ types: TYPES, ...before }));
  await app.generate();
  app.write(readings({ types: TYPES, ...after }));
  return app.check(config);
}

const get = (more = {}) => endpoint("GET /a", more);
const put = (more = {}) => endpoint("PUT /a", more);
const id = (type) => endpoint("GET /a/{id}", { pathParameters: [{ name: "id", type, description: {} }] });
const described = { description: { summary: "Does it." } };
const form = { type: ref("NewRoom"), mediaType: "multipart/form-data" };

test.each([
  [[], get(), "additive added GET /a → [endpoint]"],
  [get(), [get(), put({ body: "NewRoom" })], "additive added PUT /a → [endpoint]"],
  [get(), [], "breaking removed GET /a [endpoint]"],
  [get(), endpoint("GET /b"), ["breaking removed GET /a [endpoint]", "additive added GET /b → [endpoint]"]],
  [put(), endpoint("PATCH /a"), "breaking renamed PUT /a [PUT /a] → [PATCH /a]"],
  [get(described), endpoint("GET /b", described), "breaking renamed GET /a [GET /a] → [GET /b]"],
  [get({ query: "Search" }), endpoint("GET /b", { query: "Search" }), "breaking renamed GET /a [GET /a] → [GET /b]"],
  [endpoint("GET /{a}"), endpoint("GET /{b}"), "breaking renamed GET /{a} [GET /{a}] → [GET /{b}]"],
  [
    get(described),
    [endpoint("GET /b", described), endpoint("GET /c", described)],
    ["breaking removed GET /a [endpoint]", "additive added GET /b → [endpoint]", "additive added GET /c → [endpoint]"],
  ],
  [
    get({ response: "Room" }),
    get({ response: listOf(ref("Room")) }),
    "breaking type GET /a response [Room] → [Room[]]",
  ],
  [
    get({ response: "Room" }),
    [get({ response: "Room" }), get({ response: STRING })],
    "breaking type GET /a response [Room] → [Room | string]",
  ],
  [get(), get({ response: VOID, status: 204 }), "breaking type GET /a response [unknown] → [no content (204)]"],
  [get(), get({ query: "Paging" }), "additive added GET /a query → [Paging]"],
  [get(), get({ query: "Search" }), "breaking added GET /a query → [Search (required)]"],
  [get({ query: "Paging" }), get(), "breaking removed GET /a query [Paging]"],
  [
    put(),
    put({ body: "NewRoom" }),
    ["breaking type PUT /a body [unknown] → [NewRoom]", "breaking required PUT /a body [optional] → [required]"],
  ],
  [put({ body: "RoomPatch" }), put(), "breaking type PUT /a body [RoomPatch] → [unknown]"],
  [
    put({ body: "NewRoom" }),
    put({ query: "NewRoom" }),
    ["breaking type PUT /a body [NewRoom] → [unknown]", "breaking added PUT /a query → [NewRoom (required)]"],
  ],
  [
    put({ body: "NewRoom" }),
    [put({ body: "NewRoom" }), put({ body: "Search" })],
    "additive type PUT /a body [NewRoom] → [NewRoom | Search]",
  ],
  [
    put({ body: "NewRoom" }),
    put({ body: form }),
    "breaking type PUT /a body [NewRoom] → [NewRoom (multipart/form-data)]",
  ],
  [id(undefined), id(NUMBER), "breaking type GET /a/{id} path.id [string | number] → [number]"],
  [id(NUMBER), id(undefined), "additive type GET /a/{id} path.id [number] → [string | number]"],
  [get(), get(described), "docs description GET /a → [Does it.]"],
  [get(), get({ description: { deprecated: "" } }), "docs deprecation GET /a [not deprecated] → [deprecated]"],
  [get({ response: guessed("Room") }), get({ response: "Room" }), "docs description GET /a response [@inferred]"],
])("change %#", async (before, after, wanted) => {
  const { changes } = await drift({ endpoints: [before].flat() }, { endpoints: [after].flat() });
  expect(changes.map(line)).toEqual([wanted].flat());
});

test("a type's change is told of the type, unless it changes what a call needs", async () => {
  const endpoints = [get({ query: "Paging", response: "Room" })];
  const renamed = await drift({ endpoints }, { endpoints }, { overrides: { Room: { name: "Hall" } } });
  expect(renamed.changes.map(line)).toEqual(["breaking renamed Room [Room] → [Hall]", "docs format"]);
  const types = TYPES.map((type) => (type.source === "Paging" ? object("Paging", { limit: NUMBER }) : type));
  expect((await drift({ endpoints }, { endpoints, types })).changes.map(line)).toEqual([
    "breaking required GET /a query [optional] → [required]",
    "breaking required Paging limit [optional] → [required]",
  ]);
});

describe("a type is judged by how the endpoints use it", () => {
  const letters = (...all: string[]) => unionOf(all.map(literal));
  const values = (...names: string[]) =>
    object("deep.Part", {}, { body: { kind: "enum" }, values: names.map((name) => ({ name, description: {} })) });
  const part = (fields) => object("deep.Part", { id: NUMBER, ...fields });
  // The way to it leads through files that don't change.
  const way = [
    object("top.Whole", { "parts?": listOf(ref("Link", "mid.Link")) }),
    alias("mid.Link", ref("Part", "deep.Part")),
  ];
  const whole = ref("Whole", "top.Whole");
  const USES = [put(), put({ body: whole }), put({ response: whole }), put({ query: whole, response: whole })];

  test.each([
    ["becomes optional", part({ a: STRING }), part({ "a?": STRING }), "additive", "breaking"],
    ["becomes required", part({ "a?": STRING }), part({ a: STRING }), "breaking", "additive"],
    ["is added as required", part({}), part({ a: STRING }), "breaking", "additive"],
    ["is added as optional", part({}), part({ "a?": STRING }), "additive", "additive"],
    ["is removed", part({ "a?": STRING }), part({}), "breaking", "breaking"],
    ["becomes readonly", part({ a: STRING }), part({ "readonly a": STRING }), "breaking", "additive"],
    ["changes its type", part({ a: STRING }), part({ a: NUMBER }), "breaking", "breaking"],
    ["gains a literal", part({ a: letters("x", "y") }), part({ a: letters("x", "y", "z") }), "additive", "breaking"],
    ["is added to an enum", values("X"), values("X", "Y"), "additive", "breaking"],
  ])("a member %s", async (_, before, after, built, read) => {
    const severities = [];
    for (const use of USES) {
      const { changes } = await drift(
        { types: [...way, before], endpoints: [use] },
        { types: [...way, after], endpoints: [use] },
      );
      severities.push(changes.map(({ severity }) => severity).join());
    }
    expect(severities).toEqual([built, built, read, built === read ? built : "breaking"]);
  });

  test("as they are on disk", async () => {
    const { changes } = await drift(
      { types: [...way, part({})], endpoints: [get({ response: whole })] },
      { types: [...way, part({ a: STRING })], endpoints: [get({ response: whole }), put({ body: whole })] },
    );
    expect(changes.map(({ severity }) => severity)).toEqual(["additive", "additive"]);
  });
});

describe("a type that gives way to one of another name", () => {
  const pages = (name: string, size = NUMBER, kept = []) => ({
    types: [
      object(name, { "lid?": ref(`${name}Lid`), "inner?": listOf(ref(name)) }),
      object(`${name}Lid`, { size }),
      ...kept,
    ],
    endpoints: [put({ body: name, response: listOf(ref(name)) })],
  });
  const ofEndpoint = ({ changes }) => changes.filter(({ source }) => source === "PUT /a").map(line);
  const CHANGED = ["breaking type PUT /a body [Box] → [Crate]", "breaking type PUT /a response [Box[]] → [Crate[]]"];

  test("leaves the endpoint as it was, if it has the same shape", async () => {
    const result = await drift(pages("Box"), pages("Crate"));
    expect(ofEndpoint(result)).toEqual([]);
    expect(result.changes.map(line)).toContain("breaking removed Box [class Box]");
  });

  test("changes it, if a type within differs", async () => {
    expect(ofEndpoint(await drift(pages("Box"), pages("Crate", STRING)))).toEqual(CHANGED);
  });

  test("changes it, if the first is still there", async () => {
    expect(ofEndpoint(await drift(pages("Box"), pages("Crate", NUMBER, pages("Box").types)))).toEqual(CHANGED);
  });
});

test("a type that takes the interface's name breaks its users", async () => {
  const { changes } = await drift(
    { endpoints: [get()] },
    { endpoints: [get()], types: [...TYPES, object("Endpoints.Endpoints")] },
  );
  expect(changes.map(line)).toEqual([
    "breaking renamed [Endpoints] → [Endpoints_]",
    "additive added Endpoints.Endpoints → [class Endpoints]",
  ]);
});

async function edited(edit: (text: string) => string) {
  const endpoints = [endpoint("PUT /a/{id}", { query: "Paging", body: "Room", response: "Lost", ...described })];
  const app = project(readings({ types: TYPES, endpoints }));
  await app.generate();
  app.write({ "generated/endpoints.ts": edit(app.read("generated/endpoints.ts")) });
  return (await app.check()).changes.map(({ severity, kind }) => `${severity} ${kind}`);
}

test.each([
  ["Endpoints {", "Endpoints extends Room {"],
  ["Endpoints {", "Endpoints { mine: 1;"],
  ["Endpoints {", 'Endpoints { "/b": {};'],
  ["put: {", "put?: {"],
  ["put: {", "readonly put: {"],
  ["put: {", "put: { mine: 1;"],
  ["query?:", "header: { key: string }; query?:"],
  ["path: {", "path: { other: 1;"],
  ["path: { id: string | number };", ""],
  ["[key: string]: unknown", "message: string"],
  [/ *default: .*\n/, ""],
  [/$/, "export interface Endpoints { '/b': { get: {} } }"],
  [/$/, "export const mine = 1;"],
])("a hand's edit of %s to %s is unexplained", async (from, to) => {
  expect(await edited((text) => text.replace(from, to))).toContain("breaking unexplained");
});

test("another layout is only that", async () => {
  const reformatted = (text) =>
    text
      .replaceAll('"', "'")
      .replace(/(?<=: \{) /g, "\n\t")
      .replaceAll("string | number", "\n| string\n| number")
      .replace(/;$/gm, "")
      .replace("200:", "'200':");
  expect(await edited(reformatted)).toEqual(["docs format"]);
});

test("every report names the endpoint, and points at its line", async () => {
  const result = await drift({ endpoints: [get({ response: "Room" })] }, { endpoints: [get({ response: STRING })] });
  const report = (format) =>
    driftReport(format, { ...result, fails: true, pathOf: (file) => file, mend: "", verbose: false });
  expect(report("text")).toContain("GET /a (response): type changed: Room → string");
  expect(report("markdown")).toContain("- `GET /a (response)`: type changed");
  expect(report("github")).toMatch(/^::error file=.*endpoints.ts,line=8,.*::GET \/a \(response\)/);
  expect(JSON.parse(report("json")).changes).toMatchObject([{ source: "GET /a", property: "response" }]);
});

test.each([
  [[0, -1], "additive"],
  [[0, -1, 2], "additive"],
  [[0, 1], "breaking"],
])("an alias of 0 and -1 that becomes an enum of %j is %s", async (numbers, severity) => {
  const user = object("User", { tier: ref("Tier") });
  const values = numbers.map((number, index) => ({ name: `N${index}`, number, description: {} }));
  const { changes } = await drift(
    { types: [user, alias("Tier", unionOf([literal(0), literal(-1)]))] },
    { types: [user, object("Tier", {}, { body: { kind: "enum" }, values })] },
  );
  expect(changes.map(line)).toEqual([`${severity} type Tier [type Tier] → [enum Tier]`]);
});
