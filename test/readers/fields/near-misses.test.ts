// Rows that look like a common case and mean something else.
import { expect, test } from "vitest";
import { htmlTable, lines, outline, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const ID = table(FIELDS, "id | string | The key.");

function typeOf(notation: string, description = "Text."): string {
  return outline(lines("## Node", table(FIELDS, `a | ${notation} | ${description}`)))
    .join(", ")
    .replace(/^Node \{ a: | \}| at \d+/g, "");
}

test.each([
  "Must not be one of `root`, `admin`.",
  "Can't be one of `root`, `admin`.",
  "Only set when status is one of `failed`, `canceled`.",
  "Currency, for example one of `usd`, `eur`.",
  "Currency, e.g. one of `usd`, `eur`.",
  "Comma-separated list; each is one of `a`, `b`.",
  "A URL whose scheme is one of `http`, `https`.",
  "Starts with one of `a`, `b`.",
  "Some possible values: `a`, `b`.",
  "One of `a`, `b`. Other values may be added.",
])("%j leaves a string open", (description) => {
  expect(typeOf("string", description)).toBe("string");
});

test.each([
  "Not shown if empty. Must be one of `a`, `b`.",
  "The mode, one of `a` or `b`.",
  "The value is one of `a`, `b`.",
  "The allowed values are `a` and `b`.",
])("%j closes it", (description) => {
  expect(typeOf("string", description)).toBe('"a" | "b"');
});

test("a list's items may each be one of some values", () => {
  expect(typeOf("string[]", "Each is one of `a`, `b`.")).toBe('("a" | "b")[]');
});

test.each([
  ["string[0..*]", "string[]"],
  ["Node [1..n]", "@Node[]"],
  ["string[0..1]", "string"],
  ["integer[0..100]", "number"],
  ["string[2]", "string[], ambiguous-notation"],
  ["string[36]", "string, ambiguous-notation"],
  ["integer (or string)", "number | string"],
  ["string (or empty)", "string"],
  ["list of string/integer", "(string | number)[]"],
  ["Array of String or Integer", "(string | number)[], ambiguous-notation"],
  ["array of strings or integer", "string[] | number"],
  ['`List["Node"]`', "@Node[]"],
  ['`List[Literal["Node"]]`', '"Node"[]'],
  ["`List<? extends Node>`", "@Node[]"],
])("%s is %s", (notation, type) => {
  expect(typeOf(notation)).toBe(type);
});

test.each([
  ["When it was made, in Unix seconds.", "number"],
  ["Milliseconds since the epoch.", "number"],
  ["Rounded to whole seconds.", "string"],
  ["RFC 3339, not Unix time.", "string"],
])("a timestamp described as %j is a %s", (description, type) => {
  expect(typeOf("timestamp", description)).toBe(type);
});

test.each(["Required (update)", "Required on update"])("a field is required only if %j agrees", (header) => {
  const rows = table(`Field | Type | Required (create) | ${header}`, "a | int | yes | yes", "b | int | yes | no");
  expect(outline(lines("## A", rows))).toEqual(["A { a!: number; b?: number }"]);
});

test.each(["An optional name.", "A name. This field is optional."])("%j is not required by custom", (text) => {
  const rows = table(FIELDS, "a | int | Text.", "b? | int | Text.", `c | int | ${text}`);
  expect(outline(lines("## A", rows))).toEqual(["A { a!: number; b?: number; c: number }"]);
});

test("row numbers are no names", () => {
  expect(outline(lines("## A", table("# | Tag | Type", "1 | a | int")))).toEqual(["A { a: number }"]);
});

test("types under an unfamiliar header are found beside marked names", () => {
  const rows = table("Attribute | Holds", "a (required) | int", "b | str");
  expect(outline(lines("## A", rows))).toEqual(["A { a!: number; b?: string }"]);
});

test("a placeholder is a type where a union lists it or its prose says so", () => {
  const union = lines(
    "## Trigger",
    "One of [Push](#push) or [Manual](#manual).",
    "## Push",
    ID,
    "## Manual",
    "By hand.",
  );
  const types = outline(lines(union, "## Closed", "Currently holds no information.", "## Support", "Ask us."));
  expect(types[0]).toBe("Trigger = @Push | @Manual");
  expect(types.slice(2)).toEqual(["Manual = unknown", "Closed = unknown"]);
});

const MIXED = lines("# A", htmlTable(["Field", "Type"], ["a", "int"]));

test.each(["</d", "<", "<di", '<h3 id="b', '<h3 id="b">Bre', 'See <a href="#'])(
  "a page that ends in %j is cut off",
  (end) => {
    expect(outline(MIXED + end)).toEqual(["refused: cut-off"]);
  },
);

test.each(["Keep 0 <n", "Write `</b`", "Made with love <3", "<hr>"])("a page that ends in %j is whole", (end) => {
  expect(outline(MIXED + end)).toEqual(["A { a: number }"]);
});
