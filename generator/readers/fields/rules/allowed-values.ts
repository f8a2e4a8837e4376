// The values that a field allows. A list that is open, or about anything else, must not close its type.
import { isNullable, isPrimitive } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { currentRuns, flatText, type Run } from "../../markup/runs.js";
import { kindOf } from "../notation/scalars.js";
import { isNull, isOpenEnded, unionOfValues, type Value, valueIn, valuesIn } from "../notation/values.js";
import { contentOf } from "../record.js";
import {
  EACH,
  HEDGE,
  LEADS_UP,
  NO_VALUE,
  OFFERS_VALUE,
  OPEN_ENDED,
  QUALIFIES_LIST,
  VALUES_FOLLOW,
} from "../vocabulary/values.js";
import type { Field } from "./field.js";
import { listAfter } from "./listings.js";
import { replaced } from "./replace.js";

const LONGEST_LEAD = 400;

/** Puts the values in the place of a type's strings or numbers. `written` is its notation. */
export function withValues(type: TypeExpression, values: Value[] | undefined, written = ""): TypeExpression {
  if (!values) return type;
  // `enum` alone doesn't say that its values are strings.
  const isBareEnum = /^enum\b/i.test(written) && unionOfValues(values, "number") !== undefined;
  const own = isNullable(type) ? values.filter((value) => !isNull(value)) : values;
  const narrowed = replaced(type, (part) => {
    if (isPrimitive(part, "string")) return unionOfValues(own, isBareEnum ? undefined : "string");
    return kindOf(part) === "number" ? unionOfValues(own, "number") : undefined;
  });
  return narrowed ?? type;
}

/** A generator prints each value as it is, so none is `null` or a placeholder. */
export const printedValues = (texts: string[] | undefined): Value[] | undefined =>
  texts?.map((text) => ({ text, form: "quoted" }));

/** The values in a validation rule `Enum: [a b]`, where an empty string shows only as one more space. */
export function validatedValues(lines: string[]): Value[] | undefined {
  const list = lines.map((line) => /^(?:items:)?Enum: \[(.*)\]$/.exec(line)?.[1]).find(Boolean);
  return printedValues(
    list === undefined ? undefined : [...new Set(list.split(" ").map((text) => text.replace(/^"|"$/g, "")))],
  );
}

/** The values under a label for them, else in the description, if nothing on the page leaves room for more. */
export function listedValues(field: Field, isList: boolean): Value[] | undefined {
  const described = currentRuns(field.description);
  const values = valuesIn(currentRuns(contentOf(field.record, "values"))) ?? describedValues(described, isList);
  if (!values || isOpenEnded(values) || saysOpen([field.text, ...field.notes].join(" "))) return undefined;
  const fallback =
    !isList && field.default !== undefined && /^\S+$/.test(field.default) ? valueIn(field.default).text : "";
  const lacksDefault =
    !NO_VALUE.test(fallback) && !values.some(({ text }) => text.toLowerCase() === fallback.toLowerCase());
  return lacksDefault || offersAnother(described, values) ? undefined : values;
}

/** "Use `none` to turn it off." */
function offersAnother(runs: Run[], values: Value[]): boolean {
  const known = new Set(["null", ...values.map(({ text }) => text)]);
  const isOffered = (index: number): boolean => OFFERS_VALUE.test(runs[index - 1]?.text.slice(-40) ?? "");
  return runs.some(({ code, text }, index) => code && !known.has(valueIn(text.trim()).text) && isOffered(index));
}

export function saysOpen(text: string): boolean {
  return OPEN_ENDED.some((pattern) => pattern.test(text.slice(0, 10_000)));
}

/** "One of `a`, `b`." Two such lists each hold in one case. */
function describedValues(runs: Run[], isList: boolean): Value[] | undefined {
  const listed = listAfter(runs, VALUES_FOLLOW);
  if (listed.length < 2 || !listed.every(({ code, href }) => code && !href)) return undefined;
  const lead = leadOf(runs);
  const rest = runs.slice(runs.lastIndexOf(listed.at(-1) as Run) + 1);
  const hasSecondList = listAfter(rest, VALUES_FOLLOW).length > 0;
  // What follows a semicolon or a bracket still belongs to the list's sentence.
  const isHedged = HEDGE.test(lead) || QUALIFIES_LIST.test(flatText(rest).split(". ")[0] ?? "");
  if (!LEADS_UP.test(lead) || isHedged || hasSecondList || (!isList && EACH.test(lead))) return undefined;
  return listed.map(({ text }) => valueIn(text.trim()));
}

/** The part of its sentence that comes before the phrase. */
function leadOf(runs: Run[]): string {
  const at = runs.findIndex((run) => !run.code && VALUES_FOLLOW.test(run.text));
  const own = runs[at]?.text ?? "";
  const before = runs.slice(0, at).map(({ text }) => text);
  const text = (before.join("") + own.slice(0, own.search(VALUES_FOLLOW))).slice(-LONGEST_LEAD);
  return (text.split(/(?<!\be\.g)[.!?] |\n/).at(-1) ?? "").trim();
}
