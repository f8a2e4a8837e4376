// Types that refer to each other are given as the model, as pages of these sizes would take long to write and read.
import { expect, test } from "vitest";
import { validateConfig } from "../../generator/config/validate.js";
import { readTypeText } from "../../generator/emit/typescript/config-text.js";
import { resolve } from "../../generator/resolve/index.js";
import { model, typed } from "../support/types.js";

const RULES = {
  include: [],
  exclude: [],
  stripPrefix: "",
  naming: "preserve",
  required: "stated",
  enums: "auto",
  types: {},
  overrides: {},
  endpoints: {},
  typeTexts: new Map(),
};
const STRING = { kind: "primitive", name: "string" };
const named = (name, ...args) => ({ kind: "named", leaf: { name, target: name }, args });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const field = (name, type = STRING, summary = undefined) => ({
  name,
  type,
  written: "",
  description: { summary },
  line: 1,
});
const page = (source, more = {}) => ({
  source,
  namespace: "",
  path: [source],
  body: { kind: "object" },
  properties: [],
  naming: "as-shown",
  description: {},
  line: 1,
  ...more,
});
const alias = (source, type, inline = undefined) => page(source, { body: { kind: "alias", type, inline } });
const heirs = (count, base, more = {}) => many(count, (n) => page(`Heir${n}`, { extends: [base], ...more }));
const run = (types, rules = {}) => resolve([{ file: "page", types }], [], { ...RULES, ...rules });
const mapping = async (types) => ({ types, typeTexts: (await validateConfig({ types }, readTypeText)).typeTexts });

test.each([
  ["bases first", (n) => `T${1000 + n}`],
  ["heirs first", (n) => `T${9000 - n}`],
])("a chain may have 256 bases, with %s", (_case, nameOf) => {
  const chain = (bases) =>
    many(bases + 1, (n) => page(nameOf(n), n ? { extends: [named(nameOf(n - 1))] } : { properties: [field("a")] }));
  expect(run(chain(256)).declared).toHaveLength(257);
  expect(() => run(chain(257))).toThrow("more than 256 base types");
});

test("a type may have 10,000 parts once it is filled in", () => {
  const tuple = (count, element) => ({ kind: "tuple", elements: many(count, () => element) });
  const box = page("Box", {
    typeParameters: ["T"],
    properties: [field("a", tuple(1, { kind: "parameter", name: "T" }))],
  });
  const withParts = (parts) => run([box, ...heirs(1, named("Box", tuple(parts - 2, STRING)))]);
  expect(withParts(10_000).findings).toEqual([]);
  expect(() => withParts(10_001)).toThrow("more than 10,000 parts");
});

const uses = (count, type) => page("User", { properties: many(count, (n) => field(`p${n}`, type)) });
const wide = (type) => ({ kind: "tuple", elements: many(50, () => type) });

test.each([
  [
    "inherited properties",
    () => [page("Base", { properties: many(1000, (n) => field(`p${n}`)) }), ...heirs(201, named("Base"))],
    "200,000 properties",
  ],
  [
    "their descriptions",
    () => [page("Base", { properties: [field("a", STRING, "x".repeat(1e6))] }), ...heirs(64, named("Base"))],
    "characters",
  ],
  [
    "inline types",
    () => [uses(1, named("I0")), ...many(8, (n) => alias(`I${n}`, wide(n < 7 ? named(`I${n + 1}`) : STRING), true))],
    "parts",
  ],
  [
    "an enum's names",
    () => [
      page("Key", {
        body: { kind: "enum", keysAreNames: true },
        values: many(5000, (n) => ({ name: `M${n}`, number: n, description: {} })),
      }),
      uses(500, { kind: "map", key: named("Key"), value: STRING }),
    ],
    "parts",
  ],
  [
    "implementers",
    () => [
      ...many(1500, (n) => page(`I${n}`, { body: { kind: "object", contract: true } })),
      page("Base", { implements: many(1500, (n) => named(`I${n}`)), properties: [field("a")] }),
      ...heirs(1500, named("Base")),
      page("User", { properties: many(1500, (n) => field(`p${n}`, named(`I${n}`))) }),
    ],
    "parts",
  ],
])("%s can't multiply without end", (_case, types, cause) => expect(() => run(types())).toThrow(cause));

test("nor can a mapping that repeats its argument", async () => {
  const nested = many(40, () => "Pair").reduce((inner, name) => named(name, inner), STRING);
  const rules = await mapping({ Pair: "[$1, $1]" });
  expect(() => run([uses(1, nested)], rules)).toThrow("parts");
});

test("nor can mappings that name each other", async () => {
  const through = async (count, text) =>
    run(
      [uses(1, named("M0")), ...many(count + 1, (n) => page(`M${n}`, { properties: [field("a")] }))],
      await mapping(Object.fromEntries(many(count, (n) => [`M${n}`, text(`M${n + 1}`)]))),
    );
  expect((await through(64, (next) => `${next}[]`)).findings).toEqual([]);
  await expect(through(65, (next) => `${next}[]`)).rejects.toThrow('more than 64 "types" entries');
  await expect(through(40, (next) => `[${next}, ${next}]`)).rejects.toThrow("parts");
});

test("in a long chain of aliases, only those on a cycle are `unknown`", () => {
  const { findings } = run(many(20_000, (n) => alias(`A${n}`, named(`A${n < 19_999 ? n + 1 : n - 1}`))));
  expect(findings.map(({ message }) => message.split(" ")[0]).sort()).toEqual(["A19998", "A19999"]);
});

test("64 levels of nullable lists are printed, and of a builtin that doubles refused", async () => {
  const nested = (name, ending) => model("Order", [`${`${name}<`.repeat(64)}int${ending.repeat(64)} A`]);
  expect((await typed(nested("List", ">?"))).code).toContain("(number[] | null)[]");
  await expect(typed(nested("Comparison", ">"))).rejects.toThrow("10,000 parts");
});

test("a type may have 64 type parameters", async () => {
  const generic = (count) => typed(model(`Wide<${many(count, (n) => `T${n}`).join(", ")}>`, ["T0 A"]));
  expect((await generic(64)).summary.types).toBe(1);
  await expect(generic(65)).rejects.toThrow("64 type parameters");
});
