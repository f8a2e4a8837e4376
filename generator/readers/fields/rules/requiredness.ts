// Whether a field is required. A row gives markers; what their absence means is decided for the whole page.
import { type Decision, inferred, stated } from "../../../model/decision.js";
import { textIn } from "../../markup/runs.js";
import { type FieldRecord, type Marker, markerText } from "../record.js";
import type { Section } from "../section.js";
import type { Role } from "../vocabulary/labels.js";
import type { Context, Dialect } from "./context.js";
import type { Field } from "./field.js";

/** A `column` speaks for every row. A `word` or a `star` stands on some. A `hint` only forbids inferring "required". */
export interface Presence extends Omit<Decision<boolean>, "basis"> {
  kind: "column" | "word" | "star" | "hint";
}

const YES = /^(?:[✓✔✅☑√●•*]|:(?:heavy_check_mark|white_check_mark|check):|yes|y|true|1|always|checked)$/u;
const NO = /^(?:[✗✘❌✖×]|:(?:x|heavy_minus_sign):|no|n|false|0)$/u;

/** Reads a table's yes-or-no columns. An answer is undefined where the table has no such column. */
export function answersOf(records: FieldRecord[]): (record: FieldRecord, role: Role) => boolean | undefined {
  const said = ({ content }: Marker): string =>
    textIn(content)
      .toLowerCase()
      .replaceAll("\ufe0f", "")
      .replace(/^[✓✔✅❌✗] (?=\w)|(?<=\w)\.$/gu, "");
  const affirmed = new Set(
    records.flatMap(({ markers }) => markers.filter((one) => YES.test(said(one))).map(({ label }) => label)),
  );
  const isYes = (marker: Marker): boolean =>
    YES.test(said(marker)) || (said(marker) === "x" && !affirmed.has(marker.label));
  const requires = (marker: Marker): boolean => {
    const text = said(marker);
    if (/^(?:required|mandatory|req|m|r)$/.test(text)) return true;
    if (marker.role === "required") return isYes(marker);
    return !isYes(marker) && (NO.test(text) || text === "x" || (text === "" && affirmed.has(marker.label)));
  };
  return ({ markers }, role) => {
    const own = markers.filter((marker) => marker.role === role);
    const asked =
      role === "required" && own.length === 0 ? markers.filter((marker) => marker.role === "optional") : own;
    return asked.length === 0 ? undefined : asked.every(role === "required" ? requires : isYes);
  };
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

export const word = (value: boolean, where: string): Presence => ({
  kind: "word",
  value,
  evidence: `"${value ? "required" : "optional"}" in ${where}`,
});

export const HINT: Presence = { kind: "hint", value: false, evidence: "its description" };

export function presenceOf(
  field: Field,
  column: boolean | undefined,
  heading: boolean | undefined,
  dialect: Dialect,
): Presence | undefined {
  const { record, flags } = field;
  const label = markerText(record, "cardinality");
  if (column !== undefined) return { kind: "column", value: column, evidence: "the table's column for it" };
  if (/^(?:required|optional|[01]\.\.[1*n])$/i.test(label)) {
    return { kind: "column", value: /^[r1]/i.test(label), evidence: `the label "${label}"` };
  }
  if (flags.has("optional") || flags.has("required")) return word(!flags.has("optional"), "its row");
  if (heading !== undefined) return { ...word(heading, "the table's heading"), kind: "column" };
  if (record.sign === "?") return { kind: "word", value: false, evidence: '"?" after its name' };
  if (record.sign === "[") return { kind: "word", value: false, evidence: "brackets around its name" };
  if (/^\(?required\)?$/i.test(markerText(record, "default"))) return word(true, "place of a default");
  const described = dialect.presenceIn(field);
  return record.sign === "*" && described?.kind !== "word"
    ? { kind: "star", value: true, evidence: '"*" on its name' }
    : described;
}

export function describedPresence({ text }: Field): Presence | undefined {
  const said = wordIn(text);
  return said !== undefined ? word(said, "its description") : DOUBT.test(text) ? HINT : undefined;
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

/** What a page marks, among the fields for which no column speaks. */
export interface Tally {
  optional: number;
  required: number;
  fields: number;
}

export function requirednessOn(sections: Section[], fields: Field[], dialect: Dialect): Context["requiredness"] {
  const open = fields.filter(({ presence, convention }) => presence?.kind !== "column" && convention !== false);
  const count = (kind: Presence["kind"], value: boolean): number =>
    open.filter(({ presence }) => presence?.kind === kind && presence.value === value).length;
  const optional = count("word", false);
  const stars = count("star", true) > 0 && starMeansRequired(sections, optional > 0) ? count("star", true) : 0;
  const unmarked = dialect.unmarked({ optional, required: count("word", true) + stars, fields: open.length });
  return ({ presence, convention, written, default: fallback }) => {
    if (presence && presence.kind !== "hint" && (presence.kind !== "star" || stars > 0))
      return stated(presence.value, presence.evidence);
    const general =
      convention === undefined
        ? unmarked
        : stated(convention, `no marker, where the page says that fields are ${convention ? "required" : "optional"}`);
    const isWeak = general?.value === true && (convention !== undefined || general.basis === "inferred");
    const mayBeLeftOut = presence !== undefined || fallback !== undefined || /\?$|^Optional[[<]/.test(written);
    return isWeak && mayBeLeftOut ? undefined : general;
  };
}

/** The opposite of what the page marks. `share` is the least share of optional fields that shows a custom. */
export function byCustom(
  { optional, required, fields }: Tally,
  share = optional > 2 ? CUSTOM : 2 * CUSTOM,
): Decision<boolean> | undefined {
  const because = (value: boolean): Decision<boolean> =>
    inferred(value, `no marker, where the page marks ${value ? "optional" : "required"} fields`);
  if (optional > 0 && optional >= fields * share && required <= optional * CUSTOM) return because(true);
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
