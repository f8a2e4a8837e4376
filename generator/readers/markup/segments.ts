// Cuts Markdown at its headings and tables, so that they are found whatever blank lines or HTML surround them.

import { TABLE_START } from "./cut-off.js";
import { ATX_HEADING, type PipeTable, pipeTableAt } from "./pipe-table.js";

export type Segment =
  { kind: "markdown" | "heading" | "html"; text: string; line: number } | { kind: "table"; table: PipeTable };

/** HTML that blank lines don't end, and in which nothing is Markdown. */
const RAW_BLOCKS: { opens: RegExp; closes: RegExp; nests?: true }[] = [
  { opens: /<!doctype html|<html[\s>]/gi, closes: /<\/html>/gi },
  { opens: TABLE_START, closes: /<\/table>/gi, nests: true },
  { opens: /<pre[\s>]/gi, closes: /<\/pre>/gi },
];

/** `_Appears in:_` or `**Fields:**` starts a paragraph, also where the blank line before it is lost. */
const LABEL_LINE = /^(_|\*\*?)[\w ]{1,40}:\1 {0,8}$/;

export function segmentsOf(text: string): Segment[] {
  const lines = dedented(text.split("\n"));
  const segments: Segment[] = [];
  const unclosedFences = new Set<string>();
  let at = frontMatter(lines, segments);
  let prose: string[] = [];
  const flush = (): void => {
    if (prose.length > 0) segments.push({ kind: "markdown", text: prose.join("\n"), line: at - prose.length + 1 });
    prose = [];
  };
  while (at < lines.length) {
    const line = lines[at] ?? "";
    const fenceEnd = endOfFence(lines, at, unclosedFences);
    const block = fenceEnd === undefined ? blockAt(lines, at) : undefined;
    if (block) {
      flush();
      segments.push(block.segment);
      at = block.end;
    } else if (fenceEnd !== undefined) {
      for (; at < fenceEnd; at++) prose.push(lines[at] ?? "");
    } else {
      if (LABEL_LINE.test(line)) flush();
      // Markdown would take indented HTML for code.
      prose.push(/^\s*<\/?(?:h[1-6]|p|div|ul|li|a|section)[\s>]/i.test(line) ? line.trimStart() : line);
      at++;
    }
  }
  flush();
  return segments;
}

function blockAt(lines: string[], at: number): { segment: Segment; end: number } | undefined {
  const line = lines[at] ?? "";
  if (ATX_HEADING.test(line)) return { segment: { kind: "heading", text: line, line: at + 1 }, end: at + 1 };
  const end = endOfRawBlock(lines, at);
  if (end !== undefined) return { segment: { kind: "html", text: lines.slice(at, end).join("\n"), line: at + 1 }, end };
  const table = pipeTableAt(lines, at);
  return table && { segment: { kind: "table", table }, end: table.end };
}

/** A page pasted from elsewhere may be indented as a whole. */
function dedented(lines: string[]): string[] {
  let indent = Number.POSITIVE_INFINITY;
  for (const line of lines) {
    const first = line.search(/\S/);
    if (first === 0) return lines;
    if (first > 0) indent = Math.min(indent, first);
  }
  return lines.map((line) => line.slice(indent));
}

/** Skips front matter. Sites show its title as the page's first heading. */
function frontMatter(lines: string[], segments: Segment[]): number {
  const fence = lines[0]?.trim();
  if (fence !== "---" && fence !== "+++") return 0;
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === fence);
  const fields = lines.slice(1, Math.max(end, 0));
  if (!/^(?:[\w-]+ ?[:=]|# )/.test(fields.find((line) => line.trim() !== "") ?? "")) return 0;
  if (fields.some((_line, index) => pipeTableAt(fields, index))) return 0;
  const index = fields.findIndex((line) => /^title ?[:=]/.test(line));
  const title = fields[index]?.replace(/^title ?[:=]|["']/g, "");
  if (title) segments.push({ kind: "heading", text: `# ${title}`, line: index + 2 });
  return end + 1;
}

/** A fence that nothing closes is taken for text: it would hide the rest of the page. */
function endOfFence(lines: string[], start: number, unclosed: Set<string>): number | undefined {
  const line = (lines[start] ?? "").trim();
  const fence = /^(?:`{3,}|~{3,})/.exec(line)?.[0];
  if (!fence || line.includes("`", fence.length) || unclosed.has(fence.charAt(0))) return undefined;
  for (let at = start + 1; at < lines.length; at++) {
    const candidate = (lines[at] ?? "").trim();
    if (candidate.startsWith(fence) && !/[^`~]/.test(candidate)) return at + 1;
  }
  unclosed.add(fence.charAt(0));
  return undefined;
}

function endOfRawBlock(lines: string[], start: number): number | undefined {
  const first = (lines[start] ?? "").trimStart();
  const block = first.startsWith("<") ? RAW_BLOCKS.find(({ opens }) => first.search(opens) >= 0) : undefined;
  if (!block) return undefined;
  let depth = block.nests ? 0 : 1;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (block.nests) depth += line.match(block.opens)?.length ?? 0;
    depth -= line.match(block.closes)?.length ?? 0;
    if (depth <= 0) return at + 1;
  }
  return lines.length;
}
