// A closed list or a required field needs positive evidence.
import { describe, expect, test } from "vitest";
import { lines, outline, propertyOf, table } from "./reading.js";

const FIELDS = "Field | Type | Description";
const under = (header: string, ...rows: string[]): string[] => outline(lines("# Loaf", table(header, ...rows)));
/** What becomes of the one field of a table. */
const field = (header: string, row: string): string =>
  under(header, row)
    .join(" + ")
    .replace(/^Loaf \{ (.*?) \}/, "$1");

describe("values stay as written", () => {
  test.each([
    ["string | One of `1.0`, `1.5`.", '"1.0" | "1.5"'],
    ["string | Allowed values: `007`, `08`, `1e3`.", '"007" | "08" | "1e3"'],
    ["string | One of `true`, `false`.", '"true" | "false"'],
    ["integer | One of `1`, `2`.", "1 | 2"],
    ["string or null | One of `rye`, `wheat`, or `null`.", '"rye" | "wheat" | null'],
    ['string | One of `"null"`, `"zero"`.', '"null" | "zero"'],
  ])("%s", (row, type) => {
    expect(field(FIELDS, `a | ${row}`)).toBe(`a: ${type}`);
  });
});

describe("a list that leaves room closes nothing", () => {
  test.each([
    ...["N/A", "n/a", "-", "DD/MM/YYYY", "HH:MM", "rye, wheat, etc.", "`rye`, `wheat`, …", "`rye`, `wheat` and others"],
    ...["e.g. `rye`, `wheat`", "`auto` or URL", "1-100", "a-z, 0-9", "letters, digits", "Any string", "see below"],
  ])("%j under a header for values", (cell) => {
    expect(field("Field | Type | Allowed values", `a | string | ${cell}`)).toBe("a: string");
  });

  test.each([
    "Must not be one of `rye`, `wheat`.",
    "For example, one of `rye`, `wheat`.",
    "Usually one of `rye`, `wheat`.",
    "If `kind` is bread, one of `rye`, `wheat`.",
    "One of `rye`, `wheat`, etc.",
    "One of `rye`, `wheat`, or a grain's id.",
    "One of `rye`, `wheat`. Other values may be added.",
    "A comma-separated list. Allowed values: `rye`, `wheat`.",
    "Possible values include `rye`, `wheat`.",
    "Requires one of `rye`, `wheat`.",
  ])("%j", (text) => {
    expect(field(FIELDS, `a | string | ${text}`)).toBe("a: string");
  });

  test("nor does one that lacks the default", () => {
    expect(field("Field | Type | Default | Description", "a | string | `spelt` | One of `rye`, `wheat`.")).toBe(
      "a: string",
    );
  });
});

describe("required", () => {
  test.each(["**Required**: Yes. Text.", "Text. Required: true", "Optional: no", "Text. This field is required."])(
    "%j requires",
    (text) => {
      expect(field(FIELDS, `a | int | ${text}`)).toBe("a!: number");
    },
  );

  test.each([
    ...[
      "int | **Required**: No. Text.",
      "int | Required: false",
      "int | Required: conditional",
      "int | Required: Yes, if `b` is set.",
    ],
    ...[
      "int | Required ingredients.",
      "int | **Required** when baking.",
      "int | Required (for rye only).",
      "int | Text (required for rye).",
    ],
    ...[
      "int | Required. May be omitted for drafts.",
      "int (conditionally required) | Text.",
      "int (not required) | Text.",
    ],
    ...["int, required if sliced | Text.", "int | No longer required."],
  ])("%j does not", (row) => {
    expect(field(FIELDS, `a | ${row}`)).toMatch(/^a\??: number$/);
  });

  test.each([
    ["O", "X", "a!: number; b?: number"],
    ["○", "×", "a!: number; b?: number"],
    ["✓", "x", "a!: number; b?: number"],
    ["x", " ", "a!: number; b?: number"],
    ["M", "O", "a!: number; b?: number"],
    ["Yes", "Yes*", "a!: number; b?: number"],
    ["Yes", "Yes, for rye", "a!: number; b?: number"],
  ])("%j beside %j", (first, second, fields) => {
    expect(under("Field | Type | Required", `a | int | ${first}`, `b | int | ${second}`)).toEqual([
      `Loaf { ${fields} }`,
    ]);
  });

  test("a sign with nothing to tell its meaning is a warning", () => {
    expect(field("Field | Type | Required", "a | int | X")).toBe("a: number + ambiguous-marker at 5");
  });

  test("one optional row proves nothing of the rest", () => {
    expect(under(FIELDS, "a | int | Text.", "b | int | Optional. Text.")).toEqual(["Loaf { a: number; b?: number }"]);
  });

  test.each([
    "Default is 10.",
    "Size (default `4`).",
    "If set, limits it.",
    "Omit it for all.",
    "Only present for rye.",
  ])("a page's custom doesn't require a field that says %j", (text) => {
    expect(under(FIELDS, "a? | int | Text.", `b | int | ${text}`)).toEqual(["Loaf { a?: number; b: number }"]);
  });

  test("nor one whose default is none", () => {
    expect(under("Field | Type | Default", "a? | int | 1", "b | int | None", "c | int |")).toEqual([
      "Loaf { a?: number; b: number; c!: number }",
    ]);
  });

  test("what a custom requires is inferred", () => {
    const page = lines("# Loaf", table(FIELDS, "a? | int | Text.", "b | int | Text."));
    expect([propertyOf(page, "a")?.required?.basis, propertyOf(page, "b")?.required?.basis]).toEqual([
      "stated",
      "inferred",
    ]);
  });

  test.each(["**If sliced**", "*When kind is rye*", "**For rye loaves**"])("not below the row %j", (title) => {
    expect(under("Field | Type | Required", "a | int | yes", `${title} | | `, "b | int | yes")).toEqual([
      "Loaf { a!: number; b?: number }",
    ]);
  });

  test("not where only one of several uses asks for it", () => {
    expect(
      under("Field | Type | Required (create) | Required (update)", "a | int | yes | yes", "b | int | yes | no"),
    ).toEqual(["Loaf { a!: number; b?: number }"]);
  });

  test.each([
    ["When creating one, all fields are required.", "a: number; b: number"],
    ["All fields are required for a POST.", "a: number; b: number"],
    ["All fields are required except `a`.", "a?: number; b!: number"],
    ["All fields are required, except for the dates.", "a: number; b: number"],
    ["Other than `a`, each field is optional and can be null.", "a!: number; b?: number | null"],
    ["With the exception of `a`, all fields are required.", "a?: number; b!: number"],
    ["Except when updating, all fields are required.", "a: number; b: number"],
    ["Every field is required, but may be null.", "a!: number | null; b!: number | null"],
    ["All of these are optional and nullable.", "a?: number | null; b?: number | null"],
    ["Any of the fields below can be `null`.", "a: number | null; b: number | null"],
    ["All values can be null once it is sold.", "a: number | null; b: number | null"],
    ["All fields are optional and cannot be null.", "a?: number; b?: number"],
    ["All fields except `a` are optional.", "a!: number; b?: number"],
    ["All fields are optional and nullable, apart from `a`.", "a!: number; b?: number | null"],
  ])("%j", (sentence, fields) => {
    expect(outline(lines("# Loaf", sentence, table(FIELDS, "a | int | Text.", "b | int | Text.")))).toEqual([
      `Loaf { ${fields} }`,
    ]);
  });
});

describe("lists and nulls are kept", () => {
  test.each([
    ["1", "a!: string"],
    ["[0..1]", "a?: string"],
    ["[0..*]", "a?: string[]"],
    ["2..4", "a!: string[]"],
    ["0-n", "a?: string[]"],
    ["one or more", "a!: string[]"],
  ])("the cardinality %j", (cell, property) => {
    expect(field("Field | Type | Cardinality", `a | string | ${cell}`)).toBe(property);
  });

  test.each([
    ["int[2][4] | Text.", "number[][]"],
    ["string (can be null) | Text.", "string | null"],
    ["string (never null) | Text.", "string"],
    ["string | Null if it was never baked.", "string | null"],
    ["string(s) | Text.", "string | string[]"],
    ["integer (s) | Text.", "number"],
    ["duration (s) | Text.", "number"],
    ["string (repeated) | Text.", "string[]"],
  ])("%s", (row, type) => {
    expect(field(FIELDS, `a | ${row}`)).toBe(`a: ${type}`);
  });

  test("rows of one name that disagree give a union and a warning", () => {
    expect(under(FIELDS, "a | string | Old.", "a | int | New.")).toEqual([
      "Loaf { a: string | number }",
      "rows-disagree at 5",
    ]);
  });
});

describe("what a page doesn't show is not read", () => {
  test.each(["<!-- | b | int | Gone. | -->", "{/* | b | int | Gone. | */}", "<!--\n| b | int | Gone. |\n-->"])(
    "%j",
    (comment) => {
      const page = lines("# Loaf", table(FIELDS, "a | int | Text.").trimEnd(), comment, "| c | int | Text. |");
      expect(outline(page)).toEqual(["Loaf { a: number; c: number }"]);
    },
  );

  test("a component before a heading hides no heading", () => {
    expect(outline(lines('<Marker id="loaf" />', "# Loaf", table(FIELDS, "a | int | Text.")))).toEqual([
      "Loaf { a: number }",
    ]);
  });
});

describe("a generator's language leaks into no name", () => {
  test.each([
    ["r#match", "match"],
    ["crust,omitempty", "crust"],
  ])("%s", (written, name) => {
    expect(field(FIELDS, `${written} | int | Text.`)).toMatch(new RegExp(`^${name}\\??: number$`));
  });

  const GO = "Field | Description | Default | Validation";
  const crd = (row: string): string => lines("#### Loaf", "_Appears in:_", "- [Oven](#oven)", table(GO, row));

  test("crd-ref-docs: an alias behind the name, and a type under Validation", () => {
    expect(outline(crd("`size` (or `bigness`) _integer_ | Text. | | Type: string <br />"))).toEqual([
      "Loaf { size: string }",
    ]);
  });

  test("Go's deprecation may be on a later line", () => {
    const page = crd("`seeds` _boolean_ | Adds seeds.<br />Deprecated: use topping. | | ");
    expect(propertyOf(page, "seeds")?.description.deprecated).toBeDefined();
  });

  test("OpenAPI Generator's Rust pages list a union's types as variants", () => {
    const page = lines("# Bake", "## Enum Variants", table("Name | Description", "Loaf | ", "String | "));
    expect(outline(page)).toEqual(["Bake = ?Loaf | string"]);
  });
});

describe("a likely reading is not passed off as stated", () => {
  test.each([
    ["Phone Number", "?PhoneNumber"],
    ["serial number", "?SerialNumber"],
    ["Array of Translated String", "?TranslatedString[]"],
    ["Non-negative Integer", "number"],
    ["floating point number", "number"],
    ["country code string", "string"],
  ])("%s", (written, type) => {
    expect(field(FIELDS, `a | ${written} | Text.`)).toBe(`a: ${type}`);
  });

  test.each([
    ["timestamp | When.", "inferred"],
    ["timestamp | In RFC 3339.", undefined],
    ["timestamp | Seconds since the epoch.", undefined],
  ])("%s", (row, basis) => {
    expect(propertyOf(lines("# Loaf", table(FIELDS, `a | ${row}`)), "a")?.grounds?.basis).toBe(basis);
  });

  test("a dotted name without a parent", () => {
    expect(propertyOf(lines("# Loaf", table(FIELDS, "a.b | int | Text.")), "a.b")?.wireName?.basis).toBe("inferred");
  });

  test("a field that applies only to some cases is not required", () => {
    const rows = ["a? | int | all", "b | int | all", "c | int | `rye`"];
    expect(under("Field | Type | Applies to", ...rows)).toEqual(["Loaf { a?: number; b!: number; c: number }"]);
  });

  test("names that stand below each other are each a field, but a badge is none", () => {
    expect(under(FIELDS, "`a`<br>`b`<br/> `c` | int | Text.", "`d`<br>`required` | int | Text.")).toEqual([
      "Loaf { a?: number; b?: number; c?: number; d!: number }",
    ]);
  });
});
