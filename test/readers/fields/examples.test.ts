// JSON examples: what they are of, and what is inferred from them.
import { expect, test } from "vitest";
import { generated } from "../../support/project.js";
import { json, lines, outline, read, table } from "./reading.js";

const get = (...body: string[]) => lines("## Read", "GET /tin", "", ...body);

test.each([
  ['{ "a": 1, "b": "x", "c": true }', "a?: number; b?: string; c?: boolean"],
  ['{\n  "a": 1, // one\n  /* two */\n  "b": [1, 2, ...],\n  ...\n}', "a?: number; b?: number[]"],
  ['$ curl https://example.com/tin\n{ "a": 1 }', "a?: number"],
  ["{ a: 'x', }", "a?: string"],
  ['{ "a": null, "b": [], "c": {} }', "a?: unknown; b?: unknown[]; c?: map<unknown>"],
  ['{ "a": [1, "x", null] }', "a?: (number | string | null)[]"],
  ['{ "a": { "2024-01-01": 1, "2024-01-02": 2 } }', "a?: map<number>"],
  ['{ "a": "integer", "b": <count> }', "a?: number; b?: unknown"],
  ['HTTP/1.1 200 OK\nContent-Type: application/json\n\n{ "a": 1 }', "a?: number"],
])("the response %j", (example, fields) => {
  expect(outline(get(json(example, "")))).toEqual([`Read.Response { ${fields} }`, "GET /tin, 200 ~@Read.Response"]);
});

test("the items of a list, and several examples, add up", () => {
  expect(outline(get(json('[{ "a": 1 }, { "lid": { "b": 1 } }]'), json('[{ "a": null }]')))).toEqual([
    "Read.Response { a?: number | null; lid?: @Read.Response.lid }",
    "Read.Response.lid { b?: number }",
    "GET /tin, 200 ~@Read.Response[]",
  ]);
});

test.each([
  ["an error", `### Errors\n${json('{ "code": 4 }')}`],
  ["a failure's status", json('HTTP/1.1 404 Not Found\n\n{ "code": 4 }', "http")],
  ["a tab of a failure", `{% tabs %}\n{% tab title="401" %}\n${json('{ "code": 4 }')}\n{% endtab %}\n{% endtabs %}`],
  ["a program", json('{ "code": 4 }', "python")],
])("%s is no response", (_kind, body) => {
  expect(outline(get(body))).toEqual(["GET /tin"]);
});

test("an example that may be a request is no response", () => {
  expect(outline(lines("## Add", "POST /tins", json('{ "a": 1 }')))).toEqual(["POST /tins"]);
});

test("an example types the fields that have no type, and no others", () => {
  const fields = table("Field | Type", "a | ", "b | string", "c | ");
  const curl = json(`curl -X POST /tins -d '{ "a": 1, "b": 2 }'`, "sh");
  expect(outline(lines("## Add", "POST /tins", fields, curl))[0]).toBe("Add { a: number; b: string; c: unknown }");
});

test("an example shows the envelope around the listed fields", () => {
  const example = json('{ "code": 0, "data": { "items": [{ "id": "a", "grams": 1 }] } }');
  expect(outline(get("### Response", table("Field | Type", "id | string", "grams | integer"), example))).toEqual([
    "Read.Envelope { code?: number; data?: @Read.Envelope.data }",
    "Read.Envelope.data { items?: @Read.Response[] }",
    "Read.Response { id: string; grams: number }",
    "GET /tin, 200 ~@Read.Envelope",
  ]);
});

test("examples stay in the model, tied to their type or endpoint", () => {
  const page = lines(
    "## Tin",
    table("Field | Type", "id | string"),
    json('{ "id": "a", ... }'),
    get(json("[1]")),
    "## Other",
    json('{ "x": }}] [ : '),
  );
  expect(read(page).examples).toMatchObject([
    { value: { id: "a" }, partial: true, of: { source: "Tin" }, line: 8 },
    { value: [1], of: { method: "get", path: "/tin", part: "response" } },
    { value: undefined, of: undefined },
  ]);
});

test("what is inferred says so, and `examples: ignore` leaves it out", async () => {
  const pages = { "page.md": get(json('{ "a": "x" }')) };
  expect((await generated(pages)).text).toMatch(/@inferred\n \* @source Read\.Response\n/);
  const { text } = await generated(pages, { examples: "ignore" });
  expect(text).not.toContain("Read_Response");
  expect(text).toContain('200: { content: { "application/json": unknown } }');
});

test("an example's keys stay text, and give types that compile", async () => {
  const example = json(
    '{ "__proto__": { "a": 1 }, "a-b": { "x": 1 }, "a_b": { "y": 1 }, "A_b": { "z": 1 }, "*/ x": 1, "constructor": 1 }',
  );
  const { app, code } = await generated({ "page.md": get(example) });
  expect(code).toContain('"*/ x"?: number');
  expect(await app.compile()).toEqual([]);
});
