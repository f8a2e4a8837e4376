// What each row of a field table says, before anything is known of the other rows or types.
import type { Finding } from "../../diagnostics/diagnostic.js";
import { type Flag, nameCellOf, notationOf, typeColumn } from "./cells.js";
import type { Role } from "./columns.js";
import type { Dialect } from "./dialects.js";
import { unreadableRow } from "./findings.js";
import type { Token } from "./notation/tokens.js";
import type { FieldTable } from "./outline/entry.js";
import { flatText, linesOf, type Run, runsOf, textIn } from "./page/runs.js";
import { answersOf, type Marker, markerOf } from "./requiredness.js";
import { type Cell, cellOf, markedUpRuns, type Table, type TableRow } from "./table.js";

export interface Row {
  name: string;
  /** How far it is indented below an earlier row. */
  depth: number;
  /** The link on its name. crdoc puts the type's link there. */
  href?: string;
  notation: Token[];
  written: string;
  flags: Set<Flag | "repeated">;
  marker?: Marker;
  /** Whether the prose says that its table's unmarked rows are required. */
  convention?: boolean;
  description: Cell;
  /** The description's text. */
  text: string;
  /** Each line of its validation and notes. */
  notes: string[];
  /** The cell that lists its allowed values. */
  values: Run[];
  default?: string;
  line: number;
}

const FLAG_COLUMNS = ["nullable", "readonly", "deprecated"] as const;
const NO_DEFAULT = /^(?:[-–—]*|n\/a|none|no default|undefined|\(?(?:required|optional)\)?)$/i;

export function rowsOf({ table, required, convention }: FieldTable, dialect: Dialect, findings: Finding[]): Row[] {
  const column = typeColumn(table);
  const answers = answersOf(table);
  return table.rows.flatMap((tableRow) => {
    const cell = (role: Role): Cell => cellOf(table, tableRow, role);
    const { names, depth, sign, href, struck, rest } = nameCellOf(table, tableRow);
    const afterName = notationOf(rest);
    const typeRuns = column ? markedUpRuns(cell(column)) : rest;
    const type = column ? notationOf(typeRuns) : afterName;
    if (isDivider(tableRow, table, type.tokens)) return [];
    if (names.length === 0 || (column && afterName.tokens[0]?.kind === "word" && continuesName(rest))) {
      // The older Python client lists `additionalProperties` as a row.
      if (!dialect.sdk) findings.push(unreadableRow(tableRow.line));
      return [];
    }
    const notes = [cell("validation"), cell("notes")].flatMap((nodes) => linesOf(runsOf(nodes)));
    const description = cell(table.columns.description === undefined && !dialect.sdk ? "notes" : "description");
    const text = textIn(description);
    const label = textIn(cell("label"));
    const flags: Row["flags"] = new Set([...afterName.flags, ...type.flags, ...flagsIn(notes)]);
    for (const flag of FLAG_COLUMNS) if (answers(tableRow, flag)) flags.add(flag);
    if (struck) flags.add("deprecated");
    if (/^repeated$|^\d\.\.[*n]$/i.test(label)) flags.add("repeated");
    const defaultCell = textIn(cell("default"));
    const evidence = {
      column: answers(tableRow, "required"),
      heading: required,
      label,
      flags,
      sign,
      text,
      defaultCell,
    };
    const row: Omit<Row, "name"> = {
      depth,
      href,
      notation: type.tokens,
      written: flatText(typeRuns),
      flags,
      marker: markerOf(evidence, dialect),
      convention,
      description,
      text,
      notes: description === cell("notes") ? [] : notes,
      values: runsOf(cell("values")),
      default: NO_DEFAULT.test(defaultCell) ? defaultIn(notes, description, dialect) : defaultCell,
      line: tableRow.line,
    };
    // Kotlin and Swift clients put a name that is a keyword in backticks.
    return names.map((name) => ({ ...row, name: dialect.sdk ? name.replaceAll("`", "") : name }));
  });
}

/** An empty row, an ellipsis, or a title for the rows below. */
function isDivider({ cells }: TableRow, { columns }: Table, notation: Token[]): boolean {
  const filled = cells.map((cell) => /[\p{L}\p{N}]/u.test(textIn(cell)));
  return (
    notation.every(({ text }) => /^-*$/.test(text)) &&
    filled.every((isFilled, index) => !isFilled || index === columns.name)
  );
}

/** "First name" is a caption and not a key, but a badge or a footnote may follow a key. */
function continuesName([tail]: Run[]): boolean {
  return /^ +[\p{L}\p{N}]/u.test(tail?.text ?? "");
}

/** `[optional] [readonly]`, `Required: {}`, and "Required, at most 80 characters". */
function flagsIn(notes: string[]): Flag[] {
  const items = notes.flatMap((line) => line.replace(/\[default to .*/, "").split(/[[\],;.]/));
  return items.flatMap((item) => {
    const word = /^(required|optional|read-?only|nullable|deprecated)(?:: ?(?:\{ ?\}|true))?$/i.exec(item.trim())?.[1];
    return word ? [word.toLowerCase().replace("-", "") as Flag] : [];
  });
}

function defaultIn(notes: string[], description: Cell, dialect: Dialect): string | undefined {
  const noted = notes.map((line) => /\[default to (.*)\]$/.exec(line.slice(0, 2000))?.[1]).find(Boolean);
  // Clients that have no default print their language's nothing.
  if (noted) return /^(?:undefined|null|nil|None|nothing)$/.test(noted) ? undefined : noted;
  const lines = linesOf(runsOf(description));
  const pattern = dialect.protobuf ? /(?:^| )Default: (\S+)$/ : /^Default: (.+)$/;
  return lines.map((line) => pattern.exec(line)?.[1]).findLast(Boolean);
}
