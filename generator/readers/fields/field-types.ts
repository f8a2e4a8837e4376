// A field's type: its notation, made exact by what the rest of its row and the page say.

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
} from "../../model/shape.js";
import type { TypeExpression } from "../../model/type-doc.js";
import type { Context } from "./context.js";
import { describedValues } from "./described-values.js";
import { ambiguousNotation, unknownNotation } from "./findings.js";
import { describedAs } from "./notation/encodings.js";
import { parseNotation } from "./notation/parser.js";
import { BARE_LIST, FREE_FORM, meaningOf } from "./notation/scalars.js";
import { type Token, tokensOf } from "./notation/tokens.js";
import { literalsIn, numberIn, type Value } from "./notation/values.js";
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
  let isGuess = false;
  const type = parseNotation(notation, namesFor(owner, context.catalogue, context.dialect), line, () => {
    isGuess = true;
  });
  if (!type) context.findings.push(unknownNotation(written, line));
  else if (isGuess) context.findings.push(ambiguousNotation(written, line));
  return type ?? UNKNOWN;
}

export function fieldType(row: Row, owner: Identity, context: Context): TypeExpression {
  const parsed = withValues(withEncoding(parsedType(row, owner, context), row, context), row, context);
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

/** A `timestamp` is a number where its description counts from the epoch. A generator's types say that themselves. */
function withEncoding(type: TypeExpression, row: Row, { dialect }: Context): TypeExpression {
  return dialect.typeHeadings ? type : (replaced(type, (part) => describedAs(part, row.text)) ?? type);
}

function withValues(type: TypeExpression, row: Row, context: Context): TypeExpression {
  const values = allowedValues(type, row, context);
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

function allowedValues(type: TypeExpression, row: Row, { dialect }: Context): Value[] | undefined {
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
  return describedValues(runs, type.kind === "list" || type.kind === "map" || row.flags.has("repeated"));
}
