// Cuts Markdown at its headings, tables and components, so that they are found whatever blank lines or HTML surround them.

import { piecesOf } from "./components.js";
import { type FrontMatter, frontMatterOf } from "./front-matter.js";
import { ATX_HEADING, type PipeTable, pipeTableAt } from "./pipe-table.js";
import { endOfFence, endOfRawBlock } from "./verbatim.js";

export type Segment =
  | { kind: "markdown" | "heading" | "html" | "component"; text: string; line: number }
  | { kind: "table"; table: PipeTable };

/** `_Appears in:_` or `**Fields:**` starts a paragraph, also where the blank line before it is lost. */
const LABEL_LINE = /^(_|\*\*?)[\w ]{1,40}:\1 {0,8}$/;
/** AWS's converter, which alone writes bullets with `+`, leaves no blank line between a list and the labelled lines after it. */
const AFTER_PLUS_LIST = /^\*[A-Z][\w ]{1,20}\*: /;

export interface Segmented {
  segments: Segment[];
  settings: FrontMatter["settings"];
  /** What shows that it ends within a row or a component. */
  cut?: string;
}

export function segmentsOf(text: string): Segmented {
  const lines = dedented(text.split("\n"));
  const { settings, length } = frontMatterOf(lines);
  const { pieces, cut } = piecesOf(lines.fill("", 0, length).join("\n"));
  const segments = pieces.flatMap(({ kind, text, line }): Segment[] =>
    kind === "component" ? [{ kind, text, line }] : blocksIn(text.split("\n")).map((block) => moved(block, line - 1)),
  );
  const last = segments.at(-1);
  // Sites show the title as the page's first heading.
  const title = settings.get("title");
  if (title?.value) segments.unshift({ kind: "heading", text: `# ${title.value}`, line: title.line });
  return { segments, settings, cut: last?.kind === "table" && last.table.cutOff ? "it ends within a row" : cut };
}

function moved(segment: Segment, by: number): Segment {
  if (segment.kind !== "table") return { ...segment, line: segment.line + by };
  const rows = segment.table.rows.map((row) => ({ ...row, line: row.line + by }));
  return { ...segment, table: { ...segment.table, rows } };
}

function blocksIn(lines: string[]): Segment[] {
  const segments: Segment[] = [];
  const unclosedFences = new Set<string>();
  let at = 0;
  let prose: string[] = [];
  /** The mark of the list that the line is in. */
  let bullet: string | undefined;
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
      bullet = undefined;
      at = block.end;
    } else if (fenceEnd !== undefined) {
      for (; at < fenceEnd; at++) prose.push(lines[at] ?? "");
    } else {
      if (LABEL_LINE.test(line) || (bullet === "+" && AFTER_PLUS_LIST.test(line))) flush();
      const isLazy = /\S/.test(prose.at(-1) ?? "");
      if (/^\S/.test(line)) bullet = /^([-*+]) /.exec(line)?.[1] ?? (isLazy ? bullet : undefined);
      // Markdown would take indented HTML for code, but within a list the indent says whose it is.
      prose.push(!bullet && /^\s*<\/?(?:h[1-6]|p|div|ul|li|a|section)[\s>]/i.test(line) ? line.trimStart() : line);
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
