import { describe, expect, test } from "vitest";
import { lines, outline, propertyOf, read, spelled, table } from "./reading.js";

function pageWith(notation: string): string {
  const parts = ["Tag", "Line item"].flatMap((name) => [`## ${name}`, table("Field | Type", "id | string")]);
  return lines("## Holder", table("Field | Type", `field | ${notation.replaceAll("|", "\\|")}`), ...parts);
}

function typeOf(notation: string): string {
  const { types, findings } = read(pageWith(notation));
  return [...(types[0]?.properties.map(({ type }) => spelled(type)) ?? []), ...findings.map(({ id }) => id)].join(", ");
}

const NOTATIONS: Record<string, string[]> = {
  string: [
    ...[
      "v1.PullPolicy",
      "snowflake",
      "path",
      "decimal (string)",
      "comma-separated list of tags",
      "string, 1-64 characters",
    ],
    ...["RFC 3339 date-time", "email address", "timestamp (ISO 8601, in seconds)", "varchar[36]"],
    ...["string", "String", "STRING", "str", "`string`", "*string*", "**String**", "text", "UUID", "bytes", "enum"],
    ...["[]byte", "byte[]", "*string", "Pointer to **string**", "datetime", "date-time", "java.time.Instant"],
    ...["time.Time", "xs:string", "string (date-time)", "string(64)", "string&lt;uri&gt;", "ISO 8601 timestamp"],
    ...["Duration", "Timestamp", "google.protobuf.FieldMask", "metav1.Time", "string, optional", 'string (e.g. "a")'],
  ],
  number: [
    ...["timestamp (Unix seconds)", "duration (ms)", "unsigned long", "number between 0 and 1"],
    ...["integer", "Int", "int64", "uint32", "sfixed64", "Long", "float", "Float number", "BigDecimal", "f64"],
    ...["integer (int64)", "64-bit integer", "integer ≥ 0", "int, max 10", "unsigned int", "Unix timestamp"],
  ],
  "number[]": ["float[3]", "tuple[int, ...]", "JSON array of numbers", "non-empty list of integers"],
  boolean: ["yes/no", "bool", "Boolean", "True", "false", "google.protobuf.BoolValue"],
  unknown: ["any", "interface{}", "JSON", "mixed", "string or any", "google.protobuf.Value"],
  "map<unknown>": [
    ...["object", "Object", "dict", "JSON object", "{}", "map[string]interface{}", "Map<String, Object>"],
    ...["Dict[str, Any]", "array<string,mixed>", "google.protobuf.Struct"],
  ],
  "string[]": [
    ...["string[]", "[]string", "string array", "Array of String", "array of strings", "Array<string>", "[str]"],
    ...["List<String>", "List&lt;String&gt;", "list[str]", "repeated string", "array (string)", "array[string]"],
    ...["Set<UUID>", "Vec<String>", "a list of URLs", "[3]string", "kotlin.collections.List<kotlin.String>"],
  ],
  "unknown[]": ["array", "list", "array (max 10)"],
  "@Tag": [
    "Tag, expandable",
    "Tag",
    "tag",
    "[Tag](#tag)",
    "*Tag",
    "Tag object",
    "object (Tag)",
    "[object](#tag)",
    "partial [tag](#tag) object",
  ],
  "@Tag[]": [
    "[Tag](#tag) collection",
    "Vector{Tag}",
    "BuiltList<Tag>",
    "Tag[]",
    "[]*Tag",
    "[Tag](#tag) array",
    "Array of Tags",
    "array of [tag](#tag) objects",
    "List<Tag>",
    "[[]Tag](#tag)",
  ],
  "@Tag[][]": ["Array of Array of Tag", "[][]Tag", "Tag array array", "List[List[Tag]]"],
  "@LineItem[]": ["Array of line items", "LineItem[]", "list of [items](#line-item)"],
  "map<@Tag>": [
    ...["map[string]Tag", "Map<String, Tag>", "Dict[str, Tag]", "dict(str, Tag)", "map<int32, Tag>", "{str: (Tag,)}"],
    ...[
      "object (keys:string, values:[Tag](#tag))",
      "{ [key: string]: Tag; }",
      "map of string to Tag",
      "object (map of string to Tag)",
      "Record<string, Tag>",
    ],
  ],
  "map<number>": ["< string, integer > map", "Dict{String, Int64}", "map (key: string, value: integer)"],
  "map<string[]>": ["map[string][]string", "object (keys:string, values:string array)", "Map<String, List<String>>"],
  "map<map<unknown>>": ["map[string]object"],
  "number | string": [
    "Integer or String",
    "int or string",
    "number | string",
    "number/string",
    "Union[int, str]",
    "Quantity",
    "IntOrString",
    "google.protobuf.UInt64Value",
  ],
  "map<number | string>": ["map[string]int or string"],
  "(number | string)[]": ["[]int or string", "(number | string)[]", "array of numbers or strings"],
  "string | string[]": ["string or array of strings", "string | string[]"],
  "string[] | string": ["Array of String or String"],
  "string[] | null": ["array of strings or null", "?string[]", "Optional[List[str]]"],
  "(@Tag | @LineItem | @Holder)[]": ["Array of Tag, LineItem and Holder", "Array of Tag, LineItem, or Holder"],
  "string | null": [
    "string?",
    "?string",
    "Optional[str]",
    "str, none_type",
    "NullableString",
    "string (nullable)",
    "nullable string",
    "Option<String>",
  ],
  '"a" | "b"': [
    '"a" | "b"',
    "'a' or 'b'",
    "`a` | `b`",
    "enum (a, b)",
    "enum: a, b",
    "Literal['a', 'b']",
    "Literal[‘a’, ‘b’]",
    "string: `a`, `b`",
    "string (enum: a, b)",
    "one of `a`, `b`",
  ],
  "1 | 2": ["1 | 2"],
  "[number, number]": ["[number, number]", "Tuple[int, float]"],
  "?Elsewhere": ["Elsewhere", "[Elsewhere](elsewhere.md)"],
  "@core/v1.Pod": [
    ...[
      "Kubernetes core/v1.Pod",
      "k8s.io/api/core/v1.Pod",
      "corev1.Pod",
      "[Pod](https://pkg.go.dev/k8s.io/api/core/v1#Pod)",
    ],
    "[Pod](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.30/#pod-v1-core)",
  ],
  "@example.com/lib/meta.Ref": ["[Ref](https://pkg.go.dev/example.com/lib@v1.2.0/meta#Ref)"],
  "unknown, unknown-notation": [
    "see the guide",
    "array of [tag](#tag) object ids",
    "string - or a list of them",
    "Box2<Tag>",
    "(a) => void",
    "List<",
    "string or",
    "{ id, name }",
    "Tag Tag",
  ],
};

describe.each(Object.entries(NOTATIONS))("%s", (type, notations) => {
  test.each(notations)("is written %s", (notation) => {
    expect(typeOf(notation)).toBe(type);
  });
});

test("a scalar that says more than TypeScript can keeps its name for the config", () => {
  expect(propertyOf(pageWith("int64"), "field")?.type).toMatchObject({ leaf: { builtin: { source: "int64" } } });
});

test("a page's own type wins over a scalar of its name, but a chapter on the scalar doesn't", () => {
  const page = lines(
    "## Job",
    table("Field | Type", "a | Duration", "b | duration", "c | Date"),
    "## Duration",
    table("Field | Type", "ms | int"),
    "## Date",
    "Dates are in UTC.",
  );
  expect(outline(page)).toEqual(["Job { a: @Duration; b: string; c: string }", "Duration { ms: number }"]);
});

test.each([
  `${"[]".repeat(65)}string`,
  `string${"[]".repeat(65)}`,
  `${"List&lt;".repeat(5000)}string${"&gt;".repeat(5000)}`,
  `${"Array of ".repeat(65)}string`,
  `${"(".repeat(65)}string${")".repeat(65)}`,
])("a type that is nested too deeply is refused (%#)", (notation) => {
  expect(outline(pageWith(notation))).toEqual(["refused: limit"]);
});

test("a type at the limit is read", () => {
  expect(typeOf(`${"[]".repeat(64)}string`)).toBe(`string${"[]".repeat(64)}`);
});
