// Entries and cells that have more in them, or less, than a name and a type.
import { expect, test } from "vitest";
import { htmlTable, lines, outline, table } from "./reading.js";

const fields = (...page: string[]) => outline(lines("# Tin", "", ...page));

test.each([
  ["string?<sup>[[3]](#note)</sup>", "string | null"],
  ["string<sup>[1](#note)</sup>", "string"],
  ["integer [Applies To](rules.md)", "number"],
  ["ISO8601Time", "string"],
])("the type %s is %s", (written, type) => {
  expect(fields(table("Field | Type", `a | ${written}`))).toEqual([`Tin { a: ${type} }`]);
});

test("names that share a cell share the path before the first", () => {
  expect(fields(table("Field | Type", "use | object", "use.mail / calls | integer"))).toEqual([
    "Tin { use: @Tin.use }",
    "Tin.use { mail: number; calls: number }",
  ]);
});

test.each([
  [
    "an icon",
    htmlTable(["Field", "Type", "Required"], ["a", "string", '<i class="fa fa-check"></i>'], ["b", "string", ""]),
  ],
  ["a circle under a Japanese header", table("項目 | 型 | 必須", "a | string | ○", "b | string | ")],
  ["a column that says when it appears", table("項目 | 型 | 出現", "a | string | いつも", "b | string | 場合による")],
  ["a word below the name", table("Argumento | Tipo", "a<br>requerido | string", "b<br>opcional | string")],
  ["the same under an unknown header", table("Dato | Tipo", "a<br>requerido | string", "b<br>opcional | string")],
  ["compulsory", table("Field | Type | Description", "a | string | Its key (compulsory)", "b | string | (optional)")],
  [
    "a marker, unless it may become optional",
    table(
      "Field | Type | Required | Description",
      "a | string | yes | .",
      "b | string | yes | It becomes optional with `c`.",
    ),
  ],
])("a field is required by %s", (_sign, page) => {
  expect(fields(page)).toEqual(["Tin { a!: string; b?: string }"]);
});

test("a paragraph may have a type of the site's own", () => {
  const entry = (name: string, type: string) => `\`${name}\` **${type}**\\\nText.\n`;
  expect(fields(entry("id", "string"), entry("shelf", "many-to-one"), entry("grams", "integer"))).toEqual([
    "Tin { id: string; shelf: ?many-to-one; grams: number }",
  ]);
});

test("an item may be a definition, with its fields below", () => {
  const inner = "<ul><li><p><b>grams</b> <cite>(integer)</cite> – Weight.</p></li></ul>";
  expect(
    fields(`<ul><li><dl><dt><b>data</b> <cite>(dictionary)</cite> – All.</dt><dd>${inner}</dd></dl></li></ul>`),
  ).toEqual(["Tin { data: @Tin.data }", "Tin.data { grams: number }"]);
});

test("a phrase in bold is no field, although it opens with code", () => {
  expect(fields("GET /tins", "", "- **`admin` required** – Only they may call it.")).toEqual(["GET /tins"]);
});

test("a heading of label words is no field with its type", () => {
  expect(fields("GET /tins", "", "## Response JSON", "", "It is short.")).toEqual(["GET /tins"]);
});

test.each([
  ["Body", ["unreadable-table at 7"]],
  ["Limits", []],
])("a snippet below %s", (title, warnings) => {
  const page = fields('import Shared from "/shared.mdx";', "", "POST /tins", "", `## ${title}`, "", "<Shared />");
  expect(page).toEqual(["POST /tins", ...warnings]);
});

test("accents that are written apart from their letters give the same names and links", () => {
  const page = lines(
    "## The Café object",
    "",
    "- `id` (string)",
    "",
    "## The Booking object",
    "",
    "- `at` ([Café](#the-café-object), optional)",
  );
  expect(outline(page.normalize("NFD"))).toEqual(["Café { id: string }", "Booking { at?: @Café }"]);
});
