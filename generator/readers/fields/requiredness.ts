// Whether a field is required. A row gives markers; what their absence means is decided for the whole page.
import { type Decision, inferred, stated } from "../../model/decision.js";
import { columnsLike, type Role } from "./columns.js";
import type { Dialect } from "./dialects.js";
import { textIn } from "./page/runs.js";
import type { Section } from "./page/sections.js";
import type { Row } from "./rows.js";
import type { Table, TableRow } from "./table.js";

/** A `column` speaks for every row. A `word` or a `star` stands on some. A `hint` only forbids inferring "required". */
export interface Marker extends Omit<Decision<boolean>, "basis"> {
  kind: "column" | "word" | "star" | "hint";
}

const YES = /^(?:[✓✔✅☑√●•*]|:(?:heavy_check_mark|white_check_mark|check):|yes|y|true|1|always|checked)$/u;
const NO = /^(?:[✗✘❌✖×]|:(?:x|heavy_minus_sign):|no|n|false|0)$/u;

/** Reads a table's yes-or-no columns. An answer is undefined where the table has no such column. */
export function answersOf(table: Table): (row: TableRow, role: Role) => boolean | undefined {
  const said = ({ cells }: TableRow, column: number): string => {
    const text = textIn(cells[column] ?? [])
      .toLowerCase()
      .replaceAll("\ufe0f", "");
    return text.replace(/^[✓✔✅❌✗] (?=\w)|(?<=\w)\.$/gu, "");
  };
  const ticks = new Map<number, boolean>();
  // An "x" ticks a box, unless the column has a better way to say yes.
  const isYes = (row: TableRow, column: number): boolean => {
    if (!ticks.has(column)) ticks.set(column, !table.rows.some((other) => YES.test(said(other, column))));
    return YES.test(said(row, column)) || (said(row, column) === "x" && ticks.get(column) === true);
  };
  const presence = table.columns.required === undefined ? "optional" : "required";
  const requires = (row: TableRow, column: number): boolean => {
    const text = said(row, column);
    if (/^(?:required|mandatory|req|m|r)$/.test(text)) return true;
    if (presence === "required") return isYes(row, column);
    return !isYes(row, column) && (NO.test(text) || text === "x" || (text === "" && ticks.get(column) === false));
  };
  const uses = columnsLike(table.headers, table.columns[presence]);
  return (row, role) => {
    if (role === "required") return uses.length === 0 ? undefined : uses.every((column) => requires(row, column));
    const column = table.columns[role];
    return column === undefined ? undefined : isYes(row, column);
  };
}

interface Evidence {
  column?: boolean;
  heading?: boolean;
  label: string;
  flags: Row["flags"];
  sign?: string;
  text: string;
  defaultCell: string;
}

/** The word alone, as a sentence or in brackets, at either end of a description. "Required if…" is not one. */
const OPENING = /^(?:[([](required|optional)(?:[,;][^()[\]]*)?[)\]]|(required|optional)(?: ?[.:;,!–—]| -|$| ))/i;
const CLOSING = /(?:[([](required|optional)[)\]]\.?|[.;] (required|optional)\.?)$/i;
const CONDITION = /^[\s.:;,)\]-]*(?:if|when|unless|only|for|except|but)\b/i;

/** Prose that lets a field be absent, without being a marker. */
const DOUBT = new RegExp(
  [
    "^(?:(?:an? )?optional|required|conditional)",
    String.raw`\b(?:this(?: \w+)?|it|field|parameter|property|value) is optional\b`,
    "[.(] ?optional|, optional[.)]?$",
    String.raw`\bdefaults to\b|\bdefault: `,
    String.raw`\b(?:if|when) (?:omitted|absent|unset|not (?:set|specified|provided|given))\b`,
    String.raw`\b(?:may|can) be (?:omitted|absent|missing|left out)\b`,
    String.raw`\bonly (?:present|included)\b|\b(?:present|included) only\b|\bnot required\b`,
  ].join("|"),
  "i",
);

export function markerOf(evidence: Evidence, dialect: Dialect): Marker | undefined {
  const { column, heading, label, flags, sign, text, defaultCell } = evidence;
  const word = (value: boolean, where: string): Marker => ({
    kind: "word",
    value,
    evidence: `"${value ? "required" : "optional"}" in ${where}`,
  });
  if (column !== undefined) return { kind: "column", value: column, evidence: "the table's column for it" };
  if (/^(?:required|optional|[01]\.\.[1*n])$/i.test(label)) {
    return { kind: "column", value: /^[r1]/i.test(label), evidence: `the label "${label}"` };
  }
  if (flags.has("optional") || flags.has("required")) return word(!flags.has("optional"), "its row");
  if (heading !== undefined) return { ...word(heading, "the table's heading"), kind: "column" };
  if (sign === "?") return { kind: "word", value: false, evidence: '"?" after its name' };
  if (sign === "[") return { kind: "word", value: false, evidence: "brackets around its name" };
  if (/^\(?required\)?$/i.test(defaultCell)) return word(true, "place of a default");
  if (dialect.optionalMarker?.test(text)) return word(false, "its description");
  const said = dialect.typeHeadings ? undefined : wordIn(text);
  if (said !== undefined) return word(said, "its description");
  if (sign === "*") return { kind: "star", value: true, evidence: '"*" on its name' };
  const isDoubtful = dialect.typeHeadings ? /^optional\b/i : DOUBT;
  return isDoubtful.test(text) ? { kind: "hint", value: false, evidence: "its description" } : undefined;
}

function wordIn(text: string): boolean | undefined {
  const opening = OPENING.exec(text.slice(0, 200));
  const match = opening ?? CLOSING.exec(text.slice(-20));
  if (!match) return undefined;
  const isRequired = (match[1] ?? match[2])?.toLowerCase() === "required";
  if (!opening) return isRequired;
  // "Required fields are…" is prose, where "Required The key…" is a bold marker and its description.
  const rest = text.slice(opening[0].length, 200);
  const runsOn = opening[0].endsWith(" ") && !/^[A-Z]/.test(rest);
  if (!isRequired) return runsOn ? undefined : false;
  return runsOn || CONDITION.test(rest) || /[,;] ?(?:if|when|unless)/.test(opening[0]) ? undefined : true;
}

/** Below this share of a page's rows, a marker is a remark on those rows and not the page's custom. */
const CUSTOM = 0.1;

export type Requiredness = (row: Row) => Decision<boolean> | undefined;

export function requirednessOn(sections: Section[], rows: Row[], dialect: Dialect): Requiredness {
  const open = rows.filter(({ marker, convention }) => marker?.kind !== "column" && convention !== false);
  const count = (kind: Marker["kind"], value: boolean): number =>
    open.filter(({ marker }) => marker?.kind === kind && marker.value === value).length;
  const optional = count("word", false);
  const stars = count("star", true) > 0 && starMeansRequired(sections, optional > 0) ? count("star", true) : 0;
  const unmarked = unmarkedRows(dialect, optional, count("word", true) + stars, open.length);
  return (row) => {
    const { marker } = row;
    if (marker && marker.kind !== "hint" && (marker.kind !== "star" || stars > 0)) {
      return stated(marker.value, marker.evidence);
    }
    const general = row.convention === undefined ? unmarked : statedInProse(row.convention);
    const isInferred = general?.value === true && dialect.unmarked === "by-page";
    const mayBeLeftOut = marker !== undefined || row.default !== undefined || row.written.endsWith("?");
    return isInferred && (mayBeLeftOut || /^Optional[[<]/.test(row.written)) ? undefined : general;
  };
}

function statedInProse(value: boolean): Decision<boolean> {
  return {
    value,
    basis: "stated",
    evidence: `no marker, where the page says that fields are ${value ? "required" : "optional"}`,
  };
}

function unmarkedRows(
  dialect: Dialect,
  optional: number,
  required: number,
  rows: number,
): Decision<boolean> | undefined {
  const because = (value: boolean): Decision<boolean> =>
    inferred(value, `no marker, where ${dialect.name} marks ${value ? "optional" : "required"} fields`);
  if (dialect.unmarked === "unstated") return undefined;
  if (dialect.unmarked !== "by-page") return because(dialect.unmarked === "required");
  const share = optional > 2 ? CUSTOM : 2 * CUSTOM;
  const isCustom = optional > 0 && (dialect.optionalMarker !== undefined || optional >= rows * share);
  if (isCustom && required <= optional * CUSTOM) return because(true);
  return required > 0 && optional === 0 ? because(false) : undefined;
}

/** A star is a footnote's sign too. It means "required" where the page says so, or leaves it nothing else to mean. */
function starMeansRequired(sections: Section[], marksOptional: boolean): boolean {
  const paragraphs = sections.flatMap(({ prose }) => prose.map((node) => textIn([node])));
  const explaining = paragraphs.filter((text) => /^\*|[ (]\*[ ).]|asterisk/i.test(text));
  const isLegend = (text: string): boolean =>
    /\b(?:required|mandatory)\b/i.test(text) && !/^\*.*\b(?:if|when|unless|only|not|one of|either|for)\b/i.test(text);
  return explaining.length > 0 ? explaining.some(isLegend) : !marksOptional;
}
