// The same words may come to mean another type, and words that look alike may differ.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are template literal types
import { expect, test } from "vitest";
import { project } from "../support/project.js";

const page = (name: string, row: string) => `# ${name}\n\n| Field | Type |\n|---|---|\n| ${row} |\n\n`;

test.each([
  ["`rye_${string}`", "`oat_${string}`"],
  ["`${number}g`", "`${number}kg`"],
  ["`${number}-${number}`", "`${number}:${number}`"],
  ["1n", "2n"],
])("%s to %s is breaking", async (before, after) => {
  const app = project({ "input/a.md": page("Loaf", "id | Key") });
  await app.generate({ types: { Key: before } });
  expect((await app.check({ types: { Key: after } })).changes).toMatchObject([
    { severity: "breaking", property: "id" },
  ]);
});

test("a new type that hides a global breaks those that used the global, and so does its removal", async () => {
  const loaf = page("Loaf", "photo | Picture");
  const app = project({ "input/a.md": loaf });
  await app.generate({ types: { Picture: "Blob" } });
  app.write({ "input/a.md": page("Loaf", "photo | Blob") + page("Blob", "size | integer") });
  const broken = {
    severity: "breaking",
    source: "Loaf",
    property: "photo",
  };
  expect((await app.check()).changes).toContainEqual(expect.objectContaining(broken));

  await app.generate();
  app.write({ "input/a.md": loaf });
  expect((await app.check({ types: { Picture: "Blob" } })).changes).toContainEqual(expect.objectContaining(broken));
});
