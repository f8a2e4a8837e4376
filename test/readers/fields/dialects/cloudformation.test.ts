import { expect, test } from "vitest";
import { lines, outline, read } from "../reading.js";

const property = (name: string, required: string, type: string, text = "What it is\\.  "): string =>
  lines(`\`${name}\`  <a name="cfn-${name}"></a>`, text, `*Required*: ${required}  `, `*Type*: ${type}  `);

test("the user guide: only Properties count, and types are those of the resource", () => {
  const page = lines(
    '# AWS::Shop::Order Line<a name="aws-properties-shop-order-line"></a>',
    "## Syntax",
    "## Properties",
    property("Sku", "Yes", "String", "One of:  \n+ `A` \\- a String\n\n  More\\."),
    property(
      "Parts",
      "Conditional",
      "[List](aws-properties-shop-order-part.md) of [Part](aws-properties-shop-order-part.md)",
    ),
    property("Policy", "No", "Json"),
    property("Tags", "No", "List of [Tag](https://docs.example.com/aws-properties-resource-tags.html)"),
    "## Return values",
    property("Arn", "No", "String"),
  );
  expect(outline(page)).toEqual([
    expect.stringMatching(
      /^AWS::Shop::Order\.Line \{ Sku!: string; Parts\??: @AWS::Shop::Order\.Part\[\]; Policy\?: map<unknown>; Tags\?: @Tag\[\] \}$/,
    ),
  ]);
  expect(read(page).types[0]).toMatchObject({ namespace: "AWS::Shop", path: ["Order", "Line"] });
});

test("the guide as HTML", () => {
  const page = `<html><body><h1>AWS::Shop::Order</h1><h2>Properties</h2><div class="variablelist"><dl>
<dt><span class="term"><code>Lines</code></span></dt><dd><p>What is bought.</p><p><em>Required</em>: Yes</p>
<p><em>Type</em>: Array of <a href="./aws-properties-shop-order-line.html">Line</a></p></dd>
<dt><code>Mode</code></dt><dd><p>How.</p><p><em>Required</em>: No</p><p><em>Type</em>: String</p>
<p><em>Allowed values</em>: <code>AIR | SEA</code></p></dd>
<dt><code>Notes</code></dt><dd><p>More.</p><p><em>Required</em>: No</p><p><em>Type</em>: Object of String</p></dd>
</dl></div></body></html>`;
  expect(outline(page)).toEqual([
    'AWS::Shop::Order { Lines!: @AWS::Shop::Order.Line[]; Mode?: "AIR" | "SEA"; Notes?: map<string> }',
  ]);
});

const cli = (title: string, ...parts: string[]): string => lines(`# ${title}`, "## Syntax", "## Properties", ...parts);

test("the CLI: a heading for each property", () => {
  const page = cli(
    "Acme::Shop::Order",
    '#### Line\n\n_Required_: Yes\n\n_Type_: <a href="line.md">Line</a>',
    "#### Mode\n\n_Required_: No\n\n_Type_: String\n\n_Allowed Values_: <code>air</code> | <code>sea</code>",
    "#### Extra\n\n_Required_: No\n\n_Type_: Map",
  );
  expect(outline(page)).toEqual([
    'Acme::Shop::Order { Line!: @Acme::Shop::Order.Line; Mode?: "air" | "sea"; Extra?: map<unknown> }',
  ]);
});

test("the CLI: a pattern in the place of a name makes the type a map", () => {
  const page = cli("Acme::Shop::Order Labels", "#### \\^[a-z]+$\n\n_Required_: No\n\n_Type_: String");
  expect(outline(page)).toEqual(["Acme::Shop::Order.Labels = map<string>"]);
});

test("a property that can't be made out draws a warning", () => {
  expect(outline(cli("Acme::Shop::Order", "Some words  \n*Type*: String")).at(-1)).toBe("unreadable-table at 3");
});

test("a property may have the name of a label", () => {
  expect(outline(cli("Acme::Shop::Order", "#### Body\n\n_Required_: Yes\n\n_Type_: String"))).toEqual([
    "Acme::Shop::Order { Body!: string }",
  ]);
});

test("a C++ class is no resource", () => {
  expect(outline(lines("# acme::shop::Order", "## Members", "- `id` (string) Its key.")).join()).not.toContain("::");
});
