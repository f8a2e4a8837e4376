import { describe, expect, test } from "vitest";
import { htmlTable, lines, outline, propertyOf, read, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const ID = table(FIELDS, "id | string | The key.");

describe("a type's heading", () => {
  test.each([
    ["## Invoice", "Invoice"],
    ["## `Invoice`", "Invoice"],
    ["## The Invoice object", "Invoice"],
    ["## The `Invoice` type", "Invoice"],
    ["## 3.2 Invoice", "Invoice"],
    ["## 📄 Invoice (deprecated) {#invoice}", "Invoice"],
    ["## Invoice — a bill", "Invoice"],
    ["## Object: Invoice", "Invoice"],
    ["## interface Invoice", "Invoice"],
    ["## Invoice schema reference", "Invoice"],
    ["Invoice\n=======", "Invoice"],
    ["---\ntitle: Invoice\n---", "Invoice"],
    ['<h2>Invoice<a href="#invoice">¶</a></h2>', "Invoice"],
    ["## Invoice\n### Fields", "Invoice"],
    ["## Invoice\n## Properties", "Invoice"],
    ["## Invoice\n### Example\nText.\n### Attributes", "Invoice"],
    ["## Invoice Object\n###### Invoice Structure", "Invoice"],
    ["## Invoice\n\n**Fields:**", "Invoice"],
    ["## Line item", "LineItem"],
    ["## Message Entity Kind", "MessageEntityKind"],
    ["## sendInvoice", "sendInvoice"],
    ["## Create an invoice\n### Parameters", "CreateInvoice"],
    ["## POST /invoices/{id}/send\n### Request body", "PostInvoicesIdSend"],
    ["## Models\n### Request", "Request"],
    ["## v2\n### Invoice", "v2.Invoice"],
    ["## Invoice\n```sh\n# Comment\n```", "Invoice"],
    ["## Invoice\n<!--\n\n## Draft\n\n-->", "Invoice"],
  ])("%j names %s", (heading, source) => {
    expect(outline(lines(heading, ID))[0]).toBe(`${source} { id: string }`);
  });

  test.each(["Note", "Result", "Settings", "Attribute"])("%s is a name where it stands among types", (name) => {
    expect(outline(lines("# Shop", "## Order", ID, `## ${name}`, ID))[1]).toBe(`${name} { id: string }`);
  });

  test("a table below one that gives no name is reported", () => {
    expect(outline(lines("## Here is what we would like to tell you of all this", ID))).toEqual([
      "unreadable-table at 3",
    ]);
  });

  test.each(["Some text.", "## Fields"])("a page that has only %j is named by its file", (opening) => {
    expect(outline(lines(opening, ID))).toEqual(["Page { id: string }"]);
  });
});

describe("columns", () => {
  test.each([
    ["Name | Type | Required", "id | string | yes"],
    ["Mandatory? | Data Type | Property name", "Y | string | id"],
    ["Field | Description | Scheme | Required", "id | The key. | string | true"],
    ["**Parameter** | Type | Required/Optional", "`id` | string | Required"],
    ["Query parameter | Type | Optional", "id | string | no"],
    ["Name | JSON key | Type | Req.", "Identifier | id | string | ✓"],
    ["Attribute | Value | Cardinality", "id | string | 1..1"],
    ["Key | Type | Constraints", "id | string | Required, at most 8 characters"],
    ["Option | Type | Default", "id | string | *required*"],
    ["Field | Description", "`id` (string, required) | The key."],
    ["Field | Description", "**id**<br>string<br>Required | The key."],
    ["Field | Required", "`id: string` | yes"],
  ])("%s", (header, row) => {
    expect(outline(lines("# A", table(header, row)))).toEqual(["A { id!: string }"]);
  });

  test.each([
    ["Yes", "No"],
    ["✅", "❌"],
    ["✔️", ""],
    ["x", "-"],
    ["✓", "x"],
    ["**Yes**", "Optional"],
    ["true", "Conditional"],
    ["Yes", "Yes, if `a` is set"],
    ["Yes", "Yes*"],
    [":heavy_check_mark:", ":heavy_minus_sign:"],
  ])("%j is required and %j is not", (yes, no) => {
    const page = lines("# A", table("Name | Type | Required", `a | int | ${yes}`, `b | int | ${no}`));
    expect(outline(page)).toEqual(["A { a!: number; b?: number }"]);
  });

  test("defaults, notes, values and flags", () => {
    const page = lines(
      "# A",
      table(
        "Name | Type | Default | Allowed values | Nullable | Read-only | Notes | Description",
        "mode | string | `fast` | fast, safe | yes | yes | Since 2.0 | How to run.",
      ),
    );
    expect(outline(page)).toEqual(['A { mode: "fast" | "safe" | null }']);
    expect(propertyOf(page, "mode")).toMatchObject({
      readonly: true,
      line: 5,
      description: { summary: "How to run.", default: "fast", remarks: "Since 2.0" },
    });
  });
});

describe("markers", () => {
  const marked = (...rows: string[]): string[] => outline(lines("# A", table(FIELDS, ...rows)));

  test.each([
    "b? | int | Text.",
    "`b?` | int | Text.",
    "b (optional) | int | Text.",
    "b | int, optional | Text.",
    "b | optional int | Text.",
    "b | int | *Optional*. Text.",
    "b | int | (Optional) Text.",
    "b | int | Text (optional).",
  ])("where a page marks optional fields, as in %j, the others are required", (row) => {
    expect(marked("a | int | Text.", row, row.replace("b", "c"))).toEqual(["A { a!: number; b?: number; c?: number }"]);
  });

  test.each([
    "a* | int | Text.",
    "`a`\\* | int | Text.",
    "a **required** | int | Text.",
    "a | int (required) | Text.",
    "a | int | **Required.** Text.",
    "a | int | **Required** Text.",
    "a | int | Text. Required.",
  ])("where a page marks required fields, as in %j, the others are optional", (row) => {
    expect(marked(row, "b | int | Text.")).toEqual(["A { a!: number; b?: number }"]);
  });

  test.each([
    "Required if `b` is set.",
    "Required: when paying.",
    "Required fields of the form.",
    "Optional extras to add.",
    "Not required.",
  ])("%j marks nothing", (text) => {
    expect(marked(`a | int | ${text}`, "b | int | Text.")).toEqual(["A { a: number; b: number }"]);
  });

  test("a page that marks both says nothing of the rest", () => {
    expect(marked("a | int | Required.", "b | int | Optional.", "c | int | Text.")).toEqual([
      "A { a!: number; b?: number; c: number }",
    ]);
  });

  test("one remark among many rows is not the page's custom", () => {
    const rows = [..."abcdefgh"].map((name) => `${name} | int | Text.`);
    expect(marked(...rows, "z | int | Optional.")[0]).not.toContain("!");
  });

  test("the custom holds for a table that has no marker itself, but not against a condition or a default", () => {
    const page = lines(
      "## A",
      table(
        FIELDS,
        ..."avwxy".split("").map((name) => `${name} | int | Optional. Text.`),
        "b | int | Required if a is 0.",
      ),
      "## B",
      table("Field | Type | Default", "c | int | 5", "d | int | -"),
    );
    expect(outline(page)).toEqual([
      "A { a?: number; v?: number; w?: number; x?: number; y?: number; b: number }",
      "B { c: number; d!: number }",
    ]);
  });

  test.each([
    ["\\* Only sent to owners.", "a"],
    ["Fields marked with * are required.", "a!"],
  ])("a star is what the page says it is: %s", (note, spelling) => {
    expect(outline(lines("# A", table(FIELDS, "a\\* | int | Text."), note))).toEqual([`A { ${spelling}: number }`]);
  });

  test("headings may sort fields into required and optional", () => {
    const page = lines("## A", "### Required fields", ID, "### Optional fields", table(FIELDS, "b | int | Text."));
    expect(outline(page)).toEqual(["A { id!: string; b?: number }"]);
  });

  test("the marker leaves the description", () => {
    expect(
      propertyOf(lines("# A", table(FIELDS, "a | int | *Optional*. Deprecated: use b.")), "a")?.description.summary,
    ).toBe("Deprecated: use b.");
  });
});

describe("nesting", () => {
  test.each([
    ["dotted names", table(FIELDS, "to | object | .", "to.city | string | .")],
    ["indented rows", table(FIELDS, "to | object | .", "↳ city | string | .")],
    [
      "a heading with the path",
      table(FIELDS, "to | object | .") + lines("## A.to", table(FIELDS, "city | string | .")),
    ],
    [
      "a sentence",
      table(FIELDS, "to | object | .") + lines("", "The `to` object has:", table(FIELDS, "city | string | .")),
    ],
    [
      "an inner table",
      htmlTable(["Field", "Type", "Description"], ["to", "object", htmlTable(["Field", "Type"], ["city", "string"])]),
    ],
  ])("by %s", (_way, body) => {
    expect(outline(lines("# A", body))).toEqual(["A { to: @A.to }", "A.to { city: string }"]);
  });

  test("through lists, and not through scalars", () => {
    const page = lines(
      "# A",
      table("Field | Type", "items[].sku | string", "tags[] | string", "log | bool", "log.level | int", "x.y | int"),
    );
    expect(outline(page)).toEqual([
      "A { items: @A.items[]; tags: string[]; log: boolean; x.y: number; log.level: number }",
      "A.items { sku: string }",
    ]);
  });

  test("an endpoint's tables are types of their own", () => {
    const page = lines(
      "## List invoices",
      "### Query parameters",
      ID,
      "### Body",
      ID,
      "### Response",
      "#### Fields",
      ID,
    );
    expect(read(page).types.map(({ path }) => path.join("_"))).toEqual([
      "ListInvoices",
      "ListInvoices_QueryParameters",
      "ListInvoices_Response",
    ]);
  });

  test("namesakes take the heading above them", () => {
    const page = lines("## Invoices", "### Create", ID, "## Customers", "### Create", ID);
    expect(outline(page)).toEqual(["Invoices.Create { id: string }", "Customers.Create { id: string }"]);
  });

  test("a second table is never added to the first by guess", () => {
    expect(outline(lines("# A", ID, "And for cards:", table(FIELDS, "pan | string | .")))).toEqual([
      "A { id: string }",
      "A.Fields2 { pan: string }",
    ]);
  });

  test("a type may extend another", () => {
    expect(outline(lines("## A", ID, "## B", "Extends [A](#a).", table("Field | Type", "b | int")))[1]).toBe(
      "B extends @A { b: number }",
    );
  });
});

describe("a heading without fields", () => {
  const withShape = (...body: string[]): string | undefined =>
    outline(
      lines("## Plan", table("Field | Type", "shape | Shape"), "## Circle", ID, "## Square", ID, "## Shape", ...body),
    )[3];

  test.each([
    ["It can be one of\n\n- [Circle](#circle)\n- [Square](#square)", "Shape = @Circle | @Square"],
    ["One of the following:\n- Circle: round\n- `Square`", "Shape = @Circle | @Square"],
    ["One of [Circle](#circle) or [Square](#square).", "Shape = @Circle | @Square"],
    ["See also:\n\n- [Circle](#circle)", "Shape = unknown"],
    ["Holds nothing yet.", "Shape = unknown"],
    ["Possible values:\n- `round` - no corners\n- `flat`", "Shape enum round, flat"],
    ["One of `round`, `flat`.", "Shape enum round, flat"],
    [table("Value | Meaning", "`round` (default) | .", '"flat" | .'), "Shape enum round, flat"],
    [table("Name | Value", "ROUND | 1", "FLAT | 2"), "Shape enum ROUND = 1, FLAT = 2"],
    [table("Value | Meaning", "1 | Round.", "2 | Flat."), "Shape = 1 | 2"],
  ])("%j", (body, type) => {
    expect(withShape(body)).toBe(type);
  });

  test("is no type where nothing says so", () => {
    const page = lines(
      "# Guide",
      "## Introduction",
      "Pick one of the plans.",
      "## Errors",
      table("Code | Meaning", "404 | Gone"),
      "## Limits",
      table("Name | Value", "Calls | 100"),
      "## A",
      ID,
    );
    expect(outline(page)).toEqual(["A { id: string }"]);
  });
});

test.each([
  ["One of `a`, `b` or `c`.", '"a" | "b" | "c"'],
  ["The mode. Possible values: `a` (default), `b`. More text.", '"a" | "b"'],
  ["One of `a`, `b` or a custom name.", "string"],
  ["One of `a`, `b`, ...", "string"],
  ["Requires one of `url` or `file`.", "string"],
  ["Such as `a` or `b`.", "string"],
])("the description %j makes a string %s", (text, type) => {
  expect(outline(lines("# A", table(FIELDS, `mode | string | ${text}`)))).toEqual([`A { mode: ${type} }`]);
});

test("what can't be read is reported", () => {
  const page = lines(
    "## A",
    table(FIELDS, "First name | string | .", "**Billing** |  | ", "a, b | int | ."),
    "## B",
    table("Field | Since", "id | 2020"),
  );
  expect(outline(page)).toEqual(["A { a: number; b: number }", "unreadable-table at 11", "unreadable-table at 5"]);
});

test.each([
  "Identifier | Accepts | Is it required?",
  "Input | Expected type | Required?",
  "Config option | Value | Required",
  "JSON attribute | JSON type | Must provide",
])("the cells tell what is under %s", (header) => {
  const page = lines("## Order", table(header, "id | string | Yes", "count | integer | No"));
  expect(propertyOf(page, "id")).toMatchObject({ written: "string", required: { value: true } });
  expect(propertyOf(page, "count")).toMatchObject({ written: "integer", required: { value: false } });
});
