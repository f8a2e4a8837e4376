import { describe, expect, test } from "vitest";
import { separate, type } from "../support/docfx-pages.js";
import { generated } from "../support/project.js";
import { fieldsOf, model, property, typed } from "../support/types.js";

const far = (namespace, name, member = "int Id") => type(namespace, `public class ${name}`, [property(member)]);

describe("text that names a generated type brings it along", () => {
  const OTHERS = [
    far("Far", "Person"),
    far("Far", "Page<T>", "T Item"),
    far("Far", "Date"),
    type("Far", "public enum Tier", ["Gold = 1"]),
  ];
  const CASES = {
    Person: "Person",
    "Far.Person[]": "Person[]",
    "Person[] | null": "Person[] | null",
    "Page<Far.Person | 'Tier'>": "Page<Person | 'Tier'>",
    Page: "Page<unknown>",
    "{ Person: Date; b?: Far.Date }": "{ Person: globalThis.Date; b?: Date }",
    "{ [K in keyof typeof Tier]: Page<K> }": "{ [K in keyof typeof Tier]: Page<K> }",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the text of a template literal type
    "`Person-${Tier}`": "`Person-${Tier}`",
    'Partial<Person>["id"]': 'Partial<Person>["id"]',
  };
  const texts = Object.keys(CASES);
  const pages = [
    ...OTHERS,
    model(
      "Order",
      texts.map((_, index) => `Lost${index} P${index}`),
    ),
  ];
  const wanted = Object.values(CASES)
    .map((text, index) => `p${index}?: ${text};`)
    .join(" ");

  test.each([
    { types: Object.fromEntries(texts.map((text, index) => [`Lost${index}`, text])) },
    {
      overrides: {
        "Shop.Order": { properties: Object.fromEntries(texts.map((type, index) => [`p${index}`, { type }])) },
      },
    },
  ])("and compiles (%#)", async (config) => {
    const { code, ids, app } = await typed(pages, { include: ["Shop.*"], ...config });
    expect([fieldsOf(code, "Order"), ids]).toEqual([wanted, ["unlinked-name"]]);
    expect(await app.compile()).toEqual([]);
  });

  test.each([
    ["with the source type's arguments", { Lost: "Page" }, {}, "Page<number>"],
    ["with numbered ones", { Lost: "Page<$1[]> | Person" }, {}, "Page<number[]> | Person"],
    ["by its new name", { Lost: "Human[]" }, { overrides: { "Far.Person": { name: "Human" } } }, "Human[]"],
    ["through another mapping", { Lost: "Person[]", "Far.Person": "string" }, {}, "string[]"],
    ["unless it is excluded", { Lost: "Page<string>[]" }, { exclude: ["Far.Page*"] }, "Page[]", "missing-type"],
    ["unless it is unknown", { Lost: "Persn[]" }, {}, "Persn[]", "unlinked-name"],
    ["unless it is ambiguous", { Lost: "Twin[]" }, {}, "Twin[]", "missing-type"],
  ])("%s", async (_case, types, config, text, ...wanted) => {
    const pages = [...OTHERS, far("A", "Twin"), far("B", "Twin"), model("Order", ["Lost<int> A"])];
    const { code, ids } = await typed(pages, { include: ["Shop.*"], types, ...config });
    expect([fieldsOf(code, "Order"), ids]).toEqual([`a?: ${text};`, wanted]);
  });
});

test("an `exclude` entry that matches nothing is a note", async () => {
  const { diagnostics } = await typed([model("Order", ["int A"]), model("Tools")], {
    exclude: ["Shop.Ordr", "*.Tools"],
  });
  expect(diagnostics).toMatchObject([{ id: "unused-filter", severity: "note", hint: 'Did you mean "Shop.Order"?' }]);
});

describe("a finding is told only where it matters", () => {
  const order = model("Order", ["int Id"]);
  const odd = model("Odd", [
    "[JsonPropertyName(Names.A)]\nvirtual int A",
    { code: "public delegate*<void> B { get; }" },
  ]);
  const both = ["bad-declaration", "unapplied-attribute"];
  const only = { include: ["*.Order"] };
  const overriding = (properties) => ({ overrides: { "*.Odd": { properties } } });

  test.each([
    ["a generated type", [order, odd], {}, both],
    ["one that is left out", [order, odd], only, []],
    ["one that is mapped", [order, odd], { types: { "Shop.Odd": "string" } }, []],
    ["a base", [model("Order : Odd"), odd], only, both],
    ["a property that is declared again", [model("Order : Odd", ["override int A"]), odd], only, both],
    ["overrides that settle it", [odd], overriding({ a: { name: "x" }, b: { type: "string" } }), []],
    ["overrides of something else", [odd], overriding({ a: { type: "string" }, b: { name: "x" } }), both],
    ["omitted properties", [odd], overriding({ a: { omit: true }, b: { omit: true } }), []],
  ])("%s", async (_case, types, config, wanted) => expect((await typed(types, config)).ids).toEqual(wanted));

  test("a member's page that is missing, also of a base", async () => {
    const { app } = await typed(
      [model("Base", ["int A", "int B"]), model("Order : Base"), model("Other", ["int C"])],
      {},
      separate,
    );
    app.remove("input/Shop.Base.A.html");
    const idsWith = async (include) =>
      (await app.generate({ naming: "camel", include })).diagnostics.map(({ id }) => id);
    expect([await idsWith(["*.Order"]), await idsWith(["*.Other"])]).toEqual([["missing-member"], []]);
  });
});

describe("an override's type", () => {
  const flags = type("Shop", "[Flags]\n[JsonConverter(typeof(JsonStringEnumConverter))]\npublic enum Rights", [
    "Read = 1",
  ]);
  const pages = [far("Shop", "Money"), far("Shop", "Page<T>", "T Item"), flags, model("Order", ["int A"])];

  test.each([
    ["Shop.Money", { "Shop.Money": "bigint" }, "bigint"],
    ["Shop.Money[]", { "Shop.Money": "bigint" }, "bigint[]"],
    ["Shop.Money | null", { "Shop.Money": "bigint" }, "bigint | null"],
    ["Shop.Money", { "Shop.Money": { from: "money" } }, "Money"],
    ["Shop.Money[][]", {}, "Money[][]"],
    ["Shop.Page<Money>", {}, "Page<Money>"],
    ["Shop.Rights", {}, "string"],
    ["Shop.Gone[]", {}, "Gone[]", "missing-type"],
    ["Shop.Gone", { "Shop.Gone": "string" }, "string"],
    ["Money | $1", {}, "Money | unknown"],
    ["(value: unknown) => value is Shop.Money", {}, "(value: unknown) => value is Money"],
    ["<Money>(value: Money) => Page<Money>", {}, "<Money>(value: Money) => Page<Money>"],
  ])("%s, with the types %j", async (text, types, wanted, ...warned) => {
    const { code, ids } = await typed(pages, {
      types,
      overrides: { "*.Order": { properties: { a: { type: text } } } },
    });
    expect([fieldsOf(code, "Order"), ids]).toEqual([`a?: ${wanted};`, warned]);
  });

  test("doesn't take its owner's type parameters for arguments", async () => {
    const overrides = { "*.Box*": { properties: { a: { type: "Shop.Page`1" } } } };
    const { code } = await typed([...pages, model("Box<T>", ["T A", "T B"])], { overrides });
    expect(fieldsOf(code, "Box")).toBe("a?: Page<unknown>; b?: T;");
  });

  test("may be a source name that JavaScript has too", async () => {
    const table = (name) =>
      `## ${name}\n\n| Field | Type | Description |\n| --- | --- | --- |\n| id | string | Its key. |\n\n`;
    const overrides = { Order: { properties: { id: { type: "File" } } } };
    const { code } = await generated({ "api.md": table("File") + table("Order") }, { overrides });
    expect(fieldsOf(code, "Order")).toBe("id?: File;");
  });
});
