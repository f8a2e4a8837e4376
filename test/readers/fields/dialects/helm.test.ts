import { expect, test } from "vitest";
import { lines, outline, propertyOf, table } from "../reading.js";

const HEADER = "Key | Type | Default | Description";

test("helm-docs: all tables make one type, whose keys nest", () => {
  const page = lines(
    "# shop",
    "## Values",
    "### Pods",
    table(HEADER, "image.tag | string | `nil` | Which.", 'notes."a.io/b" | bool | `true` | ', "args | list | `[]` | "),
    "### Network",
    table(HEADER, "hosts[0].port | int | `80` | ", 'zones[0] | string | `"a"` | '),
  );
  expect(outline(page)).toEqual([
    "shop.Values { image?: @shop.Values.image; notes?: @shop.Values.notes; args?: unknown[]; hosts?: @shop.Values.hosts[]; zones?: string[] }",
    "shop.Values.image { tag?: string | null }",
    "shop.Values.notes { a.io/b?: boolean }",
    "shop.Values.hosts { port?: number }",
  ]);
});

const untyped = (value: string): string =>
  lines(
    "# Acme package for Shop",
    "```\nhelm install mine oci://example.com/charts/shop\n```",
    "## Web",
    table("Name | Description | Value", `\`web.a\` | One. | ${value}`),
    "## Upgrading",
    table("Name | Description | Value", "`old.b` | Gone. | `1`"),
  );

test.each([
  ["`false`", "boolean"],
  ["`10`", "number"],
  ["`8Gi`", "string"],
  ["Always", "string"],
  ['`""`', "string"],
  ["`[]`", "unknown[]"],
  ['`["a"]`', "string[]"],
  ["`{}`", "map<unknown>"],
  ["`nil`", "unknown"],
  ["None", "unknown"],
  ["See the file", "unknown"],
])("the default %s shows %s", (value, type) => {
  expect(outline(untyped(value))).toEqual([
    "shop.Values { web?: @shop.Values.web }",
    `shop.Values.web { a?: ${type} }`,
  ]);
  expect(propertyOf(untyped(value), "a")?.grounds?.basis).toBe(type === "unknown" ? "unknown" : "inferred");
});

test("other tables of settings keep their headings' names", () => {
  expect(outline(lines("# Server", table(HEADER, "tls.on | bool | `true` | On.")))[0]).toMatch(/^Server /);
  const mixed = lines(
    "Run `helm install a b/c` first.",
    "## Server",
    table(HEADER, "tls.on | bool | `true` | On."),
    "## Reply",
    table("Field | Type", "id | string"),
  );
  expect(outline(mixed).join()).not.toContain("Values");
});
