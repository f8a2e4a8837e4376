// A table as rows of cells that line up with their columns.

import { type AnyNode, type Element, Text } from "domhandler";
import { LIMITS, limitExceeded } from "../../../../diagnostics/limits.js";
import { $, inside, outermost } from "../../../markup/html.js";
import { isBlank, runsOf, textIn } from "../../../markup/runs.js";
import { lineOf } from "../../../markup/tree.js";
import { isScalarName } from "../../notation/scalars.js";
import { type Role, speaksOfFields } from "../../vocabulary/labels.js";
import { PRESENCE_WORD, YES_OR_NO } from "../../vocabulary/markers.js";
import { type Columns, columnsOf } from "./columns.js";
import { impliedHeaders, inferredColumns } from "./inferred-columns.js";
import { withTypeColumn } from "./leading-types.js";
import { withOneNameColumn } from "./stepped-names.js";

export type Cell = AnyNode[];

export interface TableRow {
  cells: Cell[];
  /** The text of the last cell that spanned the table above it. */
  title?: string;
  line: number;
}

export interface Table {
  headers: string[];
  columns: Columns;
  rows: TableRow[];
  line: number;
}

/** Far more than any table of fields has. It bounds what `colspan` and `rowspan` can multiply. */
const MOST_SPANNED_COLUMNS = 32;

export function tableOf(element: Element): Table {
  const grid = gridOf(element);
  const headersOf = (row: TableRow | undefined): string[] => row?.cells.map(textIn) ?? [];
  // The header may be a row of `<td>`, and may follow an empty row or a title.
  const start = headersOf(grid[0]).filter(Boolean).length > 1 ? 0 : 1;
  const isTitled = columnsOf(headersOf(grid[start])).description === undefined && isOnlyTitled(element, grid);
  const implied = isTitled
    ? ["Field", "Description"]
    : (impliedHeaders(grid.slice(start).map(headersOf)) ?? headersOfPairs(grid.slice(start)));
  const headers = implied ?? headersOf(grid[start]);
  const columns = columnsOf(headers);
  const body = grid
    .slice(isTitled ? 0 : implied ? start : start + 1)
    .filter(({ cells }) => !repeatsHeader(cells, headers));
  const rows = body.map((row) => ({ ...row, cells: aligned(row.cells, headers.length, columns) }));
  const table = withOneNameColumn({ headers, columns, rows, line: lineOf(element) });
  return withTypeColumn({ ...table, columns: inferredColumns(table) });
}

/** Rows of a key in code and a text. No header is in code. */
function headersOfPairs(rows: TableRow[]): string[] | undefined {
  const isPair = ({ cells: [key = [], ...others] }: TableRow): boolean =>
    others.length === 1 && runsOf(key).find((run) => !isBlank(run))?.code === true;
  return rows.length > 0 && rows.every(isPair) ? ["Name", "Description"] : undefined;
}

/** One cell, "Fields", may stand across both columns in place of their headers. */
function isOnlyTitled(table: Element, [first]: TableRow[]): boolean {
  if (first?.cells.length !== 2 || columnsOf(first.cells.map(textIn)).type !== undefined) return false;
  const [title] = inside(table, "th, td");
  return title?.attribs.colspan === "2" && speaksOfFields(textIn([title]));
}

function repeatsHeader(cells: Cell[], headers: string[]): boolean {
  return cells.length === headers.length && cells.every((cell, index) => textIn(cell) === headers[index]);
}

function gridOf(table: Element): TableRow[] {
  const spans: { cell: Cell; rows: number; length: number }[] = [];
  let title: string | undefined;
  let repeated = 0;
  return outermost(table, "tr").flatMap((row) => {
    const own = outermost(row, "td, th");
    // One cell across the table titles the rows below it.
    if (own.length === 1 && Number(own[0]?.attribs.colspan) > 1) {
      title = textIn(own);
      return [];
    }
    const cells: Cell[] = [];
    const fillFromAbove = (): void => {
      for (let span = spans[cells.length]; span && span.rows-- > 0; span = spans[cells.length]) {
        cells.push(span.cell);
        repeated += span.length;
      }
      if (repeated > LIMITS.pageBytes)
        throw limitExceeded(
          `cells that span rows repeat more than ${LIMITS.pageBytes / 2 ** 20} MiB of text`,
          lineOf(row),
        );
    };
    for (const { children, attribs } of own) {
      fillFromAbove();
      const rows = Number(attribs.rowspan) - 1;
      if (rows > 0 && cells.length < MOST_SPANNED_COLUMNS)
        spans[cells.length] = { cell: children, rows, length: $.html(children).length };
      const end = Math.min(cells.length + Number(attribs.colspan), MOST_SPANNED_COLUMNS);
      cells.push(children);
      while (cells.length < end) cells.push([]);
    }
    fillFromAbove();
    return [{ cells, title, line: lineOf(row) }];
  });
}

/** Joins the cells that a bare `|` has split: in the type where a type follows it, else in the description. */
function aligned(cells: Cell[], width: number, { type, description, notes }: Columns): Cell[] {
  if (cells.length <= width) return cells;
  let inType = 0;
  while (type !== undefined && cells.length - inType > width && continuesType(cells, type + inType)) inType++;
  const typed = joinCells(cells, type ?? 0, inType);
  const prose = description ?? notes ?? width - 1;
  while (prose === width - 1 && typed.length > width && textIn(typed.at(-1) ?? []) === "") typed.pop();
  return joinCells(typed, prose, typed.length - width);
}

function continuesType(cells: Cell[], index: number): boolean {
  const [own, next] = [textIn(cells[index] ?? []), textIn(cells[index + 1] ?? [])];
  if (YES_OR_NO.test(next) || PRESENCE_WORD.test(next)) return false;
  const isOneName = /^(?:[A-Z]\w*(?:\[\])?[>\])]?|["'][^"']*["'])$/.test(next) && !isScalarName(own);
  return isOneName || /^[A-Z][a-z]+[A-Z]\w*$/.test(next) || isScalarName(next.replace(/[[\]>)]/g, ""));
}

function joinCells(cells: Cell[], first: number, more: number): Cell[] {
  const parts = cells.slice(first, first + more + 1);
  const whole = parts.flatMap((cell, index) => (index === 0 ? cell : [new Text("|"), ...cell]));
  return [...cells.slice(0, first), whole, ...cells.slice(first + more + 1)];
}

export function cellOf({ columns }: Table, { cells }: TableRow, role: Role): Cell {
  return cells[columns[role] ?? -1] ?? [];
}
