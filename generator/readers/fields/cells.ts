// The cells that name a field and its type, which may be one cell, and the markers that stand in them.
import { rawText } from "../markup/html.js";
import { speaksOfFields } from "./columns.js";
import { isScalarName } from "./notation/scalars.js";
import { spelling, type Token, tokensOf } from "./notation/tokens.js";
import { flatText, isBlank, type Run } from "./page/runs.js";
import { cellOf, markedUpRuns, type Table, type TableRow } from "./table.js";

export interface NameCell {
  /** More than one where a row describes several fields alike. */
  names: string[];
  /** How many marks of indentation put it below an earlier row. */
  depth: number;
  /** `?` or `*` directly on the name, or `[` for brackets around it. */
  sign?: string;
  href?: string;
  struck: boolean;
  /** What follows the name: its type, markers, or both. */
  rest: Run[];
}

const INDENT = /^(?:[\s»›↳└├│─⮑→>]|- )*/;
/** Spaces that a browser shows. A single no-break space is more often a slip than an indent. */
const WIDE_INDENT = /^[ \t\n]*(\u00a0{2,}|[\u2002\u2003]+)/;

export function nameCellOf(table: Table, row: TableRow): NameCell {
  const cell = cellOf(table, row, "name");
  const runs = markedUpRuns(cell);
  const start = runs.findIndex((run) => run.text.replace(INDENT, "").replace("*", "").trim() !== "");
  const first = runs[start];
  if (!first) return { names: [], depth: 0, struck: false, rest: [] };
  const indent = INDENT.exec(flatText(runs))?.[0] ?? "";
  const text = first.text.replace(INDENT, "").trimEnd();
  const starred = text.startsWith("*") || flatText(runs.slice(0, start)).endsWith("*");
  const name = /^\*? ?([^\s(:,?*]+(?::[^\s(:,?*]+)*)/.exec(text);
  // Code is a name whatever it holds, unless it declares one: `id: string`.
  const length = first.code && !/[:(?*,]/.test(text) ? text.length : (name?.[0].length ?? 0);
  const names = [first.code && length === text.length && !starred ? text : (name?.[1] ?? "")];
  const rest = [{ ...first, text: text.slice(length) }, ...runs.slice(start + 1)];
  const after = flatText(rest);
  const others = /^[,/] ?[\w.-]+(?: ?[,/] ?[\w.-]+){0,20}$/.test(after) && table.columns.type !== undefined;
  // Go's pointer stands apart from the name and touches its type.
  const sign = starred ? "*" : /^(?:\?|\*(?![\w[]))/.exec(after)?.[0];
  const bracketed = /^\[(\w+)\]$/.exec(names[0] ?? "")?.[1];
  const own = bracketed === undefined ? names.filter(Boolean) : [bracketed];
  const spaces = WIDE_INDENT.exec(cell.map(rawText).join(""))?.[1]?.length ?? 0;
  return {
    names: others ? [...own, ...after.split(/[ ,/]+/).filter(Boolean)] : own,
    depth: (indent.match(/[»›↳└├│⮑→>-]/g)?.length ?? 0) + spaces,
    sign: bracketed === undefined ? sign : "[",
    href: first.href,
    struck: first.struck === true,
    rest: others ? [] : rest,
  };
}

export type Flag = "required" | "optional" | "deprecated" | "nullable" | "readonly";

const FLAGS = new Map<string, Flag>([
  ["required", "required"],
  ["mandatory", "required"],
  ["optional", "optional"],
  ["deprecated", "deprecated"],
  ["nullable", "nullable"],
  ["readonly", "readonly"],
  ["read-only", "readonly"],
]);

export interface Notation {
  tokens: Token[];
  flags: Flag[];
}

/** Parts a notation from the markers in and around it: `string, optional`, `(uuid, required)`, `[Required]`. */
export function notationOf(runs: Run[]): Notation {
  const all = tokensOf(runs);
  const notation: Notation = { tokens: [], flags: [] };
  const { tokens, flags } = notation;
  for (let at = 0; at < all.length; at++) {
    const token = all[at] as Token;
    const [before, after] = [spelling(tokens.at(-1)), spelling(all[at + 1])];
    const flag = token.href ? undefined : FLAGS.get(spelling(token));
    const isGeneric = (after === "<" || after === "[") && flag !== "required";
    if (!flag || isGeneric || /^(?:if|when|unless|for|on|only|in|with|except)$/.test(after) || before === "not") {
      if (tokens.length > 0 || !/^[:?,-]$/.test(spelling(token)) || isNullMark(all, at)) tokens.push(token);
      continue;
    }
    flags.push(flag);
    const enclosed = (before === "(" && after === ")") || (before === "[" && after === "]");
    if (enclosed || /^[,;|/-]$/.test(before)) tokens.pop();
    if (enclosed || (after === "," && before !== ",")) at++;
  }
  return notation;
}

/** `?string` may be null, where the `?` of `name?: string` belongs to the name. */
function isNullMark(tokens: Token[], at: number): boolean {
  return spelling(tokens[at]) === "?" && tokens[at + 1] !== undefined && spelling(tokens[at + 1]) !== ":";
}

/** The column that holds the types. A "Value" column does where it is full of type names. */
export function typeColumn(table: Table): "type" | "value" | undefined {
  if (table.columns.type !== undefined) return "type";
  const holdsType = (row: TableRow): boolean =>
    isScalarName(tokensOf(markedUpRuns(cellOf(table, row, "value")))[0]?.text ?? "");
  const ofFields = speaksOfFields(table.headers[table.columns.name ?? -1] ?? "");
  return ofFields && table.rows.length > 0 && most(table.rows, holdsType) ? "value" : undefined;
}

const fieldTables = new WeakMap<Table, boolean>();

/** Whether a table gives fields and their types. Several steps ask, and the answer may take reading every row. */
export function holdsFields(table: Table): boolean {
  const known = fieldTables.get(table) ?? judge(table);
  fieldTables.set(table, known);
  return known;
}

function judge(table: Table): boolean {
  if (table.columns.name === undefined) return false;
  if (typeColumn(table)) return true;
  if (table.rows.length === 0) return speaksOfFields(table.headers[table.columns.name] ?? "");
  return most(table.rows, (row) => sharesCellWithType(nameCellOf(table, row)));
}

/** A second word of a name is no type: a type is set apart by its markup or its punctuation. */
function sharesCellWithType({ rest }: NameCell): boolean {
  const [word] = notationOf(rest).tokens.filter((token) => token.kind === "word");
  if (!word) return false;
  const apart = rest
    .slice(1)
    .some((run) => run.text === "\n" || (!isBlank(run) && (run.emphasis || run.code || run.href)));
  return apart || isScalarName(word.text) || /^\??:/.test(flatText(rest));
}

function most<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 >= items.length;
}
