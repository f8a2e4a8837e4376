// A field's type: its notation, made exact by what the rest of its row and the page say.
import type { TypeExpression } from "../../model.js";
import {
  isNullable,
  isPrimitive,
  listOf,
  literal,
  mapOf,
  NULL,
  NUMBER,
  STRING,
  UNKNOWN,
  unionOf,
} from "../../shape.js";
import type { Context } from "./context.js";
import { unknownNotation } from "./findings.js";
import { listAfter } from "./listings.js";
import { parseNotation } from "./notation/parser.js";
import { BARE_LIST, FREE_FORM, meaningOf } from "./notation/scalars.js";
import { type Token, tokensOf } from "./notation/tokens.js";
import { literalsIn, numberIn, type Value, valueIn } from "./notation/values.js";
import type { Entry, Identity } from "./outline/entry.js";
import { linesOf, runsOf } from "./page/runs.js";
import { entryLinked, entryNested, namesFor, outsideType, referenceTo } from "./references.js";
import type { Row } from "./rows.js";

export interface Written {
  notation: Token[];
  written: string;
  line: number;
}

export function parsedType({ notation, written, line }: Written, owner: Identity, context: Context): TypeExpression {
  const type = parseNotation(notation, namesFor(owner, context.catalogue, context.dialect), line);
  if (!type) context.findings.push(unknownNotation(written, line));
  return type ?? UNKNOWN;
}

export function fieldType(row: Row, owner: Identity, context: Context): TypeExpression {
  const parsed = withValues(parsedType(row, owner, context), row, context);
  const described = objectDescribed(row, owner, context);
  const type = (described && withObject(parsed, described)) ?? parsed;
  const whole = row.flags.has("repeated") && type.kind !== "list" ? (protobufMap(type, context) ?? listOf(type)) : type;
  const addsNull = row.flags.has("nullable") && !isNullable(whole) && !isPrimitive(whole, "unknown");
  return addsNull ? unionOf([whole, NULL]) : whole;
}

/** The type that a plain `object` stands for, where a heading has the field's path or its name has a link. */
function objectDescribed({ name, href }: Row, owner: Identity, { catalogue }: Context): TypeExpression | undefined {
  const entry = entryNested(catalogue, owner, name) ?? entryLinked(catalogue, owner, href);
  if (entry) return entry.fields.length > 0 ? referenceTo(entry) : undefined;
  return href?.includes("#objectmeta-") ? outsideType("ObjectMeta", href) : undefined;
}

/** Puts `object` in the place of what a type leaves open. Undefined if it leaves nothing open. */
export function withObject(type: TypeExpression, object: TypeExpression): TypeExpression | undefined {
  return replaced(type, (part) => {
    const meaning = meaningOf(part);
    return meaning === FREE_FORM ? object : meaning === BARE_LIST ? listOf(object) : undefined;
  });
}

/** Replaces what lists, maps and unions hold. Undefined if `replacement` takes nothing. */
function replaced(
  type: TypeExpression,
  replacement: (part: TypeExpression) => TypeExpression | undefined,
): TypeExpression | undefined {
  const own = replacement(type);
  if (own) return own;
  if (type.kind === "union") {
    const members = type.members.map((member) => replaced(member, replacement));
    return members.some(Boolean) ? unionOf(type.members.map((member, index) => members[index] ?? member)) : undefined;
  }
  const inner = type.kind === "list" ? type.element : type.kind === "map" ? type.value : undefined;
  const changed = inner && replaced(inner, replacement);
  return changed && (type.kind === "list" ? listOf(changed) : mapOf(changed));
}

/** protobuf compiles `map<K, V> labels` to a nested message `LabelsEntry`, and protoc-gen-doc shows that. */
export function mapValueOf(entry: Entry, { dialect, rows }: Context): Row | undefined {
  const [key, value, ...more] = rows.get(entry) ?? [];
  const isEntry = dialect.protobuf && /\.\w*Entry$/.test(entry.name.slice(-200)) && more.length === 0;
  return isEntry && key?.name === "key" && value?.name === "value" && !value.flags.has("repeated") ? value : undefined;
}

function protobufMap(type: TypeExpression, context: Context): TypeExpression | undefined {
  const entry = type.kind === "named" ? context.catalogue.bySource.get(type.leaf.target ?? "") : undefined;
  const value = entry && mapValueOf(entry, context);
  return value && mapOf(parsedType(value, entry, context));
}

/** The values in crd-ref-docs's `Enum: [a b]`, where an empty string shows only as one more space. */
export function enumValidation(lines: string[]): string[] | undefined {
  const list = lines.map((line) => /^(?:items:)?Enum: \[(.*)\]$/.exec(line)?.[1]).find(Boolean);
  return list === undefined ? undefined : [...new Set(list.split(" ").map((value) => value.replace(/^"|"$/g, "")))];
}

const VALUES_FOLLOW = /\b(?:one of|(?:possible|allowed|valid|accepted|supported) values(?: are)?|enum)\b/i;

function withValues(type: TypeExpression, row: Row, context: Context): TypeExpression {
  const values = allowedValues(row, context);
  if (!values) return type;
  const numbers = values.map((value) => numberIn(String(value))).filter((number) => number !== undefined);
  const allNumbers = numbers.length === values.length;
  // `enum` alone doesn't say that its values are strings.
  const isBareEnum = allNumbers && !context.dialect.typeHeadings && /^enum\b/i.test(row.written);
  const narrowed = replaced(type, (part) => {
    if (part === STRING) return unionOf((isBareEnum ? values : values.map(String)).map(literal));
    return allNumbers && meaningOf(part) === NUMBER ? unionOf(numbers.map(literal)) : undefined;
  });
  return narrowed ?? type;
}

function allowedValues(row: Row, { dialect }: Context): Value[] | undefined {
  const validated = enumValidation(row.notes);
  if (validated) return validated;
  const runs = runsOf(row.description);
  if (dialect.typeHeadings) {
    // crdoc has a line for them; its first releases put them in brackets after the description.
    const line =
      runs.some(({ text, emphasis }) => emphasis && text === "Enum") &&
      linesOf(runs).findLast((text) => text.startsWith("Enum: "));
    if (line) return line.slice("Enum: ".length).split(/,(?: |$)/);
    return row.written === "enum" ? /\[([^[\]]+)\]$/.exec(row.text)?.[1]?.split(" ") : undefined;
  }
  const inColumn = literalsIn(tokensOf(row.values));
  if (inColumn?.kind === "union") {
    // A range or a pattern is no list of values.
    const values = inColumn.members.flatMap((member) => (member.kind === "literal" ? [member.value as Value] : []));
    return values.some((value) => /^\d+-\d+$|\.\./.test(String(value))) ? undefined : values;
  }
  const listed = listAfter(runs, VALUES_FOLLOW);
  const isList = listed.length > 1 && listed.every(({ code, href }) => code && !href);
  // "Exactly one of `url` or `file` must be set" runs on, and "Requires one of…" speaks of other fields.
  const isAboutFields = /\b(?:exactly|least|most|only|requires?|provide|specify|set|with) one of\b/i.test(row.text);
  return isList && !isAboutFields ? listed.map(({ text }) => valueIn(text.trim())) : undefined;
}
