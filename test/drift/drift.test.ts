import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pagesOf, type } from "../support/docfx-pages.js";
import { LIBRARY } from "../support/library.js";
import { execute, project, ROOT } from "../support/project.js";
import { args, inInput, model, property } from "../support/types.js";

const line = ({ severity, kind, source, property, before, after }) =>
  [severity, kind, source, property, before && `[${before}]`, after && `→ [${after}]`].filter(Boolean).join(" ");

async function drift(before, after, config = {}) {
  const app = project(inInput(pagesOf(before)));
  await app.generate();
  app.remove("input");
  app.write(inInput(pagesOf(after)));
  return (await app.check(config)).changes.map(line);
}

const order = (...members) => model("Order", ["int Id", ...members]);
const tier = (...members) => type("Shop", "public enum Tier", members);

test.each([
  [order("int A"), order(), "breaking removed Shop.Order a [number]"],
  [order("int A"), order("string A"), "breaking type Shop.Order a [number] → [string]"],
  [order("int A"), order("int? A"), "breaking type Shop.Order a [number] → [number | null]"],
  [order("int A"), order("required int A"), "breaking required Shop.Order a [optional] → [required]"],
  [order(), order("required int A"), "breaking added Shop.Order a → [number (required)]"],
  [order("int A"), order({ code: "public int A { get; }" }), "breaking readonly Shop.Order a [writable] → [readonly]"],
  [[order(), tier("A = 1")], order(), "breaking removed Shop.Tier [enum Tier]"],
  [tier("A = 1", "B = 2"), tier("A = 1"), "breaking removed Shop.Tier B [2]"],
  [tier("A = 1"), tier("A = -1"), "breaking type Shop.Tier A [1] → [-1]"],
  [order(), order("int A"), "additive added Shop.Order a → [number]"],
  [order("required int A"), order("int A"), "additive optional Shop.Order a [required] → [optional]"],
  [tier("A = 1"), tier("A = 1", "B = 2"), "additive added Shop.Tier B → [2]"],
  [
    order(),
    [order(), type("Far", "public class New", [property("required int A")])],
    "additive added Far.New → [class New]",
  ],
  [
    order(property("int A", { summary: "Old." })),
    order(property("int A", { summary: "New." })),
    "docs description Shop.Order a [Old.] → [New.]",
  ],
  [
    order("int A"),
    order('[Obsolete("Why")]\nint A'),
    "docs deprecation Shop.Order a [not deprecated] → [deprecated: Why]",
  ],
])("change %# is explained", async (before, after, wanted) => expect(await drift(before, after)).toEqual([wanted]));

test("a union of names that gains one is additive", async () => {
  const named = order("[JsonConverter(typeof(StringEnumConverter))]\nTier Tier");
  expect(await drift([named, tier("A = 1")], [named, tier("A = 1", "B = 2")])).toContain(
    'additive added Shop.Order tier ["A"] → ["A" | "B"]',
  );
});

test("a change of config is explained too", async () => {
  expect(await drift(order(), order(), { overrides: { "*": { name: "Sale" } } })).toEqual([
    "breaking renamed Shop.Order [Order] → [Sale]",
  ]);
  expect(await drift(order(), order(), { stripPrefix: "Shop" })).toEqual([
    "breaking renamed Shop.Order [Order in shop.ts] → [Order in global.ts]",
  ]);
  expect(await drift(order(), order(), { style: "interface" })).toEqual([
    "breaking type Shop.Order [class Order] → [interface Order]",
  ]);
});

describe("types are compared by what their names stand for", () => {
  const rate = (namespace) => type(namespace, "public class Rate", [property("int X")]);
  const using = (namespace) => order(property("Rate Rate", { links: [`${namespace}.Rate`] }));

  test("so a new import alias is no change", async () => {
    expect(await drift([using("A"), rate("A")], [using("A"), rate("A"), rate("Shop")])).toEqual([
      "additive added Shop.Rate → [class Rate]",
    ]);
  });

  test("and the same name from another file is one", async () => {
    const rates = [rate("A"), rate("B")];
    expect(await drift([using("A"), ...rates], [using("B"), ...rates])).toEqual([
      "breaking type Shop.Order rate [Rate] → [Rate]",
    ]);
  });

  test("as is an unknown type that gets a page", async () => {
    expect(await drift(using("Shop"), [using("Shop"), rate("Shop")])).toContain(
      "breaking type Shop.Order rate [Rate] → [Rate]",
    );
  });
});

describe("an edit of the output", () => {
  const edited = async (edit) => {
    const app = project(inInput(pagesOf([order(property("int A", { summary: "Old." })), tier("A = 1")])));
    await app.generate();
    app.write({ "generated/shop.ts": edit(app.read("generated/shop.ts")) });
    return (await app.check()).changes.map(({ severity, kind }) => `${severity} ${kind}`);
  };

  test.each([
    ["a statement", (text) => `${text}\nconsole.log(1);\n`],
    ["an import with effects", (text) => text.replace("\n", '\nimport "x";\n')],
    ["an import that nothing uses", (text) => text.replace("\n", '\nimport type { A } from "./gone.js";\n')],
    ["an enum without its type", (text) => text.slice(0, text.lastIndexOf("/**"))],
    ["another parameter", (text) => text.replace("constructor(args", "constructor(other")],
    ["a method", (text) => text.replace("  constructor", "  run() {}\n  constructor")],
    ["a constructor's body", (text) => text.replace("this.a = args.a", "this.a = -args.a")],
    ["an initializer", (text) => text.replace("declare a?: number", "a?: number = 1")],
    ["a base class", (text) => text.replace("class Order", "class Order extends Error")],
    ["a lost `as const`", (text) => text.replace(" as const", "")],
    ["a syntax error", (text) => text.replace("class Order {", "class Order")],
  ])("that adds %s is unexplained, also beside a change of docs", async (_case, edit) => {
    expect((await edited((text) => edit(text).replace("Old.", "New.")))[0]).toBe("breaking unexplained");
  });

  test("by a formatter is only that", async () => {
    const awkward = args("JobArgs", [
      '[Input("a-b")]\nInputMap<Union<int, ImmutableArray<string>>> SomeMap',
      "Func<int, bool>? ToString",
    ]);
    const app = project({
      ...inInput(pagesOf([...LIBRARY, awkward])),
      "biome.json":
        '{ "formatter": { "lineWidth": 40 }, "javascript": { "formatter": { "quoteStyle": "single", "semicolons": "asNeeded" } } }',
    });
    await app.generate();
    await execute(
      process.execPath,
      [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), "format", "--write", "generated"],
      app.folder,
    );
    expect((await app.check()).changes.map(line)).toEqual(Array(3).fill("docs format"));
  });
});

test("missing, stale and changed files are named, and nothing is written", async () => {
  const app = project(inInput(pagesOf([order(), type("Old", "public class A", [property("int X")])])));
  await app.generate();
  const before = app.output();
  app.remove("input");
  app.write(inInput(pagesOf([order("int A"), type("New", "public class A", [property("int X")])])));
  expect((await app.check()).files).toEqual([
    { path: "new.ts", status: "missing" },
    { path: "old.ts", status: "stale" },
    { path: "shop.ts", status: "changed" },
  ]);
  expect(app.output()).toEqual(before);
});

test("a list of names that gains one is additive, and one that loses one is breaking", async () => {
  const named = order("[JsonConverter(typeof(StringEnumConverter))]\nList<Tier>? Tiers");
  const [one, two] = [
    [named, tier("B = 1")],
    [named, tier("A = 2", "B = 1")],
  ];
  expect(await drift(one, two)).toContainEqual(expect.stringMatching(/^additive added Shop.Order tiers/));
  expect(await drift(two, one)).toContainEqual(expect.stringMatching(/^breaking type Shop.Order tiers/));
});

test("one type without a page in the place of another is a change of type", async () => {
  expect(await drift(order("Money A"), order("Stream A"))).toEqual(["breaking type Shop.Order a [Money] → [Stream]"]);
});

test("a callback's parameter may be renamed", async () => {
  const hook = (name) => [order("Hook Hook"), type("Shop", `public delegate void Hook(int ${name})`)];
  expect(await drift(hook("a"), hook("b"))).toEqual(["docs format"]);
});
