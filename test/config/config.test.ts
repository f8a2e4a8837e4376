import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { matches } from "../../generator/config/pattern.js";
import { configSchema } from "../../generator/config/schema.js";
import { pagesOf, type } from "../support/docfx-pages.js";
import { project, ROOT } from "../support/project.js";
import { args, fieldsOf, inInput, model, property, typed } from "../support/types.js";

const SHOP = [model("Order", ["Line Line", "int Total"]), model("Line", ["int Count"]), model("Other", ["int X"])];
const sources = ({ text }) => text.match(/(?<=@source Shop\.)\S+/g);

test.each([
  ["A.*", "A.B.C", true],
  ["*.C", "A.C`1", false],
  ["A*B*C", "ABC", true],
  ["AB*BC", "ABC", false],
  ["A.?", "A.B", false],
  ["A.[B]", "A.[B]", true],
])("the pattern %s on %s: %s", (pattern, name, wanted) => expect(matches(pattern, name)).toBe(wanted));

describe("include and exclude", () => {
  test("what an included type refers to comes along", async () => {
    expect(sources(await typed(SHOP, { include: ["*.Order"] }))).toEqual(["Line", "Order"]);
  });

  test("unless it is excluded, which is a warning", async () => {
    const result = await typed(SHOP, { include: ["*.Order"], exclude: ["*.Line"] });
    expect([sources(result), result.ids]).toEqual([["Order"], ["missing-type"]]);
  });

  test("leaving nothing is an error", async () => {
    const errors = await project(inInput(pagesOf(SHOP))).errors({ include: ["Order"] });
    expect(errors).toMatchObject([{ id: "no-types" }, { id: "unused-config", hint: 'Did you mean "Shop.Order"?' }]);
  });
});

describe("types", () => {
  test.each([
    ["DateTime?", { "System.DateTime": "Date" }, "Date | null"],
    ["long[]", { "System.Int64": "number | string" }, "(number | string)[]"],
    ["byte[]", { "System.Byte[]": "Uint8Array" }, "Uint8Array"],
    ["HashSet<int>", { "System.Collections.Generic.HashSet`1": "Set" }, "Set<number>"],
    ["Maybe<int>", { "Shop.Maybe<T>": "$1 | undefined" }, "number | undefined"],
    ["Maybe<Lost>", { Maybe: "string" }, "string"],
    ["Line", { "Shop.Line": "string", "Shop.L*": "boolean" }, "string"],
    ["Tuple<Line, string>", { "Shop.L*": "number", "*e": "boolean" }, "{ item1: boolean; item2: string }"],
  ])("%s with %j is %s", async (csharp, types, wanted) => {
    const { code, ids } = await typed([model("Order", [`${csharp} Value`]), model("Line", ["int Count"])], { types });
    expect([fieldsOf(code, "Order"), ids]).toEqual([`value?: ${wanted};`, []]);
  });

  test("an import is named in the result if it is not installed", async () => {
    const { code, missingPackages } = await typed(model("Order", ["Instant At"]), {
      types: { Instant: { type: "Temporal.Instant", from: "@time/poly/x.js" } },
    });
    expect(code).toContain('import type { Temporal } from "@time/poly/x.js";');
    expect([fieldsOf(code, "Order"), missingPackages]).toEqual(["at?: Temporal.Instant;", ["@time/poly"]]);
  });

  test("JavaScript's Date is not the library's", async () => {
    const { code } = await typed([model("Date", ["DateTime At"])], { types: { "System.DateTime": "Date" } });
    expect(fieldsOf(code, "Date")).toBe("at?: globalThis.Date;");
  });
});

describe("overrides", () => {
  test("change names, types and requiredness; later ones win, by any name that the property had", async () => {
    const { code } = await typed([...SHOP, type("Far", "public class Rate", [property("int X")])], {
      overrides: {
        "Shop.O*": { properties: { total: { required: false, name: "sum" }, x: { omit: true } } },
        "Shop.Order": { name: "Sale", properties: { total: { required: true }, line: { type: "Far.Rate[]" } } },
      },
    });
    expect([fieldsOf(code, "Sale"), fieldsOf(code, "Other")]).toEqual(["line?: Rate[]; sum: number;", ""]);
  });

  test("put their type inside Pulumi's wrapper, and end the warning about the old one", async () => {
    const { code, ids } = await typed(args("JobArgs", ["Input<Lost>? Mode"]), {
      overrides: { "*": { properties: { mode: { type: '"a" | "b"' } } } },
    });
    expect([fieldsOf(code, "JobArgs"), ids]).toEqual(['mode?: pulumi.Input<"a" | "b">;', []]);
  });
});

test("entries that match nothing are warnings, which `allow` quiets", async () => {
  const config = {
    include: ["Shop.*", "Gone"],
    types: { "System.Int23": "string" },
    overrides: { "Shop.Ordr": {}, "Shop.Order": { properties: { totl: {} } } },
  };
  const { diagnostics } = await typed(SHOP, config);
  expect(diagnostics.map(({ id, hint }) => `${id} ${/"(.*)"/.exec(hint)?.[1]}`).sort()).toEqual(
    ["Shop.Order", "System.Int32", "total", "undefined"].map((name) => `unused-config ${name}`),
  );
  expect((await typed(SHOP, { ...config, allow: ["unused-config"] })).ids).toEqual([]);
});

test("input takes files, folders and globs, and ignore skips some", async () => {
  const [order, line, other] = Object.values(pagesOf(SHOP));
  const app = project({
    "a/order.html": order,
    "b/deep/line.htm": line,
    "b/old/x.htm": other,
    "c/x.bak": other,
    "c/.hidden": other,
  });
  const { summary } = await app.generate({ input: ["a/order.html", "b/**/*.htm", "c"], ignore: ["*.bak", "b/old/**"] });
  expect(summary).toMatchObject({ pagesRead: 2, pagesSkipped: 0 });
});

describe("a bad config", () => {
  test.each([
    [{ stlye: "class" }, "`stlye` is not a known key.", 'Did you mean "style"?'],
    [{ style: "clas" }, '`style` can\'t be "clas".', 'Did you mean "class"?'],
    [{ include: "A" }, '`include` must be a list, not "A".', undefined],
    [{ allow: ["cut-off"] }, '`allow[0]` can\'t be "cut-off".', expect.stringContaining("missing-type")],
    [{ url: "ftp://example.com" }, "`url` must be an http or https address.", undefined],
    [{ url: ["https://example.com", "example.org"] }, "`url[1]` must be an http or https address.", undefined],
    [{ url: [] }, "`url` must not be empty.", undefined],
    [{ follow: "yes" }, '`follow` must be a boolean, not "yes".', undefined],
    [
      { overrides: { A: { name: "a b" } } },
      "`overrides.A.name` must be a name that a TypeScript type can have.",
      undefined,
    ],
    [
      { overrides: { "A.B": { properties: { x: { requried: true } } } } },
      '`overrides["A.B"].properties.x.requried` is not a known key.',
      'Did you mean "required"?',
    ],
    [{ types: { A: "string; run()" } }, "`types.A` is no TypeScript type: string; run().", undefined],
    [{ types: { A: {} } }, '`types.A` needs a "type".', undefined],
    [[], "the config must be an object, not [].", undefined],
  ])("%j", async (config, message, hint) => {
    expect(await project().errors(config)).toEqual([expect.objectContaining({ id: "bad-config", message, hint })]);
  });

  test("has all its faults reported, each at its line", async () => {
    const { status, stderr } = await project({ "docs2ts.config.json": '{\n  "ouy": "x",\n  "enums": 1\n}' }).cli([
      "generate",
    ]);
    expect(stderr.match(/^\S+ error/gm)).toEqual(["docs2ts.config.json:2 error", "docs2ts.config.json:3 error"]);
    expect(status).toBe(2);
  });
});

test("the package's schema and the manual have every key", () => {
  const keys = Object.keys(configSchema.shape);
  expect(Object.keys(JSON.parse(readFileSync(join(ROOT, "dist/schema.json"), "utf8")).properties)).toEqual(keys);
  const manual = readFileSync(join(ROOT, "docs/config.md"), "utf8");
  expect(manual.match(/(?<=^\| `)\w+/gm).sort()).toEqual(keys.filter((key) => key !== "$schema").sort());
});

test("an override whose type is the source name of no page is a warning", async () => {
  const { code, ids } = await typed(SHOP, {
    overrides: { "Shop.Order": { properties: { line: { type: "Shop.Gone[]" } } } },
  });
  expect([fieldsOf(code, "Order"), ids]).toEqual(["line?: Gone[]; total?: number;", ["missing-type"]]);
});

test("an override that gives two properties one name is named as the cause", async () => {
  const { diagnostics } = await typed(SHOP, {
    overrides: { "Shop.Order": { properties: { line: { name: "total" } } } },
  });
  expect(diagnostics).toMatchObject([{ id: "property-clash", hint: expect.stringContaining("override") }]);
});

test("a built-in type may be mapped by the name that pages write", async () => {
  expect(fieldsOf((await typed(SHOP, { types: { int: "bigint" } })).code, "Line")).toBe("count?: bigint;");
});
