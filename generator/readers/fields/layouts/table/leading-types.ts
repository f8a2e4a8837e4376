// Tables without a column for types, in which each description opens with one.
import { type AnyNode, isTag, isText, Text } from "domhandler";
import { isBlank, runsOf, textIn } from "../../../markup/runs.js";
import { opensWithScalar } from "../../notation/scalars.js";
import { speaksOfFields } from "../../vocabulary/labels.js";
import type { Cell, Table } from "./grid.js";

interface Parts {
  type: Cell;
  rest: Cell;
}

/** The table with those types in a column of their own, or as it is. */
export function withTypeColumn(table: Table): Table {
  const { headers, columns, rows } = table;
  const { name, value } = columns;
  // A "Value" column may have the type and the default, each under its label.
  const description = rows.some(({ cells }) => textIn(cells[value ?? -1] ?? []).startsWith("Type:"))
    ? value
    : columns.description;
  if (columns.type !== undefined || description === undefined || !speaksOfFields(headers[name ?? -1] ?? "")) {
    return table;
  }
  // Where more than a name is in the first cell, the type is there.
  if (
    rows.some(({ cells }) => /\w[ :]+\(?(?!required|optional|deprecated)[\w*[]/i.test(textIn(cells[name ?? -1] ?? [])))
  )
    return table;
  const parts = rows.map(({ cells }) => partsOf(cells[description] ?? []));
  const types = parts.filter((part) => part !== undefined).map(({ type }) => textIn(type));
  if (types.length * 2 <= rows.length || !types.some(opensWithScalar)) return table;
  return {
    ...table,
    headers: [...headers, "Type"],
    columns: { ...columns, type: headers.length },
    rows: rows.map(({ cells, ...place }, index) => {
      const { type = [], rest = cells[description] ?? [] } = parts[index] ?? {};
      return { cells: [...headers.map((_, at) => (at === description ? rest : (cells[at] ?? []))), type], ...place };
    }),
  };
}

/** "Type: T" or a marked-up T on the first line, "(T) Text", or "`T` - Text". */
function partsOf(cell: Cell): Parts | undefined {
  const start = cell.findIndex((node) => textIn([node]) !== "");
  const [first, ...others] = cell.slice(Math.max(start, 0));
  if (!first) return undefined;
  const inBrackets = isText(first) ? /^\s*\(([^()]{1,80})\)[\s:–—-]*/.exec(first.data) : null;
  if (inBrackets) return { type: [new Text(inBrackets[1] ?? "")], rest: [after(first, inBrackets), ...others] };
  const [second, ...more] = others;
  const dash = second && isText(second) ? /^\s*[:–—-]\s/.exec(second.data) : null;
  if (second && dash && isMarkedUp([first])) return { type: [first], rest: [after(second, dash), ...more] };

  const isBlock = isTag(first) && (first.name === "p" || first.name === "div");
  const end = isBlock ? 0 : others.findIndex((node) => isTag(node) && /^(?:br|p|div)$/.test(node.name));
  const line = [first, ...(end < 0 ? others : others.slice(0, end))];
  const rest = end < 0 ? [] : others.slice(end);
  const labelled = /^Type: ?(.+)/.exec(textIn(line))?.[1];
  if (labelled) return { type: [new Text(labelled)], rest };
  return isMarkedUp(line) ? { type: line, rest } : undefined;
}

function after(node: AnyNode, match: RegExpExecArray): Text {
  return new Text(isText(node) ? node.data.slice(match[0].length) : "");
}

function isMarkedUp(nodes: AnyNode[]): boolean {
  return runsOf(nodes).every((run) => isBlank(run) || run.code || run.strong || run.emphasis || run.href);
}
