import { expect, test } from "vitest";
import { generated } from "../../../support/project.js";

const TABLE = "<table><tr><th>Name</th><th>Type</th></tr><tr><td>depth</td><td>integer</td></tr></table>";
const page = (name, meta = "") => `<html><head>${meta}</head><body><h1>${name}</h1>${TABLE}</body></html>`;

test.each([
  ['<meta name="description" content="Settings for our docfx plugin">', true],
  ['<meta name="keywords" content="docfx, generator">', true],
  ['<meta name="description" content="docfx: its settings">', true],
  ['<meta name="generator" content="docfx 2.59.4.0">', false],
  ["<meta content=DocFX name=generator>", false],
  ['<meta property="docfx:navrel" content="toc.html">', false],
])("a field table under %s is read: %s", async (meta, isRead) => {
  const { code } = await generated({ "plugin.html": page("Plugin", meta), "shop.html": page("Shop") });
  expect(code.includes("class Plugin")).toBe(isRead);
});
