// Ordinary wordings that a careless reading would get wrong without a word.
import { expect, test } from "vitest";
import { lines, outline, propertyOf, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const ID = table(FIELDS, "id | int | The key.");
const loaf = (...parts: string[]): string[] => outline(lines("## Loaf", ...parts));

test.each([
  ["array of nullable strings | Text.", "(string | null)[]"],
  ["string[] | Each item may be null.", "(string | null)[]"],
  ["string[] | May be null. Entries can be null too.", "(string | null)[] | null"],
  ["string | It is `null` until baked.", "string | null"],
  ["string | Send null to clear it.", "string | null"],
  ["string | Ignored if `b` is null.", "string"],
  ["string | Is null-terminated.", "string"],
  ["int | From `0` or `null` to 9.", "number"],
  ["string<br>boolean | Text.", "string | boolean"],
  ["`int` `int[]` | Text.", "number | number[]"],
  ["string<br>uuid | Text.", "string"],
  ["~~int~~ string | Text.", "string"],
  ["...string | Text.", "string[]"],
  ["string (0..*) | Text.", "string[]"],
  ["integer (string-encoded) | Text.", "string"],
  ["string | One of `rye`, `oat`. Use `none` for no grain.", "string"],
  ["string | One of `rye`, `oat`. Mills can add their own.", "string"],
  ["string | One of `rye`, `oat`. An empty string resets it.", "string"],
  ["string | One of `rye`, `oat`. Use `rye` for dark bread. See `crust`.", '"rye" | "oat"'],
])("%s", (row, type) => {
  expect(loaf(table(FIELDS, `a | ${row}`))).toEqual([`Loaf { a: ${type} }`]);
});

test.each([
  ["`[a=1]`", "Loaf { a?: number }"],
  ["~~`b`~~ `a`", "Loaf { a: number }"],
  ["~~a~~", "Loaf { a: number }"],
  ["a‡", "Loaf { a: number }"],
  ["a[^2]", "Loaf { a: number }"],
])("the name %s", (name, type) => {
  expect(loaf(table(FIELDS, `${name} | int | Text.`))).toEqual([type]);
});

test.each(["`<grain>`", "`{id}`", "`x-*`", "`[name: string]`"])("%s is no key, and is a warning", (name) => {
  expect(loaf(table(FIELDS, "a | int | Text.", `${name} | int | Text.`))).toEqual([
    "Loaf { a: number }",
    "unreadable-table at 6",
  ]);
});

test.each([
  ["Field | Type | Required", "`a` or `b` | int | yes"],
  ["Field | Type | Required", "a | int | ~~yes~~"],
  [FIELDS, "a | int | ~~Required.~~ Text."],
  [FIELDS, "a | int | Required. Optional as of v3."],
])("%s: %s requires nothing", (header, row) => {
  expect(loaf(table(header, row))[0]).toMatch(/^Loaf \{ a\??: number(; b\?: number)? \}$/);
});

test("a sentence may let all fields be null", () => {
  expect(loaf("All fields can be null.", ID)).toEqual(["Loaf { id: number | null }"]);
});

test.each(["Legacy fields", "Advanced", "Rye loaves only"])("the heading %j names no type", (title) => {
  expect(loaf(ID, `### ${title}`, table(FIELDS, "a | int | Text."))[0]).toMatch(
    /^Loaf \{ id: number; a\??: number \}$/,
  );
});

test.each([
  ["Has all the fields of [Loaf](#loaf), plus:", " extends @Loaf"],
  ["Same as [Loaf](#loaf), with these added:", " extends @Loaf"],
  ["Same as [Loaf](#loaf), except for its key.", ""],
])("%j", (sentence, heritage) => {
  expect(loaf(ID, "## Roll", sentence, table(FIELDS, "a | int | Text."))[1]).toBe(`Roll${heritage} { a: number }`);
});

test("a value that stands for all others leaves its type open", () => {
  const values = table("Value | Description", "rye | Dark.", "other | Any other string is kept.");
  expect(loaf(table(FIELDS, "a | Grain | Text."), "## Grain", values)[1]).toBe("Grain = string");
});

test.each([
  "- `a` (string) Text.\n- `b` (integer) Text.\n- Text.\n- More text.\n- Yet more.",
  "<OptionTable options={[['a', 'string']]} />",
  "@include 'fields.mdx'",
  table("Kenttä | Laji", "a | string", "b | integer"),
])("fields beside a table that is read are not lost silently: %j", (fields) => {
  expect(loaf(ID, "## Tin", "", fields)).toEqual(["Loaf { id: number }", expect.stringMatching(/^unreadable-table/)]);
});

test("a list of values is no such loss", () => {
  expect(loaf(ID, "", "- `plain` - Text as it is.\n- `html` - Text with tags.")).toEqual(["Loaf { id: number }"]);
});

test("a cell that names a comment's sign hides no row", () => {
  const rows = table(FIELDS, "a | int | Such as <!-- in HTML.", "b | int | Text.", "c | int | Ends with -->.");
  expect(loaf(rows)).toEqual(["Loaf { a: number; b: number; c: number }"]);
});

test("a NUL leaves no trace in a description", () => {
  expect(propertyOf(lines("## Loaf", table(FIELDS, "a | int | Text.\0")), "a")?.description.summary).toBe("Text.");
});

test.each([
  [table("Field | Type", "currency | string(3) enum"), "currency: string"],
  [lines("", "- `id` - string; The key.", "- `tags` - array of: string; Labels."), "id: string; tags: string[]"],
  [table("Field | Description", "a | String for the bag.", "b | Integer value of the grams."), "a: string; b: number"],
  [
    table("Field | Type", 'a | <Badge text="string[]" />', 'b | <Badge text="string | null" />'),
    "a: string[]; b: string | null",
  ],
  [
    table("Property | Type | Card.", "a | int | 1", "b | int | ?", "c | int | *", "d | int | +"),
    "a!: number; b?: number; c?: number[]; d!: number[]",
  ],
  [lines("", "*は必須項目", table("名前 | 型", "a* | int", "b | int")), "a!: number; b?: number"],
  [
    lines("", `| ${FIELDS} |`, "|---|---|---|", "| a | int | Left open", "b | int | Not opened |"),
    "a: number; b: number",
  ],
])("%j", (list, fields) => {
  expect(loaf(list)).toEqual([`Loaf { ${fields} }`]);
});

test("`json` is what it links to on the site, and anything without that", () => {
  const fields = table("Field | Type", "a | [json](#crust)", "b | [json](https://example.com/json)");
  expect(loaf(fields, "## Crust", ID)).toEqual(["Loaf { a: @Crust; b: unknown }", "Crust { id: number }"]);
});

test("a specification of the request or the response labels that part", () => {
  const fields = table("이름 | 타입", "id | integer");
  const page = lines("## 빵 조회", "", "GET /loaves", "", "### 요청 명세", fields, "### 응답 명세", fields);
  expect(outline(page).at(-1)).toBe("GET /loaves, query ~@GetLoaves, 200 @GetLoaves.Response");
});
