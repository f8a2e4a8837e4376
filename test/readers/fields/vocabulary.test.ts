import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../../generator/readers/fields/vocabulary/phrase.js";

for (const file of readdirSync("generator/readers/fields/vocabulary").filter((name) => name.endsWith(".ts")))
  await import(`../../../generator/readers/fields/vocabulary/${file.replace(/\.ts$/, "")}.ts`);

test("each pattern fits the examples beside it", () => {
  expect(EXAMPLES.length).toBeGreaterThan(100);
  expect(
    EXAMPLES.filter(([pattern, example]) => !new RegExp(pattern.source, pattern.flags.replace("y", "")).test(example)),
  ).toEqual([]);
});
