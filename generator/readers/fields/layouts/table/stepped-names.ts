// Tables with several columns for names, in which a nested field stands one column to the right of its parent.
import { Text } from "domhandler";
import { textIn } from "../../../markup/runs.js";
import { isScalarName } from "../../notation/scalars.js";
import { normalLabel, OF_A_LEVEL } from "../../vocabulary/labels.js";
import type { Cell, Table, TableRow } from "./grid.js";

const KEY = /^[A-Za-z_$@][\w$@.[\]-]*[?*]?$/;

/** The table with each name in the first of those columns, indented by its depth, or as it is. */
export function withOneNameColumn(table: Table): Table {
  const first = table.columns.name;
  if (first === undefined) return table;
  const width = widthOfNames(table, first);
  if (width < 2) return table;
  let parents: string[] = [];
  const rows = table.rows.flatMap((row): TableRow[] => {
    const own = row.cells.slice(first, first + width);
    const names = own.map(nameIn);
    const depth = names.findLastIndex(Boolean);
    const named = (at: number, cells: Cell[]): TableRow => ({
      ...row,
      cells: cells.with(first, [new Text("↳".repeat(at)), ...(own[at] ?? [])]).fill([], first + 1, first + width),
    });
    if (depth < 0) return [row];
    // A cell that spans its children's rows may have no row of its own.
    const opened = names.slice(0, depth).flatMap((name, at) => (name !== "" && name !== parents[at] ? at : []));
    parents = names.slice(0, depth + 1).map((name, at) => name || (parents[at] ?? ""));
    const empty = row.cells.map((): Cell => []);
    return [...opened.map((at) => named(at, empty)), named(depth, row.cells)];
  });
  return { ...table, rows };
}

/** A dash or an elbow only holds the place. */
function nameIn(cell: Cell): string {
  return textIn(cell).replace(/^(?:[^\p{L}\p{N}]*|[Lㄴ])$/u, "");
}

/** The further columns have no header of their own, and hold keys. Some row has its name in those alone, or below a parent. */
function widthOfNames({ headers, rows }: Table, first: number): number {
  const namesIn = (index: number): string[] => rows.map(({ cells }) => nameIn(cells[index] ?? []));
  const holdsNames = (index: number): boolean => {
    const label = normalLabel(headers[index] ?? "");
    if (label !== "" && label !== normalLabel(headers[first] ?? "") && !OF_A_LEVEL.test(label)) return false;
    const [all, before] = [namesIn(index), namesIn(index - 1)];
    const names = all.filter(Boolean);
    const isKey = (name: string): boolean => KEY.test(name) && !isScalarName(name);
    return (
      names.filter(isKey).length * 2 > names.length &&
      all.some((name, at) => name !== "" && (before[at] === "" || before[at] === before[at - 1]))
    );
  };
  let end = first + 1;
  while (end < headers.length && holdsNames(end)) end++;
  return end - first;
}
