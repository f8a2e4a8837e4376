import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Docs2tsError } from "../../../../generator/index.js";
import { parseDeclaration, parseEnumMember } from "../../../../generator/readers/dotnet/csharp/declaration.js";
import { enumValue } from "../../../../generator/readers/dotnet/csharp/enum-value.js";

describe("a declaration", () => {
  test.each([
    ["public int Count { get; set; }", { kind: "property", name: "Count", written: "int", writable: true }],
    ["public int Count { get; init; }", { writable: true }],
    ["public int Count { get; }", { writable: false }],
    ["public int Count { get; protected set; }", { writable: false }],
    ["public readonly int Count { get; }", { kind: "property", writable: false }],
    ["public int Count\n{\n    get;\n    set;\n}", { kind: "property", writable: true }],
    ["public int Count => 1;", { kind: "property", writable: false }],
    ["public readonly int Count", { kind: "field", writable: false }],
    ["public int Count = 3", { kind: "field", writable: true, initializer: "3" }],
    ["public bool? @default { get; set; }", { name: "default" }],
    ["public (int X, int Y) Point { get; }", { kind: "property", written: "(int X, int Y)" }],
    ["public global::System.Uri Link { get; }", { type: { name: "System.Uri" } }],
    ["public Outer<int>.Inner Value { get; }", { type: { name: "Outer`1.Inner" } }],
    ["public string this[int index] { get; }", { kind: "other" }],
    ["public event EventHandler Changed", { kind: "other" }],
    ["public T Find<T>(int id) where T : new()", { kind: "other", name: "Find" }],
    ["public static bool operator <(A left, A right)", { kind: "other" }],
    ["public static explicit operator double(Level value)", { kind: "conversion", name: "double" }],
    [
      'public Order(int id, string note = "a, b)", params int[] rest)',
      { parameters: [{ name: "id" }, { default: '"a, b)"' }, { modifiers: ["params"] }] },
    ],
    [
      "public record Point(int X) : IEquatable<Point>",
      { keyword: "class", parameters: [{ name: "X" }], bases: [{ name: "IEquatable`1" }] },
    ],
    ["public readonly record struct Point", { keyword: "struct" }],
    ["public interface IBox<in A, out B> where A : class, new()", { keyword: "interface", typeParameters: ["A", "B"] }],
    [
      "public delegate Task<int> Handler<T>(ref T value)",
      { keyword: "delegate", name: "Handler", typeParameters: ["T"] },
    ],
    ["public enum Level : byte", { keyword: "enum" }],
  ])("%s", (text, wanted) => {
    expect(parseDeclaration(text)).toMatchObject(wanted);
  });

  test("keeps brackets, quotes and keywords in an attribute as its text", () => {
    const text =
      '[Obsolete("Use \\"class Other\\" [v2]; a = b"), A.B.RangeAttribute(new[] { 1, 2 })]\n[field: X(@"C:\\""x")]\npublic int Size { get; }';
    expect(parseDeclaration(text)).toMatchObject({
      name: "Size",
      attributes: [
        { name: "Obsolete", args: [{ string: 'Use "class Other" [v2]; a = b' }] },
        { name: "Range", args: [{ text: "new[] { 1, 2 }" }] },
        { name: "X", args: [{ string: 'C:\\"x' }] },
      ],
    });
  });

  test.each([
    "",
    "public",
    "public int",
    "public List<int Items { get; }",
    '[A("open] public int X',
    "public int X { fetch; }",
  ])("%j is no declaration", (text) => expect(parseDeclaration(text)).toBeUndefined());
});

describe("an enum member", () => {
  test("has its value after its attributes, whatever they hold", () => {
    expect(parseEnumMember('[EnumMember(Value = "a = 1")] First = 2')).toMatchObject({ name: "First", value: "2" });
  });

  test.each([
    ["-1", -1],
    ["0x1_0", 16],
    ["1 << 3", 8],
    ["Read | Access.Write", 3],
    ["int.MaxValue", 2147483647],
    ["4UL", 4],
    ["18446744073709551615", undefined],
    ["Other", undefined],
    ["1 + 1", undefined],
  ])("%s is %s", (text, value) => {
    expect(enumValue(text, (name) => ({ Read: 1, Write: 2 })[name])).toBe(value);
  });
});

test("any text ends in a declaration, in none, or in a refusal", () => {
  const tokens =
    "public class enum record delegate static operator this int A @ < > ( ) [ ] { } , . ; : = ? * | - \" ' \\ get set where 1 0x /* // \n \\U99999999 é".split(
      " ",
    );
  const soup = fc.array(fc.constantFrom(...tokens), { maxLength: 30 }).map((parts) => parts.join(" "));
  const outcomeOf = (parse, text) => {
    try {
      return typeof parse(text);
    } catch (error) {
      return error instanceof Docs2tsError ? "refusal" : String(error);
    }
  };
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
      for (const parse of [parseDeclaration, parseEnumMember, (source) => enumValue(source, () => 1)]) {
        expect(["object", "number", "undefined", "refusal"]).toContain(outcomeOf(parse, text));
      }
    }),
    { seed: 11, numRuns: 3000 },
  );
});
