// The values that a description allows: "One of `a`, `b`." A list that is about anything else must not close the type.
import { literal, NUMBER, STRING, unionOf } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { flatText, type Run, runsOf } from "../../markup/runs.js";
import { meaningOf } from "../notation/scalars.js";
import { tokensOf } from "../notation/tokens.js";
import { literalsIn, numberIn, type Value, valueIn } from "../notation/values.js";
import { contentOf } from "../record.js";
import type { Field } from "./field.js";
import { listAfter } from "./listings.js";
import { replaced } from "./replace.js";

const VALUES_FOLLOW = /\b(?:one of|(?:possible|allowed|valid|accepted|supported) values(?: are)?|enum)\b/i;
/** How a sentence leads up to the field's own values. "Requires one of…" and "Its owner is one of…" don't. */
const LEADS_UP =
  /(?:^|[,;:(–—-]|\b(?:be|be set to|accepts|takes|the)|(?:^|[,;] |\b(?:it|this|which|value|each|item|element) )is)$/i;
/** Words that make the list a ban, a condition or a sample. */
const HEDGE =
  /\b(?:not|never|cannot|no|except|unless|if|when|whenever|while|example|instance|such as|e\.g|usually|typically|often|commonly|prefix|suffix)\b|n['’]t\b/i;
/** The string is made of such values, or others are allowed too. */
const OPEN =
  /\b(?:separated|delimited)\b|\b(?:other|custom) (?:values?|strings?) (?:is|are|may|can)\b(?! (?:not|rej))/i;
const EACH = /\b(?:each|every)\b/i;
const LONGEST_LEAD = 400;

export function describedValues(runs: Run[], isList: boolean): Value[] | undefined {
  const listed = listAfter(runs, VALUES_FOLLOW);
  if (listed.length < 2 || !listed.every(({ code, href }) => code && !href)) return undefined;
  const lead = leadOf(runs);
  if (!LEADS_UP.test(lead) || HEDGE.test(lead) || OPEN.test(flatText(runs))) return undefined;
  return isList || !EACH.test(lead) ? listed.map(({ text }) => valueIn(text.trim())) : undefined;
}

/** The part of its sentence that comes before the phrase. */
function leadOf(runs: Run[]): string {
  const at = runs.findIndex((run) => !run.code && VALUES_FOLLOW.test(run.text));
  const own = runs[at]?.text ?? "";
  const before = runs.slice(0, at).map(({ text }) => text);
  const text = (before.join("") + own.slice(0, own.search(VALUES_FOLLOW))).slice(-LONGEST_LEAD);
  return (text.split(/(?<!\be\.g)[.!?] |\n/).at(-1) ?? "").trim();
}

/** The values in a validation rule `Enum: [a b]`, where an empty string shows only as one more space. */
export function enumValidation(lines: string[]): string[] | undefined {
  const list = lines.map((line) => /^(?:items:)?Enum: \[(.*)\]$/.exec(line)?.[1]).find(Boolean);
  return list === undefined ? undefined : [...new Set(list.split(" ").map((value) => value.replace(/^"|"$/g, "")))];
}

export function withValues(type: TypeExpression, values: Value[] | undefined, written = ""): TypeExpression {
  if (!values) return type;
  const numbers = values.map((value) => numberIn(String(value))).filter((number) => number !== undefined);
  const allNumbers = numbers.length === values.length;
  const isBareEnum = allNumbers && /^enum\b/i.test(written);
  const narrowed = replaced(type, (part) => {
    if (part === STRING) return unionOf((isBareEnum ? values : values.map(String)).map(literal));
    return allNumbers && meaningOf(part) === NUMBER ? unionOf(numbers.map(literal)) : undefined;
  });
  return narrowed ?? type;
}

export function listedValues(field: Field, type: TypeExpression): Value[] | undefined {
  const inColumn = literalsIn(tokensOf(runsOf(contentOf(field.record, "values"))));
  if (inColumn?.kind === "union") {
    const values = inColumn.members.flatMap((member) => (member.kind === "literal" ? [member.value as Value] : []));
    return values.some((value) => /^\d+-\d+$|\.\./.test(String(value))) ? undefined : values;
  }
  return describedValues(
    runsOf(field.description),
    type.kind === "list" || type.kind === "map" || field.flags.has("repeated"),
  );
}
