import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { read } from "../../../../generator/readers/index.js";
import { apiPageHtml, classic, markdown, modern, pagesOf, type } from "../../../support/docfx-pages.js";
import { LIBRARY } from "../../../support/library.js";
import { generated } from "../../../support/project.js";
import { source } from "../../../support/source.js";
import { fieldsOf, model, property, typed } from "../../../support/types.js";

type Change = (html: string) => string;

const rendered = (text: string): string => new MarkdownIt({ html: true }).render(text);
const LINK = /href="([^":]*)\.md([^"]*)"/g;
const CODE = /<pre><code class="language-(\w+)">(.*?)<\/code><\/pre>/gs;
const ANCHORED = /<(h\d)><a id="([^"]*)"><\/a>/g;

const framed = (content: string, head = ""): string => `<!DOCTYPE html>
<html><head><title>Shop</title>${head}</head><body>
<nav><h3>Properties</h3><a href="../">Home</a></nav>
${content}
<footer><h3>Contact</h3><p>Built on Tuesday.</p></footer>
</body></html>`;

/** What each kind of site makes of plain rendered Markdown. */
const SITES = {
  "DocFX's own build": (html) =>
    framed(
      `<article data-uid="">${html.replace(ANCHORED, '<$1 id="$2">').replace(LINK, 'href="$1.html$2"')}</article>`,
      '<meta name="docfx:tocrel" content="toc.html">',
    ),
  "a folder for each page, permalinks and line numbers": (html) =>
    framed(
      `<article>${html
        .replace(LINK, 'href="../$1/$2"')
        .replace(/<\/h\d>/g, '<a class="headerlink" href="#x">&para;</a>$&')
        .replace(
          CODE,
          '<div class="highlight"><table><tr><td class="linenos"><pre>1</pre></td><td><pre><code>$2</code></pre></td></tr></table></div>',
        )}</article>`,
    ),
  "invisible permalinks and labelled code": (html) =>
    framed(
      `<main>${html
        .replace(LINK, 'href="./$1$2"')
        .replace(/<\/h\d>/g, ' <a class="header-anchor" href="#x">\u200b</a>$&')
        .replace(
          CODE,
          '<div class="language-$1"><button>Copy</button><span>$1</span><pre><code>$2</code></pre></div>',
        )}</main>`,
    ),
  "a title of the theme's, and escapes left in links": (html) =>
    framed(
      `<h1>Shop</h1><article><h1>Reference</h1><div>${html.replace(/href="[^"]*"/g, (href) => href.replaceAll("-", "\\-"))}</div></article>`,
    ),
  "no anchors, and addresses in lower case": (html) =>
    framed(
      `<main>${html.replace(ANCHORED, "<$1>").replace(LINK, (_link, name) => `href="/api/${name.toLowerCase()}/"`)}</main>`,
    ),
  "sections around the headings": (html) =>
    framed(`<main><section>${html.replace(/<h[23]>/g, "</section><section>$&")}</section></main>`),
} satisfies Record<string, Change>;

const formOf = (site: Change) => (one) => site(rendered(markdown(one)));
const own = formOf(SITES["DocFX's own build"]);
const ORDER = model("Order", ["int Count", "int Total"]);

describe.each(Object.entries(SITES))("a site with %s", (_name, site) => {
  test("gives what the Markdown gives", async () => {
    const { text, code, ids } = await typed(LIBRARY, {}, formOf(site));
    expect(fieldsOf(code, "Order_Line")).toBe("sku: string;");
    expect(text).toBe((await typed(LIBRARY, {}, markdown)).text);
    expect(ids).toEqual(["values-not-shown"]);
  });

  test("follows a link past a nearer type of the same name", async () => {
    const types = [
      model("Order", [property("Address BillTo", { links: ["Shop.Billing.Address"] })]),
      model("Address", ["string Door"]),
      type("Shop.Billing", "public class Address", [property("string Street")]),
    ];
    expect((await typed(types, {}, formOf(site))).text).toBe((await typed(types)).text);
  });

  test("takes no heading in a description for a member", async () => {
    const order = model("Order", [
      property("int Count", { summary: "Some.\n\n### Limits\n\nAt most nine." }),
      "int Total",
    ]);
    const { code, text, ids } = await typed(order, {}, formOf(site));
    expect(fieldsOf(code, "Order")).toBe("count?: number; total?: number;");
    expect(text).toContain("At most nine.");
    expect(ids).toEqual([]);
  });

  test("has namespace pages without types", async () => {
    const page = site(rendered('# <a id="Shop"></a> Namespace Shop\n\n### Classes\n\n[Order](Shop.Order.md)\n'));
    expect(await read(source(page))).toMatchObject({ reader: "docfx-rendered-markdown", types: [] });
  });

  test("is refused where a page is cut off", async () => {
    const page = formOf(site)(ORDER);
    await expect(read(source(page.slice(0, page.lastIndexOf("<h4"))))).rejects.toThrow("cut off");
  });
});

test("members that a site left as plain Markdown are a warning", async () => {
  const order = model("Order", ["int Count", property("int Odd", { summary: "~~~\nleft open" }), "int Total"]);
  const { diagnostics } = await typed(order, {}, own);
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ id: "unreadable-page", message: expect.stringContaining("Total") }),
  );
});

const TABLE = "<table><tr><th>Name</th><th>Type</th></tr><tr><td>size</td><td>integer</td></tr></table>";

test.each([
  ["docfx-html", modern(ORDER)],
  ["docfx-html", classic(ORDER)],
  ["docfx-html", apiPageHtml(ORDER)],
  ["docfx-markdown", markdown(ORDER)],
  ["fields", framed(`<h1 id="booking">Class Booking</h1><p>A seat in a class.</p>${TABLE}`)],
  ["fields", framed(`<h1 id="quota">Namespace Quota</h1>${TABLE}`)],
  ["fields", framed(`<h1><a id="limits"></a> Namespace Quota</h1>${TABLE}`)],
  ["fields", framed(`<h1 id="booking">Class Booking</h1><p>Namespace: travel</p>${TABLE}<pre>size: 2</pre>`)],
  ["fields", framed(`<h1>Class Booking</h1><p>Namespace: <a href="travel.html">travel</a></p>${TABLE}`)],
  ["fields", framed(`<h1 id="listing">Property Listing</h1><p>Namespace: homes</p>${TABLE}`)],
])("a page for the %s reader stays with it (%#)", async (reader, page) => {
  expect(await read(source(page))).toMatchObject({
    reader,
    types: [{ properties: expect.arrayContaining([expect.anything()]) }],
  });
});

const FACTS = "Namespace: [Shop](Shop.md)  \nAssembly: Shop.dll  \n\n";
const fenced = (code: string): string => `\`\`\`csharp\n${code}\n\`\`\`\n\n`;
const TEXT_AND_SITE: [string, Change][] = [
  ["Markdown", (text) => text],
  ["a site", (text) => SITES["DocFX's own build"](rendered(text))],
];

describe.each(TEXT_AND_SITE)("in %s", (_name, publish) => {
  const fields = async (pages: Record<string, string>) => {
    const files = Object.entries(pages).map(([name, text]) => [name, publish(text)]);
    const { code, ids } = await generated(Object.fromEntries(files), { naming: "camel" });
    return [fieldsOf(code, "Order"), ...ids];
  };

  test("an event under the heading of the properties is no cut", async () => {
    const event = `### <a id="Shop_Order_Paid"></a> Paid\n\n${fenced("public event Action Paid")}#### Event Type\n\n Action\n`;
    expect(await fields({ order: markdown(ORDER) + event })).toEqual(["count?: number; total?: number;"]);
  });

  test("a repeated member counts once", async () => {
    expect(await fields(pagesOf(model("Order", ["int Count", "int Count"]), markdown))).toEqual(["count?: number;"]);
  });

  describe("with a page for each member", () => {
    const memberPage = (kind: string, name: string, code: string, label: string): string =>
      `# <a id="Shop_Order_${name}"></a> ${kind} ${name}\n\n${FACTS}## <a id="Shop_Order_${name}"></a> ${name}\n\n${fenced(code)}### ${label}\n\n int\n`;
    const links = ["Count", "Net_Total", "Paid"].map(
      (name) => ` [${name}](Shop.Order.${name}.md\\#Shop\\_Order\\_${name})\n\n`,
    );
    const pages = {
      "Shop.Order.md": `# <a id="Shop_Order"></a> Class Order\n\n${FACTS}${fenced("public class Order")}## Properties\n\n${links.join("")}`,
      "Shop.Order.Count.md": memberPage("Property", "Count", "public int Count { get; set; }", "Property Value"),
      "Shop.Order.Net_Total.md": memberPage(
        "Property",
        "Net_Total",
        "public int Net_Total { get; set; }",
        "Property Value",
      ),
      "Shop.Order.Paid.md": memberPage("Event", "Paid", "public event Action Paid", "Event Type"),
    };

    test("the members join their type", async () => {
      expect(await fields(pages)).toEqual(["count?: number; net_Total?: number;"]);
    });

    test("a missing page is a warning", async () => {
      const { "Shop.Order.Net_Total.md": _missing, ...rest } = pages;
      expect(await fields(rest)).toEqual(["count?: number;", "missing-member"]);
    });
  });
});
