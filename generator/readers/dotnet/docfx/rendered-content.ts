// Takes the HTML of a Markdown file back out of a site's theme.

import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { $, below, headingLevel, outermost, parseHtml, rawText, textOf } from "../../markup/html.js";
import { GROUPS, LABELS } from "./groups.js";
import type { RenderedTitle } from "./rendered-title.js";

const FURNITURE = "nav, aside, footer, form, button, script, style, .footer, .site-footer";
const PERMALINKS = ".headerlink, .hash-link, .header-anchor, .anchorjs-link, .anchor-heading";
const LINE_NUMBERS = ".linenos, .lineno, .gutter, .rouge-gutter";
const HEADINGS = "h1, h2, h3, h4";

/** The headings, paragraphs and code blocks, from the title on. */
export function contentOf(html: string, { offset, anchor }: RenderedTitle): AnyNode[] {
  const root = parseHtml(html);
  const title = $(root).find("h1")[html.slice(0, offset).match(/<h1[\s>]/g)?.length ?? 0];
  if (!title) return [];
  const container = containerOf(title, root, anchor);
  for (const element of outermost(container, `${FURNITURE}, ${PERMALINKS}, ${LINE_NUMBERS}`)) $(element).empty();
  const headingsIn = below(root, HEADINGS);
  const flat = (node: AnyNode): AnyNode[] =>
    isTag(node) && headingsIn(node).length > 0 ? node.children.flatMap(flat) : [node];
  const nodes = container.children.flatMap(flat);
  return nodes
    .slice(nodes.indexOf(title))
    .filter((node) => (isTag(node) || isText(node)) && textOf(node) !== "")
    .map(plainCode);
}

/** The id of the empty link in a member's heading. Where it became the heading's own, it begins as the page's anchor does. */
export function anchorIn(heading: Element, pageAnchor: string | undefined): string | undefined {
  const { id } = heading.attribs;
  const isAnchor = pageAnchor !== undefined && id?.startsWith(`${pageAnchor.split("_", 1)[0]}_`);
  return $(heading).find("a[id]:not([href])").attr("id") ?? (isAnchor ? id : undefined);
}

/** DocFX escapes the signs in an address, and the Markdown of Jekyll and Hugo leaves the backslashes there. */
export function withoutEscapes(href: string): string {
  return href.replace(/(?:\\|%5c)(?=[-#_()`])/gi, "");
}

/** It reaches to the last of DocFX's headings, even where a stray end tag in a description closes the theme's box. */
function containerOf(title: Element, root: Element, anchor: string | undefined): Element {
  const isOwn = (heading: Element): boolean =>
    (headingLevel(heading) > 1 && anchorIn(heading, anchor) !== undefined) ||
    LABELS.has(textOf(heading)) ||
    GROUPS.has(textOf(heading));
  const marks = $(root).find(`${HEADINGS}, pre`).toArray();
  const below = marks.slice(marks.indexOf(title) + 1);
  const needed = [below.find(({ name }) => name === "pre"), below.findLast(isOwn)].filter((mark) => mark !== undefined);
  const around = $(title).parents().toArray();
  return around.find((box) => needed.every((mark) => $.contains(box, mark))) ?? root;
}

/** A highlighter's boxes and spans as a bare `<pre>`. */
function plainCode(node: AnyNode): AnyNode {
  if (!isTag(node) || !["pre", "div", "figure", "table"].includes(node.name)) return node;
  const listings = (node.name === "pre" ? [node] : outermost(node, "pre")).filter((pre) => textOf(pre) !== "");
  const [listing] = listings;
  if (!listing || listings.length > 1 || $(node).find("p").length > 0) return node;
  const classes = [node, ...$(node).find("div, pre, code")].map(({ attribs }) => attribs.class).join(" ");
  const language = /\blang(?:uage)?-(?!(?:plain)?text\b)([\w+#-]+)/.exec(classes)?.[1];
  const code = $("<code>").text(rawText(listing));
  if (language) code.addClass(`lang-${language}`);
  return $("<pre>").append(code)[0] ?? node;
}
