import { expect, test } from "vitest";
import { signOfCut } from "../../generator/readers/markup/cut-off.js";
import { generated } from "../support/project.js";

const table = (description) =>
  `<h1>Post</h1><table><tr><th>Name</th><th>Type</th><th>Description</th></tr><tr><td>wrap</td><td>boolean</td><td>${description}</td></tr></table>`;

test.each([
  "Wraps it in an <article> element.",
  'Wraps it in an <article class="post"> <em>element</em>.',
  "<article> is put around it.",
  "Wraps it in <code><article></code>.",
])("a whole page may say: %s", async (description) => {
  const { code } = await generated({ "post.html": `<html><head></head><body>${table(description)}</body></html>` });
  expect(code).toContain("wrap?: boolean;");
});

test.each([
  `<body><article>${table("Wraps it.")}`,
  `<body><article class="post">\n${table("Wraps it in an <article> element.")}`,
  'A title <article data-uid="Shop.Post">Post',
  "<body>\n<article>",
])("an article that never ends is a cut: %s", (html) => {
  expect(signOfCut(html, "article")).toBe("its <article> never ends");
});
