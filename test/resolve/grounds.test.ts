import { expect, test } from "vitest";
import { generated } from "../support/project.js";

const page = (header: string, ...rows: string[]) => ({
  "a.md": `# Loaf\n\n${[header, header.replace(/[^|]+/g, " --- "), ...rows].map((row) => `| ${row} |\n`).join("")}`,
});
const LOAF = page(
  "Field | Type | Allowed values",
  "a? | int |",
  "b | Crust |",
  "c | up to 3 odd things |",
  "d | string | rye, oat",
);

test("the summary counts each decision as stated, inferred or unknown", async () => {
  expect((await generated(LOAF)).summary.decisions).toEqual({
    types: { stated: 1, inferred: 1, unknown: 2 },
    requiredness: { stated: 1, inferred: 3, unknown: 0 },
    names: { stated: 4, inferred: 0, unknown: 0 },
    values: { stated: 0, inferred: 0, unknown: 0 },
  });
});

test("what the config settles is stated", async () => {
  const properties = { c: { type: "number", required: false }, d: { type: "string" } };
  const { summary } = await generated(LOAF, { types: { Crust: "string" }, overrides: { Loaf: { properties } } });
  expect(summary.decisions).toMatchObject({ types: { stated: 4 }, requiredness: { stated: 2, inferred: 2 } });
});

test("inspect gives the reason for what is inferred", async () => {
  const { stdout } = await (await generated(LOAF)).app.cli(["inspect"]);
  expect(stdout).toMatch(
    /type +unknown +Crust at .*\n +required +inferred +no marker, where the page marks optional fields/,
  );
});

test("an override finds a field by its escaped name too", async () => {
  const overrides = { Loaf: { properties: { "r#type": { required: true } } } };
  const { code, ids } = await generated(page("Field | Type", "r#type | string"), { overrides });
  expect([code, ids]).toEqual([expect.stringContaining("type: string"), []]);
});

test("protobuf's names have a camel case of their own, so the page's are inferred", async () => {
  const message = page("Field | Type | Label | Description", "line_1 | string | |", "URL | string | |");
  expect((await generated(message)).summary.decisions.names).toEqual({ stated: 1, inferred: 1, unknown: 0 });
  expect((await generated(message, { naming: "camel" })).code).toMatch(/URL\?: string;\s+line1\?: string/);
});
