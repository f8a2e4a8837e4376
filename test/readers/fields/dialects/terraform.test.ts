import { describe, expect, test } from "vitest";
import { read } from "../../../../generator/readers/fields/read.js";
import { source } from "../../../support/source.js";
import { lines, outline, propertyOf } from "../reading.js";

const TOP = ["---", 'subcategory: "Shop"', "---", "# shop_order", ""];
const page = (...parts: string[]): string => lines(...TOP, "## Argument Reference", "", ...parts);
const short = (text: string): string[] => outline(text).map((line) => line.replaceAll("resource.shop_order", "O"));
const example = (...parts: string[]): string[] => [
  "",
  "## Example Usage",
  "```hcl",
  'resource "shop_order" "one" {',
  ...parts,
  "}",
  "```",
];

test("tfplugindocs: markers from titles, types in brackets, and nested schemas", () => {
  const text = lines(
    ...TOP,
    "## Schema",
    "### Required",
    "- `name` (String, Sensitive) Only required if it is new.",
    "- `line` (Block List, Min: 1) (see [below for nested schema](#nestedblock--line))",
    "### Optional",
    "- `box` (Block List, Max: 1) (see [below for nested schema](#nestedblock--box))",
    "- `bins` (Attributes Map) (see [below for nested schema](#nestedatt--bins))",
    "- `zones` (Map of List of Number)",
    "### Read-Only",
    "- `id` (String) Its key.",
    '\n<a id="nestedblock--line"></a>',
    "### Nested Schema for `line`",
    "Required:\n\n- `sku` (String)\n\nOptional:\n\n- `gift` (Boolean)",
    '\n<a id="nestedblock--box"></a>',
    "### Nested Schema for `box`",
    "Read-Only:\n\n- `size` (Dynamic)",
    '\n<a id="nestedatt--bins"></a>',
    "### Nested Schema for `bins`",
    "Optional:\n\n- `tags` (Set of String)",
    "## Import",
    "### Identity Schema",
    "#### Required",
    "- `key` (String)",
  );
  expect(short(text)).toEqual([
    "O { name!: string; line!: @O.line[]; box?: @O.box; bins?: map<@O.bins>; zones?: map<number[]>; id?: string }",
    "O.line { sku!: string; gift?: boolean }",
    "O.box { size?: unknown }",
    "O.bins { tags?: string[] }",
  ]);
  expect(propertyOf(text, "id")?.readonly).toBe(true);
});

test.each([
  ["r/order.html.markdown", "# shop_order", "resource.shop_order"],
  ["d/order.html.markdown", "# shop_order", "data.shop_order"],
  ["data-sources/order.md", "# shop_order", "data.shop_order"],
  ["order.md", "# Data Source: shop_order", "data.shop_order"],
  ["order.md", "# shop_order (Ephemeral Resource)", "ephemeral.shop_order"],
  ["data_source.md", "# shop_data_source", "resource.shop_data_source"],
  ["order.md", '# shop_order\n```\ndata "shop_order" "a" {}\n```', "data.shop_order"],
  ["r/order.md", '# shop_cart\n```\nresource "shop_order" "a" {}\n```', "resource.shop_order"],
  ["index.md", "# Shop Provider", "provider.shop"],
])("%s with %j describes %s", (path, title, name) => {
  const text = lines(title, "For Terraform.", "## Argument Reference", "* `a` - (Optional) One.");
  expect(read(source(text, path)).types.map((type) => type.source)).toEqual([name]);
});

test("a page that doesn't speak of Terraform is left to the other rules", () => {
  expect(outline(lines("# make_order", "## Arguments", "* `a` (string) - One.")).join()).not.toContain("resource.");
});

test.each([
  ["A list of zone names.", "string[]"],
  ["A list of things to do.", "unknown[]"],
  ["A comma-separated list of zones.", "string"],
  ["A map of limits.", "map<unknown>"],
  ["Turns it on. Defaults to `false`.", "boolean"],
  ["Whether it ships.", "boolean"],
  ["Whether it ships. Defaults to NEVER.", "unknown"],
  ["Whether it ships, `on` by default.", "unknown"],
  ["The number of tries.", "number"],
  ["How it ships. Possible values are `air` and `sea`.", '"air" | "sea"'],
  ["The name of the buyer (up to 9 letters, numbers, and hyphens)", "string"],
  ["How it ships.", "unknown"],
])("%j shows %s, which is never taken for stated", (description, type) => {
  const text = page(`* \`a\` - (Optional) ${description}`);
  expect(short(text)).toEqual([`O { a?: ${type} }`]);
  expect(propertyOf(text, "a")?.grounds?.basis).toBe(type === "unknown" ? "unknown" : "inferred");
});

test("brackets hold markers, types and remarks in any order", () => {
  const text = page(
    "* `a` - (Required, ForceNew) One.",
    "* `b` - (Optional, ForceNew, Int) Two.",
    "* `c` - (Optional, list(string)) Three.",
    "* `d` - (Required if `a` is set) Four.",
    "* `e` - (Required) Five. Exactly one of these is needed.",
  );
  expect(short(text)[0]).toMatch(/^O \{ a!: unknown; b\?: number; c\?: string\[\]; d: unknown; e\?: unknown \}$/);
});

test.each([
  "The `pick_up` block supports:",
  "A `pick_up` block supports the following, of which the first is by far the most useful to have. Mind the cost.",
  "Collection (`pick_up`) supports the following settings. See the list:",
  "`pick_up` supports the following:\n\n~> **Note:** It needs `name`:",
  "An individual pick_up includes the following:",
  "### Pick Up Configuration Block",
  "### `pick_up`",
  "## pick_up Arguments",
])("%j introduces a block", (introduction) => {
  const text = page(
    "* `name` - (Optional) The name.",
    "* `pick_up` - (Optional) See below.",
    `\n${introduction}\n`,
    "* `day` - (Required) When.",
  );
  expect(short(text)).toEqual(["O { name?: string; pick_up?: @O.pick_up }", "O.pick_up { day!: unknown }"]);
});

test("one block serves several arguments, and each has a type of its own", () => {
  const text = page(
    "* `from` - (Optional) One `place` block as defined below.",
    "* `stops` - (Optional) One or more `place` blocks as defined below.",
    "\nA `place` block supports:\n",
    "* `city` - (Required) Where.",
  );
  expect(short(text)).toEqual([
    "O { from?: @O.from; stops?: @O.stops[] }",
    "O.from { city!: unknown }",
    "O.stops { city!: unknown }",
  ]);
});

test("a block whose name alone is a plural may be one or several", () => {
  const typeOf = (name: string) =>
    short(page(`* \`${name}\` - (Optional) See below.`, `### \`${name}\``, "* `a` - (Optional) A."))[0];
  expect(typeOf("mounts")).toBe("O { mounts?: @O.mounts | @O.mounts[] }");
  expect(typeOf("settings")).toBe("O { settings?: @O.settings }");
});

test("a block belongs to the last field of its name above it, although a later one points to it", () => {
  const text = page(
    "* `step` - (Optional) What to do.",
    "\nEach (`step`) supports:\n",
    "* `step` - (Optional) As above.",
  );
  expect(short(text)[0]).toBe("O { step?: @O.step }");
});

test("a block that only refers to itself is not lost", () => {
  const text = page("* `a` - (Optional) One.", "\nThe `b` block supports:\n", "* `b` - (Optional) A `b` block.");
  expect(short(text).slice(1)).toEqual(["O.b { b?: @O.b }", "unreadable-table at 12"]);
});

test("further arguments, and fields without markers", () => {
  const text = page(
    "* `net` - (Optional) What to attach.\n  * `id` - The network ID",
    "\nThe following arguments are supported (cannot be used with `net`):\n",
    "* `tags` - (Optional) A list of tags (key/value).",
    "## Ephemeral Attributes Reference",
    "* `key_wo` - (Optional) Secret.",
  );
  expect(short(text)).toEqual(["O { net?: @O.net; tags?: map<string>; key_wo?: unknown }", "O.net { id: string }"]);
});

test("namesakes are told apart by paths and anchors, and a plain field takes no block", () => {
  const text = page(
    "* `a` - (Optional) A block.",
    "* `b` - (Optional) A block.",
    "* `tls` - (Optional) Turns it on.",
    "\nThe `a` block supports:\n\n* `tls` - (Optional) A block.",
    "\nThe `b` block supports:\n\n* `tls` - (Optional) Structure is [documented below](#second).",
    '\n<a name="second"></a>The `tls` block supports:\n\n* `y` - (Optional) Y.',
    "\nThe `a.tls` block supports:\n\n* `x` - (Optional) X.",
  );
  expect(short(text)).toEqual([
    "O { a?: @O.a; b?: @O.b; tls?: unknown }",
    "O.a { tls?: @O.a.tls }",
    "O.b { tls?: @O.b.tls }",
    "O.a.tls { x?: unknown }",
    "O.b.tls { y?: unknown }",
  ]);
});

test("indented bullets are fields or values", () => {
  const text = page(
    "* `plan` - (Optional) What to do. It replaces the default values.",
    "  * `hour` - (Required) When.",
    "* `mode` - (Optional) The settings to use. Valid values are these two.",
    "  * `fast` - Hurries.",
  );
  expect(short(text)).toEqual(["O { plan?: @O.plan; mode?: unknown }", "O.plan { hour!: unknown }"]);
  expect(propertyOf(text, "mode")?.description.summary).toContain("`fast`: Hurries.");
});

test("attributes add to the arguments and their blocks, and timeouts are a block", () => {
  const text = page(
    "* `login` - (Required) A `login` block.",
    "* `timeout` - (Optional) How long.",
    "\nA `login` block supports:\n\n* `user` - (Required) Who.",
    "## Attributes Reference",
    "* `login` - A `login` block.",
    "* `disk.0.size` - How big.",
    "\nA `login` block exports:\n\n* `key` - Which.",
    "## Timeouts",
    "It has these configuration options:\n\n* `create` - (Defaults to 5 minutes) For making it.",
  );
  expect(short(text)).toEqual([
    "O { login!: @O.login; timeout?: unknown; disk?: @O.disk; timeouts?: @O.timeouts }",
    "O.login { user!: unknown; key?: unknown }",
    "O.disk { size?: unknown }",
    "O.timeouts { create: string }",
  ]);
});

test("headings that only group arguments require nothing after the first", () => {
  const text = page(
    "### General Options",
    "* `a` - (Required) One.",
    "### CPU and Memory Options",
    "* `memory` - (Required) Two.",
    "## Attributes Reference",
    "* `b` - Three.",
  );
  expect(short(text)).toEqual(["O { b?: unknown; a!: unknown; memory?: unknown }"]);
});

test("fields that may belong to a case or to another field are not required", () => {
  const text = page(
    "* `config` - (Optional) A block.",
    "* `tag` - (Optional) This block supports:",
    "* `key` - (Required) Which.",
    "### Nested `config` blocks",
    "* `mail`",
    "  * `to` - (Required) Who.",
  );
  expect(short(text).join()).not.toContain("!");
  expect(short(text)[1]).toBe("O.config { to: unknown }");
});

test("a block that no argument has is kept, with a warning", () => {
  const text = page("* `a` - (Optional) One.", "\nThe `lost` block supports:\n", "* `b` - (Required) Two.");
  expect(short(text)).toEqual(["O { a?: unknown }", "O.lost { b!: unknown }", "unreadable-table at 12"]);
});

test("an argument outside any list draws a warning", () => {
  expect(short(page("* `a` - (Optional) One.", "\n`b` - (Optional) Two."))).toEqual([
    "O { a?: unknown }",
    "unreadable-table at 6",
  ]);
});

test("an example that gives text shows that the bullets below an argument were its values", () => {
  const text = page("* `mode` - (Optional) The configuration.", "  * `fast` - Hurries.", ...example('mode = "fast"'));
  expect(short(text)[0]).toBe("O { mode?: string }");
});

test("examples give types and show which blocks repeat, unless they are to be ignored", () => {
  const text = page(
    "* `size` - (Optional) How big.",
    "* `port` - (Optional) Where.",
    "* `wrap` - (Optional) Whether to wrap it.",
    "* `line` - (Optional) See below.",
    "\nThe `line` block supports:\n\n* `skus` - (Optional) What.",
    ...example("size = 2", 'port = "80"', 'wrap = "always"', "line {", 'skus = ["a"]', "}", "line {", "}"),
  );
  expect(short(text)).toEqual([
    "O { size?: number; port?: unknown; wrap?: string; line?: @O.line[] }",
    "O.line { skus?: string[] }",
  ]);
  expect(propertyOf(text, "size")?.description.inferred).toBe(true);
  const [type] = read({ ...source(text), options: { reader: "auto", examples: "ignore" } }).types;
  expect(type?.properties[0]?.grounds?.basis).toBe("unknown");
});

test("blocks that hold each other give few types", () => {
  const names = Array.from({ length: 12 }, (_, index) => `b${index}`);
  const all = names.map((name) => `* \`${name}\` - (Optional) A \`${name}\` block.`);
  const text = page(...all, ...names.flatMap((name) => [`\nThe \`${name}\` block supports:\n`, ...all]));
  expect(short(text).length).toBeLessThan(200);
  expect(short(text)[1]).toContain("O.b0 { b0?: @O.b0;");
});

test("a remark may stand before the type, and a marker after a word that is no type", () => {
  const text = page("* `a` - (Computed)[int] One.", "* `b` `(block: <required>)` - Two.");
  expect(short(text)).toEqual(["O { a: number; b!: map<unknown> }"]);
});

test.each([
  ["[]string", "string[]"],
  ["map[string]int", "map<number>"],
  ["map<string|string>", "map<string>"],
])("Go's %s is %s", (written, type) => {
  expect(short(page(`* \`a\` \`(${written}: <optional>)\` - One.`))).toEqual([`O { a?: ${type} }`]);
});

describe("a block that no list has as an argument", () => {
  const parts = [
    "* `box` - (Optional) A block.",
    "\nThe `box` block supports:\n\n* `size` - (Optional) How big.",
    "\nYou may add one `card` block. It costs extra. The block contains these arguments:\n",
    "* `text` - (Required) What it says.",
  ];

  test("doesn't join the block before it", () => {
    expect(short(page(...parts))).toEqual([
      "O { box?: @O.box }",
      "O.box { size?: unknown }",
      "O.card { text!: unknown }",
      "unreadable-table at 16",
    ]);
  });

  test("goes where an example has it", () => {
    expect(short(page(...parts, ...example("card {", "}")))[0]).toBe("O { box?: @O.box; card: @O.card }");
    expect(short(page(...parts, ...example("box {", "card {", "}", "}")))[1]).toBe(
      "O.box { size?: unknown; card: @O.box.card }",
    );
  });

  test("may have a paragraph for its argument", () => {
    const text = page(
      "* `a` - (Optional) One.",
      "\n`gifts` - (Required) A list of gifts with these fields:\n",
      "* `sku` - (Required) Which.",
    );
    expect(short(text)).toEqual(["O { a?: unknown; gifts!: @O.gifts[] }", "O.gifts { sku!: unknown }"]);
  });
});

test.each([
  ["an example", "When to go.", "`day` - Which.", example("slot {", "}")],
  ["the argument's words", "It has the fields below. Late values are refused.", "`day` - Which.", []],
  ["their names", "When to go.", "`day_count` - How long.", []],
])("bullets without markers are fields by %s", (_, description, bullet, more) => {
  const text = page(`* \`slot\` - (Optional) ${description}`, `  * ${bullet}`, ...more);
  expect(short(text)[0]).toBe("O { slot?: @O.slot }");
});

test.each([
  [example("wrap {", "}"), ["O { wrap?: @O.wrap }", "O.wrap { sheets!: number }"]],
  [example('wrap = "paper"'), ["O { wrap?: string; sheets: number }"]],
  [[], ["O { wrap?: string }", "unreadable-table at 8"]],
])("only an example settles a scalar with arguments below it: %j", (more, wanted) => {
  const text = page("* `wrap` - (Optional)[string] How.", "  * `sheets` - (Required)[int] How much.", ...more);
  expect(short(text)).toEqual(wanted);
});

test("an example nests a list that has no indents", () => {
  const text = page(
    "* `box` - (Optional) What holds it.",
    "* `lid` - (Required) Its top.",
    "* `tint` - (Required) Its colour.",
    "* `note` - (Required) What to say.",
    ...example("box {", "lid = var.lid", "}", "note = var.note"),
  );
  expect(short(text)).toEqual(["O { box?: @O.box; tint: unknown; note!: unknown }", "O.box { lid!: unknown }"]);
});

test.each([
  "* `when` - (Optional) See `Opening Hours` for more.",
  "* [`when`](#opening-hours) - (Optional) The time.",
  "* `when` ([Hours](#opening-hours), optional) - The time.",
])("%j leads to a heading of another name", (bullet) => {
  const text = page(bullet, "### Opening Hours", "* `day` - (Required) Which.");
  expect(short(text)).toEqual(["O { when?: @O.when }", "O.when { day!: unknown }"]);
});

test("a sentence gives one block to the fields above it, or to those below", () => {
  const hooks = ["* `pre_hook` - (Optional) Before.", "* `post_hook` - (Optional) After."];
  const field = "* `run` - (Required) What.";
  const above = page("* `a` - (Optional) One.", ...hooks, "\nThe block for each of these hooks supports:\n", field);
  expect(short(above)[0]).toBe("O { a?: unknown; pre_hook?: @O.pre_hook; post_hook?: @O.post_hook }");
  const below = page("The following arguments are lists of [steps](#steps):\n", ...hooks, "## Steps", field);
  expect(short(below)[0]).toBe("O { pre_hook?: @O.pre_hook[]; post_hook?: @O.post_hook[] }");
});

test("a heading may stand over a block together with its argument", () => {
  const text = page(
    "* `a` - (Optional) One.",
    "## Extras",
    "* `card` - (Optional) A card.\n  * `text` - (Required) What.",
  );
  expect(short(text)).toEqual(["O { a?: unknown; card?: @O.card }", "O.card { text!: unknown }"]);
});

test("attributes without a heading are the subject's, even after a block", () => {
  const text = page(
    "* `box` - (Optional) A block.",
    "### `box`",
    "* `size` - (Optional) How big.",
    "\nIn addition to the arguments, the following attributes are exported:\n",
    "* `total` - The sum.",
  );
  expect(short(text)).toEqual(["O { box?: @O.box; total?: unknown }", "O.box { size?: unknown }"]);
});

test("a second resource on a page has a type of its own", () => {
  const text = page(
    "* `a` - (Optional) One.",
    "# shop_refund",
    '```\nresource "shop_refund" "one" {\nb = 2\n}\n```',
    "## Arguments & Attributes Reference",
    "* `b` - (Required) Two.",
  );
  expect(short(text)).toEqual(["O { a?: unknown }", "resource.shop_refund { b!: number }"]);
});

test("names in bold among those in code are values", () => {
  const text = page("* `payer` (String) Who pays.", " * **guest**: Anyone.", "* `sum` (Number) How much.");
  expect(short(text)).toEqual(["O { payer: string; sum: number }"]);
  expect(propertyOf(text, "payer")?.description.summary).toContain("`guest`: Anyone.");
});
