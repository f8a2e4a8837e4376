// What takes several hand-written pages: links, namesakes, and rules for a whole site.
import { expect, test } from "vitest";
import { generated } from "../../support/project.js";
import { json, lines, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const BAKER = lines(
  "# Baker Object",
  table(FIELDS, "id | string | ."),
  '<Anchor id="ranks" />',
  "## Baker Ranks",
  table("Name | Value", "APPRENTICE | 0", "MASTER | 1"),
  "## Errors",
  table("Code | Meaning", "404 | Gone."),
);

async function typeOf(row: string, path = "people/baker.md") {
  const { code } = await generated(
    { [path]: BAKER, "things/loaf.md": lines("# Loaf", table(FIELDS, row)) },
    { style: "interface" },
  );
  return /interface Loaf \{\n {2}\w+\?: (.*);/.exec(code)?.[1];
}

test.each([
  ["a | partial [baker](/docs/people/baker#baker-object) object | .", "Baker"],
  ["a | array of [bakers](../people/baker.md) | .", "Baker[]"],
  ["a | [person](https://example.com/docs/people/Baker.html) | .", "Baker"],
  ['a | [Person]({{< relref "people/baker" >}}) | .', "Baker"],
  ["a | [baker](#baker-object) request object | .", "Baker"],
  ["a | baker object | .", "Baker"],
  ["a | [object](../people/baker.md#baker-object) | .", "Baker"],
  ["a | array | Who made it. See [Baker properties](#baker-object)", "Baker[]"],
  ["baker | object | The [baker](../people/baker.md) who made it.", "Baker"],
  ["rank | integer | The [rank](../people/baker.md#ranks) that it takes.", "BakerRanks"],
  // The link is about something else, or leads to another kind of type.
  ["a | object | Notes for the [baker](../people/baker.md).", "{ [key: string]: unknown }"],
  ["baker_ids | array | See [baker](../people/baker.md).", "unknown[]"],
  ["rank | string | The [rank](../people/baker.md#ranks).", "string"],
  ["ranks | integer | A bit set of [ranks](../people/baker.md#ranks).", "number"],
  ["a | [Date](../people/baker.md) | .", "string"],
])("%j is %s", async (row, type) => {
  expect(await typeOf(row)).toBe(type);
});

test("a table of values is declared only where it is used, and keeps its names", async () => {
  expect((await generated({ "baker.md": BAKER })).code).not.toMatch(/Ranks|Errors/);
  const loaf = lines("# Loaf", table(FIELDS, "rank | [rank](baker.md#ranks) | ."));
  expect((await generated({ "baker.md": BAKER, "loaf.md": loaf }, { enums: "names" })).code).toContain("MASTER: 1");
});

test("endpoints of one name on two pages take their pages' names", async () => {
  const create = (path: string, field: string) =>
    lines("# Create", `POST /${path}`, table(FIELDS, `${field} | object | .`, `${field}.a | string | .`));
  const { code, ids } = await generated(
    { "tins/create.md": create("tins", "lid"), "loaves/create.md": create("loaves", "crust") },
    { style: "interface" },
  );
  expect(code).toContain("interface Tins_Create {\n  lid?: Tins_Create_Lid;");
  expect(code).toMatch(/"\/loaves": \{[^"]*"application\/json": Loaves_Create \}/);
  expect(ids).toEqual([]);
});

test("of two types of one name, the fuller keeps it, and each page uses its own", async () => {
  const page = (owner: string, ...rows: string[]) =>
    lines(`## ${owner}`, table(FIELDS, "size | Size | ."), "## Size", table(FIELDS, ...rows));
  const { code, ids } = await generated(
    {
      "tin.md": page("Tin", "width | number | .", "depth | number | ."),
      "loaf.md": page("Loaf", "grams | number | ."),
    },
    { style: "interface" },
  );
  expect(code).toContain("interface Tin {\n  size?: Size;");
  expect(code).toContain("interface Loaf {\n  size?: Loaf_Size;");
  expect(ids).toEqual(["copies-disagree"]);
});

test("a dash in a heading names a type within another", async () => {
  const page = lines(
    "## Loaf properties",
    table(FIELDS, "lines | array | See [Loaf - Tax lines properties](#loaf-tax-lines-properties)"),
    "### Loaf - Tax lines properties",
    table(FIELDS, "rate | number | ."),
  );
  expect((await generated({ "loaf.md": page })).code).toContain("lines?: Loaf_TaxLines[];");
});

test.each([
  ["Resource fields that are optional end in a question mark.", "id: string", "name?: string"],
  ["All parameters are required unless marked optional.", "id?: string", "name: string"],
  ["Some fields are required.", "id?: string", "name?: string"],
])("the introduction says %j", async (rule, ofData, ofRequest) => {
  const page = lines(
    "## Loaf",
    table(FIELDS, "id | string | .", "note | string | Defaults to none."),
    "## Add",
    "POST /loaves",
    table(FIELDS, "name | string | ."),
  );
  const { code } = await generated(
    { "introduction.md": lines("# Conventions", rule), "loaf.md": page },
    { style: "interface" },
  );
  for (const line of [ofData, ofRequest, "note?: string"]) expect(code).toContain(`  ${line};`);
});

test.each([
  ['{ "id": "a", "grams": 1, "crust": "x", "seeds": true }', "Loaf"],
  ['{ "id": "a", "grams": 1, "crust": "x", "seeds": true, "_links": {} }', "Read_Response"],
])("the example %s is recognised as a type that a page describes", async (example, response) => {
  const loaf = lines(
    "# Loaf",
    table(FIELDS, "id | string | Required.", "grams | integer | .", "crust | string | .", "seeds |  | Has some."),
  );
  const { code, ids } = await generated(
    { "loaf.md": loaf, "read.md": lines("# Read", "GET /loaf", json(example)) },
    { style: "interface" },
  );
  expect(code).toContain(`200: { content: { "application/json": ${response} } }`);
  expect(code).toMatch(new RegExp(`interface ${response} \\{[^]*  id: string;\\n  seeds\\?: boolean;`));
  expect(ids).toEqual([]);
});

test.each([
  ["lacks a required field", '{ "grams": 1, "crust": "x", "seeds": true, "size": 1 }'],
  ["contradicts a type", '{ "id": 1, "grams": 1, "crust": "x", "seeds": true, "size": 1 }'],
])("an example that %s is not", async (_fault, example) => {
  const loaf = table(
    FIELDS,
    "id | string | Required.",
    "grams | integer | .",
    "crust | string | .",
    "seeds | boolean | .",
    "size | integer | .",
  );
  const { code } = await generated({ "loaf.md": lines("# Loaf", loaf, "# Read", "GET /loaf", json(example)) });
  expect(code).toContain('"application/json": Read_Response }');
});

test("an example is recognised as a list that several endpoints repeat", async () => {
  const loaf = table(FIELDS, "id | string | .", "grams | integer | .", "crust | string | .", "seeds | boolean | .");
  const endpoint = (name: string, ...rest: string[]) => lines(`# ${name}`, `GET /${name}`, "## Response", ...rest);
  const example = json('{ "id": "a", "grams": 1, "crust": "x", "seeds": true }');
  const { code } = await generated({
    "a.md": endpoint("First", loaf),
    "b.md": endpoint("Last", loaf),
    "c.md": endpoint("Any", example),
  });
  expect(code).toMatch(/"\/Any"[^/]*"application\/json": First_Response/);
});

test("a link to a page of its own makes Collection a type", async () => {
  const { code } = await generated({
    "collection.md": lines("# Collection", table(FIELDS, "id | string | .")),
    "loaf.md": lines("# Loaf", table(FIELDS, "a | [Collection](collection.md) | .")),
  });
  expect(code).toContain("a?: Collection;");
});

test("a link whose words alone fit a field gives it no values", async () => {
  expect(await typeOf("icon | integer | The [icon number](../people/baker.md#ranks).")).toBe("number");
});

test("nested types whose names clash are numbered", async () => {
  const page = lines("# Loaf", "", "- `a_b` (object)", "  - `x` (string)", "- `aB` (object)", "  - `y` (string)");
  const { code } = await generated({ "loaf.md": page }, { style: "interface" });
  const names = Array.from(code.matchAll(/interface (\w+)/g), ([, name]) => name);
  expect(new Set(names).size).toBe(3);
});
