import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claimFields } from "../../../generator/readers/fields/claim.js";
import { markdownToHtml } from "../../../generator/readers/markup/markdown.js";
import { source } from "../../support/source.js";
import { htmlTable, lines, outline, propertyOf, read, table } from "./reading.js";

const FIELDS = "Field | Type | Description | Required";
const PAGE = lines(
  "## Loaf",
  "",
  "A loaf.",
  table(FIELDS, "`id` | string | The key. | yes", "`cuts` | [Cut](#cut)[] | How. | no"),
  "## Cut",
  table(FIELDS, "`mm` | int | Width. | yes"),
);
const HTML = `<!DOCTYPE html>\n<html><head><title>Bread</title></head><body>\n<nav><h2>Menu</h2></nav><main>${markdownToHtml(PAGE)}</main></body></html>\n`;

test.each([
  ["as it is", PAGE],
  ["without blank lines", PAGE.replace(/\n+/g, "\n")],
  ["with a blank line after each", PAGE.replaceAll("\n", "\n\n")],
  ["indented", PAGE.replace(/^/gm, "    ")],
  ["with indented tables", PAGE.replace(/^\|/gm, "\t|")],
  ["with spaces at the ends of lines", PAGE.replaceAll("\n", "  \n")],
  ["without a last line break", PAGE.trimEnd()],
  ["without outer pipes", PAGE.replace(/^\| | \|$/gm, "")],
  ["with short, aligned delimiters", PAGE.replaceAll(" --- ", ":-:")],
  ["below a title", `Saved from the wiki\n\n${PAGE}`],
  ["with a link defined at the end", `${PAGE.replace("(#cut)", "[c]")}\n[c]: #cut\n`],
  ["as HTML", HTML],
  ["as HTML below a title", `# Saved\n${HTML}`],
  ["as indented HTML", HTML.replace(/^/gm, "      ")],
  ["as minified HTML", HTML.replaceAll("\n", "").replace(/<\/(?:td|th|tr|p|thead|tbody|head|body|html)>/g, "")],
  ["as HTML in upper case", HTML.replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
  ["inside a table that lays the page out", `<table><tr><td>${markdownToHtml(PAGE)}</td></tr></table>`],
])("a page reads the same %s", (_form, page) => {
  expect(outline(page)).toEqual(["Loaf { id!: string; cuts?: @Cut[] }", "Cut { mm!: number }"]);
});

describe("dirty cells", () => {
  test.each([
    ["a | string | Either x | y or z|w. | yes", "a!: string", "Either x | y or z|w."],
    ["a | string | Matches `x|y`. | yes", "a!: string", "Matches `x|y`."],
    ["a | string | null | Text. | yes", "a!: string | null", "Text."],
    ["a | `string | int` | Text. | yes", "a!: string | number", "Text."],
    ["a | List<Label> | Reads <KEY> or <title>. | yes", "a!: ?Label[]", "Reads \\<KEY> or \\<title>."],
    ["a | int | Ends with </td> or <table>. | yes", "a!: number", "Ends with \\</td> or \\<table>."],
    ["a | int | One ` tick. | `yes", "a: number", "One ` tick."],
    ["__proto__ | int | Text. | yes", "__proto__!: number", "Text."],
    ["constructor | constructor | Text. | yes", "constructor!: @constructor", "Text."],
  ])("%s", (row, property, summary) => {
    const page = lines("# A", table(FIELDS, row));
    expect(outline(page)).toEqual([`A { ${property} }`]);
    expect(read(page).types[0]?.properties[0]?.description.summary).toBe(summary);
  });

  test("Markdown in an HTML table", () => {
    expect(outline(lines("# A", htmlTable(["Field", "Type"], ["`next`", "[A](#a)[]"])))).toEqual(["A { next: @A[] }"]);
  });

  test("cells that span", () => {
    const rows =
      '<tr><td colspan="2">Sizes</td></tr><tr><td>w</td><td rowspan="2">int</td></tr><tr><td>h<wbr>eight</td></tr>';
    expect(outline(`<h1>A</h1><table><tr><th>Field</th><th>Type</th></tr>${rows}</table>`)).toEqual([
      "A { w: number; height: number }",
    ]);
  });

  test("page text can't forge a link to a type, or hide in a name", () => {
    const page = lines("# A", table(FIELDS, "a\u202e | int | \u0001A\u0002x\u0003 and [A](#a) | no"));
    expect(propertyOf(page, "a")?.description.summary).toBe("Ax and \u0001A\u0002A\u0003");
  });
});

test.each([
  ["in a row of Markdown", PAGE.slice(0, PAGE.indexOf("Width") + 3)],
  ["in a table of HTML", HTML.slice(0, HTML.indexOf("Width"))],
  ["between the tables of an HTML document", HTML.slice(0, HTML.indexOf("<h2>Cut"))],
  [
    "in an HTML table within Markdown",
    lines("# A", htmlTable(["Field", "Type"], ["a", "int"])).replace("</table>", ""),
  ],
])("a page that stops %s is refused", (_place, page) => {
  expect(outline(page)).toEqual(["refused: cut-off"]);
});

test("markup that is nested too deeply is refused", () => {
  expect(outline(`${"<div>".repeat(600)}${markdownToHtml(PAGE)}${"</div>".repeat(600)}`)).toEqual(["refused: limit"]);
});

test("a table in a code block is an example", () => {
  expect(outline(lines("# A", "```md", table(FIELDS, "a | int | . | no"), "```"))).toEqual([]);
});

test.each(["Just prose | with a bar.", "<p>A timetable</p>"])("%j is not claimed", (text) => {
  expect(claimFields(source(text))).toBeUndefined();
});

describe("any input gives a reading or a refusal", () => {
  const settings = { seed: 20240229, numRuns: 300 };
  const mixOf = (pieces: string[], separator: string): fc.Arbitrary<string> =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((parts) => parts.join(separator));

  test("a notation gives one property", () => {
    const notation = mixOf(
      "[ ] ( ) &lt; > { } , : ? * \\| ' \" map array of or List string A 1 keys enum one null".split(" "),
      " ",
    );
    const property = fc.property(notation, (text) => {
      const { types } = read(lines("# A", table("Field | Type | Description", `a | ${text} | Text.`)));
      expect(types[0]?.properties.map(({ name }) => name)).toEqual(["a"]);
    });
    fc.assert(property, settings);
  });

  test("a page gives plain data", () => {
    const pieces = [
      ...PAGE.split("\n"),
      ...HTML.split("\n"),
      "```",
      "<!--",
      "_Appears in:_",
      "## a.io/v1",
      "### Fields",
      "| a.b | object |",
      "One of:",
      "- [Cut](#%zz)",
    ];
    const property = fc.property(mixOf(pieces, "\n"), (page) => {
      if (outline(page).includes("refused: cut-off")) return;
      const reading = read(page);
      expect(JSON.parse(JSON.stringify(reading))).toEqual(reading);
    });
    fc.assert(property, settings);
  });
});
