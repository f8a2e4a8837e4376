import { describe, expect, test } from "vitest";
import { classic, classicText, separate, type } from "../support/docfx-pages.js";
import { args, fieldsOf, model, property, typed } from "../support/types.js";

const tier = type("Shop", "public enum Tier", ["Gold = 1"]);

test.each([
  ["ulong", "number"],
  ["System.Decimal", "number"],
  ["char", "string"],
  ["DateTimeOffset?", "string | null"],
  ["Nullable<TimeSpan>", "string | null"],
  ["byte[]", "string"],
  ["byte[][]", "string[]"],
  ["List<byte>", "number[]"],
  ["int?[]", "(number | null)[]"],
  ["object?", "unknown"],
  ["dynamic", "unknown"],
  ["JToken", "unknown"],
  ["JsonObject", "{ [key: string]: unknown }"],
  ["ISet<Uri>", "string[]"],
  ["Dictionary<string, List<int[]>>", "{ [key: string]: number[][] }"],
  ["Dictionary<int, bool>", "{ [key: number]: boolean }"],
  ["Dictionary<Guid, bool>", "{ [key: string]: boolean }"],
  ["Dictionary<Tier, int>", '{ [K in "Gold"]?: number }'],
  ["Tuple<int, bool>", "{ item1: number; item2: boolean }"],
  ["KeyValuePair<string, int>", "{ key: string; value: number }"],
  ["Func<int, ValueTask<bool>>?", "((arg: number) => Promise<boolean>) | null"],
  ["Action<int, string>[]", "((arg1: number, arg2: string) => void)[]"],
])("%s is %s", async (csharp, typescript) => {
  const { code, ids } = await typed([model("Order", [`${csharp} Value`]), tier]);
  expect(fieldsOf(code, "Order")).toBe(`value?: ${typescript};`);
  expect(ids).toEqual([]);
});

describe("Pulumi args", () => {
  test.each([
    ["Input<int>?", "pulumi.Input<number>", "number"],
    ["InputList<string>", "pulumi.Input<pulumi.Input<string>[]>", "string[]"],
    [
      "InputMap<ImmutableArray<int>>",
      "pulumi.Input<{ [key: string]: pulumi.Input<pulumi.Input<number>[]> }>",
      "{ [key: string]: number[] }",
    ],
    ["InputList<object>", "pulumi.Input<unknown[]>", "unknown[]"],
    ["InputUnion<int, string>?", "pulumi.Input<number | string>", "number | string"],
    ["InputList<Union<int, bool>>", "pulumi.Input<pulumi.Input<number | boolean>[]>", "(number | boolean)[]"],
    ["InputJson?", "unknown", "unknown"],
    [
      "Input<AssetOrArchive>?",
      "pulumi.Input<pulumi.asset.Asset | pulumi.asset.Archive>",
      "pulumi.asset.Asset | pulumi.asset.Archive",
    ],
    ["string?", "string", "string"],
  ])("%s is %s, or bare %s", async (csharp, wrapped, bare) => {
    const page = args("JobArgs", [`${csharp} Value`]);
    expect(fieldsOf((await typed(page)).code, "JobArgs")).toBe(`value?: ${wrapped};`);
    expect(fieldsOf((await typed(page, { wrappers: "none" })).code, "JobArgs")).toBe(`value?: ${bare};`);
  });

  test("are generated even when empty, while outputs keep their nulls", async () => {
    const output = type("Pulumi.Shop", "public sealed class Job", ["public readonly string? Name"]);
    const { code, ids } = await typed([args("NoArgs", [{ code: "public static NoArgs Empty { get; }" }]), output], {
      naming: "auto",
    });
    expect(fieldsOf(code, "NoArgs")).toBe("");
    expect(fieldsOf(code, "Job")).toBe("readonly name?: string | null;");
    expect(ids).toEqual([]);
  });

  test.each([
    ["string", []],
    ["number", ["public static explicit operator double(Mode value)"]],
  ])("take an enum struct as a %s, with a note", async (wanted, operators) => {
    const mode = type("Pulumi.Shop", "public readonly struct Mode", ["public static Mode Fast { get; }", ...operators]);
    const { code, diagnostics } = await typed([args("JobArgs", ["Input<Mode>? Mode"]), mode]);
    expect(fieldsOf(code, "JobArgs")).toBe(`mode?: pulumi.Input<${wanted}>;`);
    expect(diagnostics).toMatchObject([{ id: "values-not-shown", severity: "note" }]);
  });
});

describe("which types and members", () => {
  test("types that hold no data are left out", async () => {
    const value = [property("int Value")];
    const { text } = await typed([
      model("Order", value),
      type("Shop", "public static class Tools", value),
      model("ShopException : Exception", value),
      model("Refused : ShopException", value),
      model("Late : UndocumentedException", value),
      model("Mark : Attribute", value),
      model("Service", [{ code: "public void Run()" }]),
      type("Shop", "public delegate void Hook(int value)"),
      type("Pulumi.Shop", "public class Store : Base", value, {
        ancestors: ["object", "Resource", "CustomResource", "Base"],
      }),
    ]);
    expect(text.match(/@source \S+/g)).toEqual(["@source Shop.Order"]);
  });

  test("members that are not data are left out", async () => {
    const members = [
      "[JsonIgnore]\nint A",
      "[JsonExtensionData]\nobject C",
      "[JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)]\nint Kept",
    ];
    const { code } = await typed(
      model("Order", [
        ...members,
        { code: "int IList.Count { get; }" },
        { code: "public int Own { get; private set; }" },
      ]),
    );
    expect(fieldsOf(code, "Order")).toBe("kept?: number; readonly own?: number;");
  });

  test("a delegate is written out where it is used, and one that holds itself ends", async () => {
    const hooks = [
      type("Shop", "public delegate bool Hook<T>(T value, int @in)"),
      type("Shop", "public delegate Again Again()"),
    ];
    const { code, ids } = await typed([model("Order", ["Hook<string> Hook", "Again Again"]), ...hooks]);
    expect(fieldsOf(code, "Order")).toBe("again?: () => Again; hook?: (value: string, in_: number) => boolean;");
    expect(ids).toEqual(["missing-type"]);
  });

  test("an interface without properties is the union of its implementers, where it is used", async () => {
    const markers = ["IPayment", "IUnused"].map((name) => type("Shop", `public interface ${name}`));
    const { code } = await typed([
      ...markers,
      model("Card : IPayment, IUnused", ["int Pan"]),
      model("Debit : Card"),
      model("Order", ["IPayment Pay"]),
    ]);
    expect(code).toContain("export type IPayment = Card | Debit;");
    expect(code).not.toContain("IUnused");
  });

  test("a singleton is no enum", async () => {
    const { code } = await typed([
      model("Clock", [{ code: "public static Clock Instance { get; }" }]),
      model("Order", ["Clock Clock"]),
    ]);
    expect(code).toContain("type Clock = unknown;");
  });
});

describe("inheritance", () => {
  test("is flattened, with type arguments substituted at each level", async () => {
    const { code } = await typed([
      model("Box<T>", ["T Value"]),
      model("Many<U> : Box<List<U>>"),
      model("Names : Many<string>", ["int Size"]),
    ]);
    expect(fieldsOf(code, "Names")).toBe("size?: number; value?: string[];");
  });

  test("an override keeps its base's wire name and description, and may hide it", async () => {
    const base = model("Base", [property('[JsonProperty("id_")]\nobject Id', { summary: "The key." }), "int Gone"]);
    const { code, text } = await typed([
      base,
      model("Order : Base", ["override string Id", "[JsonIgnore]\noverride int Gone"]),
    ]);
    expect(fieldsOf(code, "Order")).toBe("id_?: string;");
    expect(text).toContain("/** The key. */\n  declare id_?: string;");
  });

  test("an interface has the properties of all that it extends", async () => {
    const part = (name, bases = "") => type("Shop", `public interface I${name}${bases}`, [`int ${name} { get; set; }`]);
    expect(fieldsOf((await typed([part("A"), part("B"), part("C", " : IA, IB")])).code, "IC")).toBe(
      "a?: number; b?: number; c?: number;",
    );
  });

  test("a missing base is a warning, but not one of the framework", async () => {
    const { diagnostics } = await typed([
      model("A : Lost", ["int X"]),
      model("B : EventArgs, ILost", ["int X"]),
      model("C : System.Windows.Freezable", ["int X"]),
    ]);
    expect(diagnostics).toMatchObject([{ id: "missing-base", message: expect.stringContaining("Lost"), count: 1 }]);
  });

  test("a base with its heir's name is another type", async () => {
    const { code } = await typed(
      [type("Core", "public class Order", [property("int Id")]), model("Order : Order", ["int Total"])],
      { include: ["Shop.*"] },
    );
    expect(fieldsOf(code, "Order")).toBe("id?: number; total?: number;");
  });

  test("a class that only extends a collection is that collection", async () => {
    const counted = model("Tags : IReadOnlyList<string>, IEnumerable", [{ code: "public int Count { get; }" }]);
    const { code } = await typed([
      model("Rule", ["int X"]),
      model("Rules : List<Rule>"),
      model("Stock : Dictionary<string, int>"),
      counted,
    ]);
    expect(code).toContain("export type Rules = Rule[];");
    expect(code).toContain("export type Stock = { [key: string]: number };");
    expect(code).toContain("export type Tags = string[];");
  });
});

describe("which type a name means", () => {
  const own = (namespace, name) => type(namespace, `public class ${name}`, [property("int Id")]);

  test("a link decides", async () => {
    const pair = property("Dictionary<string, Tuple<Address, Address>> Pair", {
      links: ["Shop.Billing.Address", "Shop.Address"],
    });
    const { code } = await typed([own("Shop", "Address"), own("Shop.Billing", "Address"), model("Order", [pair])]);
    expect(code).toContain('import type { Address as Shop_Billing_Address } from "./shop-billing.js";');
    expect(fieldsOf(code, "Order")).toBe("pair?: { [key: string]: { item1: Shop_Billing_Address; item2: Address } };");
  });

  test("a link to a page that is missing is not replaced by a namesake", async () => {
    const { code, diagnostics } = await typed([
      own("Shop", "Address"),
      model("Order", [property("Address To", { links: ["Other.Address"] })]),
    ]);
    expect(fieldsOf(code, "Order")).toBe("to?: Unknown_Address;");
    expect(diagnostics).toMatchObject([
      {
        id: "missing-type",
        message: expect.stringContaining("Other.Address"),
        file: "input/Shop.Order.page",
        line: expect.any(Number),
      },
    ]);
  });

  test("a link in lower case finds its page", async () => {
    const { code } = await typed([
      own("Far", "Address"),
      own("Shop", "Address"),
      model("Order", [property("Address To", { links: ["far.address"] })]),
    ]);
    expect(fieldsOf(code, "Order")).toBe("to?: Far_Address;");
  });

  test("without a link the nearest scope decides, then a unique name", async () => {
    const order = type("Shop.Sales", "public class Order", [property("Address To"), property("Rate Rate")]);
    const { code } = await typed(
      [own("Shop", "Address"), own("Far", "Address"), own("Far", "Rate"), order],
      { include: ["*.Order"] },
      classicText,
    );
    expect(code).toContain('import type { Rate } from "./far.js";\nimport type { Address } from "./shop.js";');
  });

  test("an ambiguous name is `unknown`, with its candidates", async () => {
    const { diagnostics } = await typed(
      [own("A", "Rate"), own("B", "Rate"), model("Order", ["Rate Rate"])],
      {},
      classicText,
    );
    expect(diagnostics).toMatchObject([{ id: "missing-type", message: expect.stringContaining("A.Rate, B.Rate") }]);
  });

  test("a library's own Version and Queue are not the framework's, unless the page says so", async () => {
    const members = [
      "Version Own",
      "Queue<int> Jobs",
      property("Version Linked", { links: ["System.Version"] }),
      property("Version Shown", { shown: "System.Version" }),
    ];
    const { code } = await typed(
      [own("Shop", "Version"), own("Shop", "Queue<T>"), model("Order", members)],
      {},
      classic,
    );
    expect(fieldsOf(code, "Order")).toBe("jobs?: Queue<number>; linked?: string; own?: Version; shown?: string;");
  });

  test("Pulumi's own pages among the input change nothing", async () => {
    const { code } = await typed([
      own("Pulumi", "Input<T>"),
      args("JobArgs", [property("Input<int>? Size", { links: ["Pulumi.Input`1"] })]),
    ]);
    expect(fieldsOf(code, "JobArgs")).toBe("size?: pulumi.Input<number>;");
  });
});

describe("enums", () => {
  const values = async (attributes, members, config = {}, form = undefined) => {
    const { code, ids } = await typed(type("Shop", `${attributes}public enum Tier`, members), config, form);
    return [
      code
        .slice(code.indexOf("export"))
        .replace(/export const Tier = | as const;|\s+|export type Tier =|\(typeof.*/g, ""),
      ...ids,
    ];
  };
  const converter = (name) => `[JsonConverter(typeof(${name}))]\n`;
  const two = ["Gold = 10", "Free = -1"];

  test.each([
    ["stated numbers", "", two, {}, ["{Free:-1,Gold:10,}"]],
    ["a string converter", converter("StringEnumConverter"), two, {}, ['{Free:"Free",Gold:"Gold",}']],
    ["a generic one", converter("JsonStringEnumConverter<Tier>"), two, {}, ['{Free:"Free",Gold:"Gold",}']],
    [
      "member values",
      converter("StringEnumConverter"),
      ['[EnumMember(Value = "a=b")]\nGold = 1', "Free = 2"],
      {},
      ['{Free:"Free",Gold:"a=b",}'],
    ],
    ["an unknown converter", converter("Odd"), two, {}, ['{Free:"Free",Gold:"Gold",}', "unknown-converter"]],
    [
      "flags",
      "[Flags]\n",
      ["All = A | B", "A = 1", "B = 2"],
      { enums: "names" },
      ["{A:1,All:3,B:2,}number;", "assumed-serializer"],
    ],
    ["enums: names", "", two, { enums: "names" }, ['{Free:"Free",Gold:"Gold",}']],
    ["enums: numbers", converter("Odd"), two, { enums: "numbers" }, ["{Free:-1,Gold:10,}"]],
  ])("with %s", async (_case, attributes, members, config, wanted) =>
    expect(await values(attributes, members, config)).toEqual(wanted),
  );

  test("without values are never numbered by position", async () => {
    expect(await values("", two, {}, classic)).toEqual(['{Free:"Free",Gold:"Gold",}', "enum-without-values"]);
    expect(await values("", two, { enums: "numbers" }, classic)).toEqual(["number;", "enum-without-values"]);
  });

  test("a converter on a property gives that property the names", async () => {
    const { code } = await typed([
      tier,
      model("Order", [`${converter("JsonStringEnumConverter")}Tier? Named`, "Tier Plain"]),
    ]);
    expect(fieldsOf(code, "Order")).toBe('named?: "Gold" | null; plain?: Tier;');
  });
});

describe("what is missing or unread is told", () => {
  const order = model("Order", ["int Id"]);

  test("a type that would have only its missing base's properties", async () => {
    expect((await typed([order, model("Request : Lost")])).ids).toEqual(["missing-base"]);
    expect((await typed([order, model("Request : Lost")], { include: ["*.Order"] })).ids).toEqual([]);
  });

  test("a library under Microsoft is not the framework", async () => {
    const graph = (heading, members) => type("Microsoft.Graph", `public class ${heading}`, members);
    const user = graph("User : Microsoft.Graph.Entity", [
      property("FlowAttribute Flow", { links: ["Microsoft.Graph.FlowAttribute"] }),
    ]);
    const { code, ids } = await typed([user, graph("FlowAttribute", [property("int Id")])]);
    expect([fieldsOf(code, "User"), ids]).toEqual(["flow?: FlowAttribute;", ["missing-base"]]);
  });

  test("a CustomResource outside Pulumi's pages is a base like any other", async () => {
    expect((await typed(model("Widget : CustomResource", ["int Id"]))).ids).toEqual(["missing-base"]);
  });

  test("a short name doesn't mean a type nested in an unrelated one", async () => {
    const { code } = await typed([
      model("Theme", ["int Id"]),
      model("Theme.Color", ["int Id"]),
      model("Pen", ["Color Ink"]),
    ]);
    expect(code).toContain("type Color = unknown;");
  });

  test.each([
    "[JsonPropertyName(Names.Id)]",
    "[DataMember(Name = Names.Id)]",
    "[JsonNumberHandling(JsonNumberHandling.WriteAsString)]",
    "[JsonNumberHandling((JsonNumberHandling)3)]",
    "[JsonNumberHandling(JsonNumberHandling.AllowNamedFloatingPointLiterals)]",
  ])("%s", async (attribute) =>
    expect((await typed(model("Order", [`${attribute}\nint Id`]))).ids).toEqual(["unapplied-attribute"]),
  );

  test("a converter's arguments", async () => {
    const { diagnostics } = await typed(
      type("Shop", "[JsonConverter(typeof(StringEnumConverter), true)]\npublic enum Tier", ["A = 1"]),
    );
    expect(diagnostics[0].message).toContain("StringEnumConverter(true)");
  });
});

test.each([
  [
    "a converter of items",
    [tier, model("Order", ["[JsonProperty(ItemConverterType = typeof(StringEnumConverter))]\nList<Tier> A"])],
    'a?: "Gold"[];',
  ],
  [
    "a value too large to hold",
    type("Shop", "public enum Big", ["A = 1", "B = 18446744073709551615"]),
    "export type Big = number;",
  ],
  ["a complement", type("Shop", "[Flags]\npublic enum Bits", ["All = ~0"]), "All: -1"],
  [
    "an enum shown as its class",
    type("Shop", "public sealed class Hue : Enum", ["public const Hue Red = 2", "public int value__"]),
    "Red: 2",
  ],
  ["a type parameter that hides another", model("Outer<T>.Inner<T>", ["T A"]), "class Outer_Inner<T1, T> {\n  a?: T;"],
  [
    "`new`, which keeps no wire name",
    [model("Base", ['[JsonProperty("old")]\nint A']), model("Heir : Base", ["new int A"])],
    "Heir {\n  a?: number;",
  ],
  [
    "`override`, which stays required and writable",
    [model("Base", ["[Required]\nint A"]), model("Heir : Base", [{ code: "public override int A { get; }" }])],
    "Heir {\n  a: number;",
  ],
  [
    "a second constructor that can't be parsed",
    model("Order", [{ code: "public Order(int a)" }, { code: "public Order(delegate*<void> f)" }, "int A"]),
    "a?: number;",
  ],
  [
    "a parameter that allows null",
    model("Order", [{ code: "public Order([AllowNull] string a)" }, "string A"]),
    "a?: string;",
  ],
])("%s is followed", async (_case, types, wanted) => expect((await typed(types)).code).toContain(wanted));

test("a collection with a page for each member is still its items", async () => {
  const tags = model("Tags : IReadOnlyList<string>", [{ code: "public int Count { get; }" }]);
  expect((await typed(tags, {}, separate)).code).toContain("export type Tags = string[];");
});
