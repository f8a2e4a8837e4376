// Inline content as flat stretches of text, which keep only the markup that carries meaning.

import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { printable, WHITE_SPACE } from "../../model/prose.js";
import { parseHtml, rawText } from "./html.js";
import { checkMarkdownSize, markdown } from "./markdown.js";

export interface Run {
  text: string;
  href?: string;
  code?: true;
  strong?: true;
  emphasis?: true;
  struck?: true;
}

const STYLES = new Map<string, Omit<Run, "text">>([
  ["code", { code: true }],
  ["tt", { code: true }],
  ["kbd", { code: true }],
  ["b", { strong: true }],
  ["strong", { strong: true }],
  ["i", { emphasis: true }],
  ["em", { emphasis: true }],
  ["s", { struck: true }],
  ["del", { struck: true }],
  ["strike", { struck: true }],
]);
const BREAKS = new Set(["br", "p", "div", "li", "ul", "ol", "pre", "dt", "dd"]);
const SILENT = new Set(["script", "style", "svg", "button", "table"]);

/** Only a line break that shows is a "\n" here. */
export function runsOf(nodes: AnyNode[], style: Omit<Run, "text"> = {}, runs: Run[] = []): Run[] {
  for (const node of nodes) {
    if (isText(node)) addText(runs, { ...style, text: visible(node.data) }, node);
    else if (isTag(node) && !SILENT.has(node.name) && !isFootnote(node)) addElement(runs, node, style);
  }
  return runs;
}

function addText(runs: Run[], run: Run, node: AnyNode): void {
  const last = runs.at(-1);
  // `<wbr>` marks where a long name may wrap; it is still one name.
  if (last && node.prev && isTag(node.prev) && node.prev.name === "wbr") last.text += run.text;
  else runs.push(run);
}

function addElement(runs: Run[], element: Element, style: Omit<Run, "text">): void {
  const { href, alt } = element.attribs;
  const breaks = BREAKS.has(element.name);
  if (element.name === "img" && alt) runs.push({ text: visible(alt) });
  if (isTick(element)) runs.push({ text: "✓" });
  if (breaks) runs.push({ text: "\n" });
  runsOf(element.children, { ...style, ...STYLES.get(element.name), ...(href ? { href } : {}) }, runs);
  if (breaks) runs.push({ text: "\n" });
}

/** A raised "[3]", or a raised number that is a link. Any other may be a power. */
function isFootnote({ name, children }: Element): boolean {
  const runs = name === "sup" ? runsOf(children) : [];
  return /^\[\d+\]$/.test(flatText(runs)) || (/^\d+$/.test(flatText(runs)) && runs.some(({ href }) => href));
}

/** A ticked box, or the tick of an icon font. */
function isTick({ name, attribs, children }: Element): boolean {
  if (name === "input") return "checked" in attribs;
  return (
    children.length === 0 &&
    /(?:^| )(?:fa|bi|mdi|icon|glyphicon)-(?:check|ok)(?:-circle)?(?: |$)/.test(attribs.class ?? "")
  );
}

function visible(text: string): string {
  return printable(text)
    .replace(/[\u00ad\u200b]/g, "")
    .replace(/[^\S ]/g, " ");
}

/** The text, on one line. */
export function flatText(runs: Run[]): string {
  return joined(runs).replace(WHITE_SPACE, " ").trim();
}

/** The lines that show, with the spaces inside them as they are. */
export function linesOf(runs: Run[]): string[] {
  const lines = joined(runs).split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

export function textIn(nodes: AnyNode[]): string {
  return flatText(runsOf(nodes));
}

/** Without what is struck out, which no longer holds. */
export function currentRuns(nodes: AnyNode[]): Run[] {
  return runsOf(nodes).filter(({ struck }) => !struck);
}

export function currentText(nodes: AnyNode[]): string {
  return flatText(currentRuns(nodes));
}

/** A name or a type that is struck out gives way to one beside it. */
export function corrected(runs: Run[]): Run[] {
  const current = runs.filter(({ struck }) => !struck);
  const first = current.find((run) => !isBlank(run));
  return first && (first.code || /^\s*[a-z]/.test(first.text)) && !/deprecated|removed/i.test(first.text)
    ? current
    : runs;
}

export function isBlank(run: Run): boolean {
  return run.text.trim() === "";
}

export function joined(runs: Run[]): string {
  return runs.map((run) => run.text).join("");
}

/** The runs of a name or a type. In an HTML table within Markdown, these may be Markdown still. */
export function markedUpRuns(nodes: AnyNode[]): Run[] {
  const isPlain = nodes.every((node) => isText(node) || (isTag(node) && node.name === "br"));
  const text = isPlain ? nodes.map(rawText).join("") : "";
  if (!/`|\]\(|^\s*\*\*\w/.test(text)) return runsOf(nodes);
  checkMarkdownSize([text]);
  return runsOf(parseHtml(markdown.renderInline(escapeTags(text.trim()))).children);
}

function escapeTags(text: string): string {
  return text.replace(/`[^`]*`|</g, (found) => (found === "<" ? "&lt;" : found));
}

/** The runs between two offsets in their joined text. */
export function sliced(runs: Run[], start: number, end = Number.POSITIVE_INFINITY): Run[] {
  let at = 0;
  return runs.flatMap((run) => {
    const text = run.text.slice(Math.max(start - at, 0), Math.max(end - at, 0));
    at += run.text.length;
    return text === "" ? [] : { ...run, text };
  });
}
