// Markdown's tables, read more leniently than GitHub does: it drops the cells that a bare `|` pushes
// past the last column, and ends a table at the first line break in a description.

export interface PipeTable {
  /** The header comes first. A row may have more or fewer cells than it. */
  rows: { cells: string[]; line: number }[];
  /** The index of the first line after it. */
  end: number;
  /** The page ends in the middle of the last row. */
  cutOff: boolean;
}

/** How far a description may run on below its row. */
const CONTINUATION_LINES = 200;

export const ATX_HEADING = /^ {0,3}#{1,6}[ \t]/;

/** The table whose header is `lines[start]`, if there is one. */
export function pipeTableAt(lines: string[], start: number): PipeTable | undefined {
  const delimiter = delimiterAfter(lines, start);
  if (delimiter === undefined) return undefined;
  const header = (lines[start] ?? "").trim();
  const columns = cellsOf(header, Number.POSITIVE_INFINITY, true);
  const table: PipeTable = { rows: [{ cells: columns, line: start + 1 }], end: delimiter + 1, cutOff: false };
  const framed = header.startsWith("|") && header.endsWith("|");
  let tidy = true;
  for (let at = table.end; at < lines.length; at = table.end) {
    const afterGap = isBlank(lines[at]);
    while (isBlank(lines[at])) at++;
    const first = lines[at]?.trim() ?? "";
    if (!first.includes("|") || ATX_HEADING.test(first) || delimiterAfter(lines, at) !== undefined) break;
    if (afterGap && !first.startsWith("|") && (framed || split(first).length < columns.length)) break;
    const last =
      framed && first.startsWith("|") && !first.endsWith("|") ? lastLineOfRow(lines, at, columns.length) : at;
    const row = lines.slice(at, last + 1).join("\n");
    const cells = cellsOf(row.trim(), columns.length, header.endsWith("|"));
    table.rows.push({ cells, line: at + 1 });
    table.end = last + 1;
    // An author who leaves other rows open or short has left the last one so too.
    const unfinished = isUnfinished(row.trim(), cells, columns.length, framed);
    table.cutOff = table.end === lines.length && unfinished && tidy;
    tidy &&= !unfinished;
  }
  return table;
}

function isBlank(line: string | undefined): boolean {
  return line?.trim() === "";
}

function delimiterAfter(lines: string[], header: number): number | undefined {
  if (!lines[header]?.includes("|") || ATX_HEADING.test(lines[header])) return undefined;
  const at = isBlank(lines[header + 1]) ? header + 2 : header + 1;
  const line = lines[at] ?? "";
  if (!line.includes("|") || !line.includes("-") || /[^\s|:-]/.test(line)) return undefined;
  // A row may hold nothing but dashes too; a delimiter has no empty cell and follows no row of the same table.
  const dashes = cellsOf(line.trim(), Number.POSITIVE_INFINITY, true).map((cell) => cell.trim());
  const continues = lines[header - 1]?.includes("|") === true && dashes.every((cell) => cell === "-");
  return continues || dashes.includes("") ? undefined : at;
}

/** protoc-gen-doc leaves a comment's paragraphs as they are, so its rows close several lines further down. */
function lastLineOfRow(lines: string[], first: number, columns: number): number {
  for (let at = first + 1; at < Math.min(lines.length, first + CONTINUATION_LINES); at++) {
    const line = (lines[at] ?? "").trim();
    // An author who leaves rows open may still break one over several lines.
    if (line.startsWith("|") && line !== "|" && !lines.slice(first, at).some(isBlank)) return at - 1;
    if ((line.startsWith("|") && line !== "|") || line.startsWith("<a name=")) break;
    if (delimiterAfter(lines, at) !== undefined) break;
    // The next row may lack its opening bar.
    if (at === first + 1 && columns > 2 && split(line).length >= columns) break;
    if (line.endsWith("|")) return at;
  }
  return first;
}

function isUnfinished(row: string, cells: string[], columns: number, framed: boolean): boolean {
  if (framed) return !row.endsWith("|") || cells.length < columns;
  return cells.length < columns || row.lastIndexOf("[") > row.lastIndexOf("]");
}

/** Cells keep their outer spaces, so that those which a bare `|` split can be joined again as they were. */
function cellsOf(row: string, columns: number, closed: boolean): string[] {
  const unframed = (cells: string[]): string[] => {
    const inner = row.startsWith("|") ? cells.slice(1) : cells;
    return inner.at(-1) === "" && (closed || inner.length > columns) ? inner.slice(0, -1) : inner;
  };
  const outsideCode = unframed(split(row.replace(/`[^`]*`/g, (code) => code.replace(/(?<!\\)\|/g, "\\|"))));
  // Stray backticks in two cells look like one code span, and hide a real border.
  return outsideCode.length >= columns ? outsideCode : unframed(split(row));
}

function split(row: string): string[] {
  return row.split(/(?<!\\)\|/).map((cell) => cell.replaceAll("\\|", "|"));
}
