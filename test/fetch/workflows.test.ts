import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const MANUAL = readFileSync(new URL("../../docs/drift.md", import.meta.url), "utf8");

test.each(["checkout", "setup-node"])(
  "the sample workflows use a version of actions/%s that runs on Node 24",
  (name) => {
    const versions = [...MANUAL.matchAll(new RegExp(`actions/${name}@v(\\d+)`, "g"))].map((match) => Number(match[1]));
    expect(versions).not.toEqual([]);
    expect(Math.min(...versions)).toBeGreaterThanOrEqual(5);
  },
);
