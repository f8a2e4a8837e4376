// Markdown, HTML and any mix of the two become one tree, so that the rest of the reader knows only HTML.

import type { Element } from "domhandler";
import { checkLineCount, checkMarkCount } from "../../diagnostics/limits.js";
import { signOfCut, signOfCutTag } from "./cut-off.js";
import type { FrontMatter } from "./front-matter.js";
import { parseHtml } from "./html.js";
import { withoutInvisible } from "./invisible.js";
import { checkMarkdownSize, pageMarkdown as markdown } from "./markdown.js";
import type { PipeTable } from "./pipe-table.js";
import { type Segment, segmentsOf } from "./segments.js";
import { type Mend, tagMender } from "./stray-tags.js";

export interface Tree {
  /** Its blocks have a `data-line`. */
  root: Element;
  /** Those of its front matter. */
  settings: FrontMatter["settings"];
  /** What shows that the page is cut off, if anything does. */
  cut?: string;
}

type Environment = Parameters<typeof markdown.parse>[1];
type Tokens = ReturnType<typeof markdown.parse>;

export function treeOf(text: string): Tree {
  checkLineCount(text);
  checkMarkCount([text], /\|/g);
  const mend = tagMender(text);
  const { segments, settings, cut: unfinished } = segmentsOf(withoutInvisible(text.replaceAll("\0", "")));
  const isMarkdown = segments.some(({ kind }) => kind === "heading" || kind === "table") || !/<h[1-6][\s>]/i.test(text);
  const root = parseHtml(isMarkdown ? render(segments, mend, linkDefinitions(text)) : mend(text, 1));
  const cut = isMarkdown
    ? (unfinished ?? segments.map(signOfCutIn).find(Boolean) ?? signOfCutTag(text))
    : signOfCut(text, "page");
  return { root, settings, cut };
}

function signOfCutIn(segment: Segment): string | undefined {
  return segment.kind === "html" && /^\s*<(?!pre)/i.test(segment.text) ? signOfCut(segment.text, "page") : undefined;
}

/** A link may be defined anywhere on the page, so definitions are read before the segments are. */
function linkDefinitions(text: string): Environment {
  const environment: Environment = {};
  markdown.parse((text.match(/^ {0,3}\[[^\]\n]{1,200}\]:.*/gm) ?? []).join("\n\n"), environment);
  return environment;
}

function render(segments: Segment[], mend: Mend, environment: Environment): string {
  checkMarkdownSize(segments.flatMap(markdownIn));
  const html = (tokens: Tokens, line: number): string => {
    for (const token of tokens) mendToken(token, line + (token.map?.[0] ?? 0), mend);
    return markdown.renderer.render(tokens, markdown.options, environment);
  };
  const inline = (text: string, line: number): string => html(markdown.parseInline(text, environment), line);
  const renderSegment = (segment: Segment): string => {
    if (segment.kind === "table") return renderTable(segment.table, inline);
    if (segment.kind === "component") return segment.text;
    if (segment.kind === "html") return mend(segment.text, segment.line);
    return html(markdown.parse(segment.text, environment), segment.line);
  };
  return segments.map(renderSegment).join("\n");
}

function markdownIn(segment: Segment): string[] {
  if (segment.kind === "table") return segment.table.rows.flatMap(({ cells }) => cells);
  return segment.kind === "html" || segment.kind === "component" ? [] : [segment.text];
}

function mendToken(token: Tokens[number], line: number, mend: Mend): void {
  if (token.type === "html_block") token.content = mend(token.content, line);
  if (/^(?:heading|table|tr|list_item|dt|paragraph)_open$|^fence$/.test(token.type))
    token.attrSet("data-line", String(line));
  // What follows a fence's language is its title.
  if (token.type === "fence") token.attrSet("title", token.info);
  // A cell can't end its row or open a table by naming such a tag, though it may hold a whole table.
  const holdsTable = token.type === "inline" && /<table/i.test(token.content) && /<\/table/i.test(token.content);
  let inGeneric = false;
  for (const child of token.children ?? []) {
    // Markdown takes the `<models::Pet>` of a generic type for a link.
    if (child.markup === "autolink" && (inGeneric || /^\w+::/.test(String(child.attrGet("href"))))) {
      Object.assign(child, { type: "text", content: inGeneric ? ">" : "<" });
      inGeneric = !inGeneric;
    }
    if (child.type !== "html_inline") continue;
    if (!holdsTable && /^<\/?t(?:able|head|body|[rdh])\b/i.test(child.content)) child.type = "text";
    else child.content = mend(child.content, line);
  }
}

function renderTable({ rows }: PipeTable, inline: (text: string, line: number) => string): string {
  const renderCell = (cell: string, line: number): string => {
    // Two underscores around a word are far more often part of a field's name than emphasis.
    const source = cell.replace(/^( *(?:\*\*)?)__([a-z]+)__(?=(?:\*\*)? *$)/, "$1\\_\\_$2\\_\\_");
    const paragraphs = source.split(/\n[ \t]*\n/).map((paragraph) => inline(paragraph, line));
    return `<td>${paragraphs.join("<p></p>")}</td>`;
  };
  const body = rows.map(
    ({ cells, line }) => `<tr data-line="${line}">${cells.map((cell) => renderCell(cell, line)).join("")}</tr>`,
  );
  return `<table data-line="${rows[0]?.line}">${body.join("")}</table>`;
}

export function lineOf(element: Element): number {
  return Number(element.attribs["data-line"]) || 1;
}
