import { createRequire } from "node:module";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type TurndownService from "turndown";
import { codeBlock, codeSpan, type Prose, printable, textProse, WHITE_SPACE } from "../../model/prose.js";
import { memoByText } from "../memo.js";
import { headingLevel, inside, outermost, rawText, textOf } from "./html.js";

/**
 * What a link or an element of the page's own dialect becomes: finished prose, or undefined for the default.
 * By default a link to a web address stays a link, and any other is its text.
 */
export type LinkRule = (element: Element) => Prose | undefined;

/** HTML as Markdown. Inline content is written here; turndown lays out lists, quotes and what else has structure. */
export function htmlProse(nodes: AnyNode[], linkRule?: LinkRule): Prose | undefined {
  const pieces: Prose[] = [];
  const skeleton = nodes.map((node) => skeletonOf(node, pieces, linkRule)).join("");
  if (pieces.length === 0) return undefined;
  const lines = /<(?!\/?p>)/.test(skeleton) ? structuredLines(skeleton) : paragraphLines(skeleton);
  const filled = lines.flatMap((line) => fill(line, pieces).split("\n"));
  return (
    filled
      .map((line) => line.trimEnd())
      .join("\n")
      .trim() || undefined
  );
}

const DROPPED = new Set(["script", "style", "button", "svg", "template", "nav", "wbr"]);
const STRUCTURE = new Set(["p", "ul", "ol", "li", "blockquote", "em", "i", "strong", "b", "br", "hr"]);
const BLOCKS = new Set(["div", "section", "dl", "dt", "dd", "details", "summary", "figure", "para"]);

/** The element's structure alone, with a numbered slot for each piece of text, so turndown never sees page text. */
function skeletonOf(node: AnyNode, pieces: Prose[], linkRule?: LinkRule): string {
  const slot = (prose: Prose): string => (prose === "" ? "" : `«${pieces.push(prose) - 1}»`);
  if (isText(node)) {
    const text = node.data.replace(WHITE_SPACE, " ");
    const core = text.trim();
    if (core === "") return text;
    return (text.startsWith(" ") ? " " : "") + slot(textProse(core)) + (text.endsWith(" ") ? " " : "");
  }
  if (!isTag(node) || DROPPED.has(node.name)) return "";
  const inner = (): string => node.children.map((child) => skeletonOf(child, pieces, linkRule)).join("");
  const special = linkRule?.(node);
  if (special !== undefined) return slot(special);
  switch (node.name) {
    case "pre":
      return textOf(node) === ""
        ? ""
        : `<p>${slot(codeBlock(rawText(node).replaceAll("\u00a0", " "), languageOf(node)))}</p>`;
    case "code":
    case "kbd":
    case "tt":
      return slot(codeSpan(rawText(node)));
    case "a":
      return isWebAddress(node.attribs.href) ? slot(webLink(node.attribs.href, textOf(node))) : inner();
    case "img":
      return slot(textProse(node.attribs.alt ?? ""));
    case "table":
      return `<p>${slot(tableProse(node, linkRule))}</p>`;
    case "br":
    case "hr":
      return `<${node.name}>`;
  }
  if (headingLevel(node) > 0) return `<p><strong>${inner()}</strong></p>`;
  if (STRUCTURE.has(node.name)) return `<${node.name}>${inner()}</${node.name}>`;
  if (BLOCKS.has(node.name)) return `<p></p>${inner()}<p></p>`;
  return isPlaceholder(node) ? `${slot(textProse(`<${node.name}>`))}${inner()}` : inner();
}

const INLINE =
  /^(span|u|s|del|ins|sub|sup|small|big|mark|abbr|cite|q|var|samp|font|label|center|time|input|c|see|xref)$/;

/** Authors write `<name>` for "your name here", and generators pass it on unescaped. */
function isPlaceholder(element: Element): boolean {
  return !INLINE.test(element.name) && Object.values(element.attribs).every((value) => value === "");
}

function paragraphLines(skeleton: string): string[] {
  const blocks = skeleton.split(/<\/?p>/).map((block) => block.replace(/ +/g, " ").trim());
  return blocks.flatMap((block) => (block === "" ? [] : [block, ""]));
}

/** Fills a line's slots. The further lines of a code block or table take the indentation of the first. */
function fill(line: string, pieces: Prose[]): string {
  const parts = line.split(/[«»]/);
  const newline = `\n${parts[0]?.replace(/[^>]/g, " ")}`;
  return parts
    .map((part, index) => (index % 2 === 0 ? part : pieces[Number(part)]?.replaceAll("\n", newline)))
    .join("");
}

function languageOf(pre: Element): string {
  const classes = inside(pre, "code")[0]?.attribs.class ?? "";
  // Highlighters add a guessed `language-` class; the author's is `lang-`.
  const highlighted = /\bhljs\b/.test(classes);
  return (highlighted ? /\blang-([\w+#-]+)/ : /\blang(?:uage)?-([\w+#-]+)/).exec(classes)?.[1] ?? "";
}

export function isWebAddress(href: string | undefined): href is string {
  return href !== undefined && /^(https?:\/\/|mailto:)/i.test(href);
}

const PERCENT: Record<string, string> = { "(": "%28", ")": "%29" };

function webLink(href: string, text: string): Prose {
  const address = printable(href).replace(
    /[\s()<>\\]/g,
    (character) => PERCENT[character] ?? encodeURIComponent(character),
  );
  if (text === "" || text === href || `mailto:${text}` === href) return text === "" ? "" : printable(text);
  return `[${textProse(text).replace(/(?<!\\)[[\]]/g, "\\$&")}](${address})`;
}

function tableProse(table: Element, linkRule?: LinkRule): Prose {
  const cellProse = (cell: Element): string =>
    (htmlProse(cell.children, linkRule) ?? "").replace(/\s*\n\s*/g, " ").replaceAll("|", "\\|");
  const rows = outermost(table, "tr:not(.hidden)").map((row) => outermost(row, "td, th").map(cellProse));
  const [head, ...body] = rows;
  if (!head) return "";
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Without their text, most descriptions are alike. */
const structuredLines = memoByText((skeleton) => turndown().turndown(skeleton).split("\n"));

let service: TurndownService | undefined;

/** Loaded when first needed: most descriptions are plain paragraphs. */
function turndown(): TurndownService {
  if (!service) {
    const Turndown: typeof TurndownService = createRequire(import.meta.url)("turndown");
    service = new Turndown({ bulletListMarker: "-", emDelimiter: "*", hr: "---", br: "" });
  }
  return service;
}
