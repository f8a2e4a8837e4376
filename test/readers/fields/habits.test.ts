// Habits of authors and generators that would otherwise give a wrong type, or require too much.
import { describe, expect, test } from "vitest";
import { catalogOf } from "../../../generator/resolve/catalog.js";
import { lines, outline, propertyOf, read, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const ID = table(FIELDS, "id | string | The key.");
const MARKS_OPTIONAL = lines("## A", table(FIELDS, "a | int | Text.", "b? | int | Text."));

describe("prose about all of a table's rows", () => {
  test.each([
    lines("## B", "> All parameters to this call are optional.", ID),
    lines("## B", "Every field is optional.", "### Fields", ID),
    lines("## B", ID, "All of these fields are optional."),
  ])("outweighs the page's custom: %j", (section) => {
    expect(outline(MARKS_OPTIONAL + section)).toEqual(["A { a!: number; b?: number }", "B { id?: string }"]);
  });

  test("a rule in the introduction holds for the page, but not against a marker or a default", () => {
    const rows = table(FIELDS, "a | int | Text.", "b | int | Optional.", "c | int | Defaults to 1.");
    const page = lines("## Conventions", "Fields are required unless marked otherwise.", "## A", rows);
    expect(outline(page)).toEqual(["A { a!: number; b?: number; c: number }"]);
  });

  test.each([
    "Not all fields are required.",
    "All fields are required when paying by card.",
    "Starred fields are required.",
  ])("%j requires nothing", (text) => {
    expect(outline(lines("## A", text, ID))).toEqual(["A { id: string }"]);
  });
});

test.each(["Defaults to 5.", "If omitted, none.", "Only present for owners.", "The size, optional"])(
  "a field described as %j is not required by custom",
  (text) => {
    expect(outline(MARKS_OPTIONAL + lines("## B", table(FIELDS, `c | int | ${text}`)))[1]).toBe("B { c: number }");
  },
);

test("brackets make a name optional", () => {
  expect(outline(lines("# A", table("Field | Type", "[size] | int")))).toEqual(["A { size?: number }"]);
});

test("wide spaces indent a row", () => {
  const page = lines("# A", table("Field | Type", "to | object", "&nbsp;&nbsp;city | string"));
  expect(outline(page)).toEqual(["A { to: @A.to }", "A.to { city: string }"]);
});

describe("columns that their headers don't explain", () => {
  test.each([
    ["Knob | Type | Required", "id | string | yes"],
    ["Field | Takes | Required", "id | string | yes"],
    ["Field | Type | Status", "id | string | required"],
    ["Field | Description", "id | Type: string<br>Required. The key."],
    ["Field | Description", "id | (string, required) The key."],
    ["Field | Description", "id | `string` - Required. The key."],
    ["Field | Type & description", "id | **string**<br>Required. The key."],
  ])("%s: %s", (header, row) => {
    expect(outline(lines("# A", table(header, row)))).toEqual(["A { id!: string }"]);
  });

  test("one title may stand for both headers", () => {
    const page = lines(
      '<h2>A</h2><h3>JSON representation</h3><table><tr><th colspan="2">Fields</th></tr>',
      "<tr><td>ids[]</td><td><p><code>string</code></p><p>The keys.</p></td></tr></table>",
    );
    expect(outline(page)).toEqual(["A { ids: string[] }"]);
    expect(propertyOf(page, "ids")?.description.summary).toBe("The keys.");
  });

  test("a resource's kind is no type, whatever its name", () => {
    const rows = table("Field | Description", "`apiVersion` _string_ | `bake.dev/v1`", "`kind` _string_ | `Sequence`");
    expect(outline(lines("## bake.dev/v1", "#### Sequence", rows))).toEqual([
      'bake.dev/v1.Sequence { apiVersion: "bake.dev/v1"; kind: "Sequence" }',
    ]);
  });

  test("extensions have names and types, but are no fields", () => {
    expect(outline(lines("# A", table("Extension | Type | Base", "size | int32 | Job")))).toEqual([]);
  });

  test("a column for each use of a type requires nothing", () => {
    const page = lines("# A", table("Field | Type | Create | Update", "id | string | required | optional"));
    expect(outline(page)).toEqual(["A { id: string }"]);
  });
});

test.each([
  "## Invoice\n### Fixed fields",
  "## Fields of an Invoice",
  "## Invoice: a bill",
  "## Table 3: Invoice",
  "## type Invoice struct",
  "## [Invoice]",
  "## Invoice section",
  '## Invoice <Badge text="new"/>',
  "## Invoice `GET /invoices/{id}`",
])("%j names Invoice", (heading) => {
  expect(outline(lines(heading, ID))[0]).toBe("Invoice { id: string }");
});

test.each([
  ["Either a [Circle](#circle) or a [Square](#square).", "Shape = @Circle | @Square"],
  ["One of Circle or Square.", "Shape = @Circle | @Square"],
  [`One of:\n${table("Type | Use", "[Circle](#circle) | .", "[Square](#square) | .")}`, "Shape = @Circle | @Square"],
  [table("Name | Type", "Round | 0", "Flat | 1"), "Shape enum Round = 0, Flat = 1"],
])("%j is %s", (body, type) => {
  const page = lines("## Plan", table("Field | Type", "a | Shape"), "## Circle", ID, "## Square", ID, "## Shape", body);
  expect(outline(page)[3]).toBe(type);
});

test("a Kotlin client's enums are in one cell, and its keywords in backticks", () => {
  const page = lines(
    "# Oven",
    "## Properties",
    table(
      "Name | Type | Description | Notes",
      "**&#x60;in&#x60;** | [**inline**](#In) |  | ",
      "**modes** | [**inline**](#kotlin.collections.List&lt;Modes&gt;) |  | [optional]",
    ),
    '<a id="In"></a>',
    "## Enum: in",
    table("Name | Value", "in | top, bottom"),
    '<a id="kotlin.collections.List<Modes>"></a>',
    "## Enum: modes",
    table("Name | Value", "modes | fan, grill"),
  );
  expect(outline(page)).toEqual([
    "Oven { in!: @Oven.in; modes?: @Oven.modes[] }",
    "Oven.in enum top, bottom",
    "Oven.modes enum fan, grill",
  ]);
});

test("a row for Go's TypeMeta is no field", () => {
  const page = lines("## bake.dev/v1", "#### Oven", table("Field | Description", "`TypeMeta` _metav1.TypeMeta_ | "));
  expect(outline(page)).toEqual(["bake.dev/v1.Oven extends @meta/v1.TypeMeta {  }"]);
});

describe("words that end both names and headings", () => {
  const sources = (...parts: string[]): string[] => outline(lines(...parts)).map((line) => line.split(" ")[0] ?? "");

  test("only one kind is dropped", () => {
    expect(sources("## Error Message Object", ID, "## Message Reference Structure", ID)).toEqual([
      "ErrorMessage",
      "MessageReference",
    ]);
  });

  test("a kind stays where a field's type has it", () => {
    const disk = table("Field | Type", "class | StorageClass");
    expect(sources("## Disk class", disk, "## Storage class", ID)).toEqual(["Disk", "StorageClass"]);
  });

  test("a label is a name among headings of its form", () => {
    expect(sources("## Server Object", ID, "## Response Object", ID)).toEqual(["Server", "Response"]);
  });

  test("a type's kinds are not the type", () => {
    const embed = table("Field | Type", "a | [embed type](#elsewhere-embed-types)", "b | [embed type](#unlisted)");
    const page = lines("## Embed", embed, "### Embed types", table("Type | Description", "rich | .", "plain | ."));
    expect(outline(page)).toEqual(["Embed { a: @EmbedTypes; b: @EmbedTypes }", "EmbedTypes enum rich, plain"]);
  });
});

test("a model on another page may have a scalar's name", () => {
  const model = (name: string, row: string): string =>
    lines(`# ${name}`, "## Properties", table("Name | Type | Description | Notes", `${row} |  | [optional]`));
  const texts = [model("Job", "**took** | [**Duration**](Duration.md)"), model("Duration", "**days** | **Integer**")];
  const pages = texts.flatMap((text) => read(text).types).map((type) => ({ ...type, file: `${type.source}.md` }));
  const [job] = pages;
  const type = job?.properties[0]?.type;
  if (!job || type?.kind !== "named") throw new Error("The field has no named type.");
  expect(catalogOf(pages).lookUp(type.leaf, job).kind).toBe("page");
  expect(catalogOf([job]).lookUp(type.leaf, job).kind).toBe("builtin");
});
