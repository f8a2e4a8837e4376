// What each entry of a page is: an object, an enum, a union or another name for a type.

import { listOf, NUMBER, STRING, UNKNOWN, unionOf } from "../../model/shape.js";
import type { NamedType, TypeDoc, TypeExpression } from "../../model/type-doc.js";
import type { Context } from "./context.js";
import { describeType } from "./descriptions.js";
import { asEnum, type Member, membersOf } from "./enums.js";
import { mapValueOf, parsedType } from "./field-types.js";
import { listedAlternatives, listedBases, underlyingType, validationOf } from "./listings.js";
import { singulars } from "./notation/names.js";
import { parseNotation } from "./notation/parser.js";
import { FREE_FORM, isScalarName, meaningOf, NUMBER_OR_STRING } from "./notation/scalars.js";
import { tokensOf } from "./notation/tokens.js";
import { valueIn } from "./notation/values.js";
import { addFields, typeDoc } from "./objects.js";
import { type Entry, sourceOf } from "./outline/entry.js";
import { flatText, type Run } from "./page/runs.js";
import { entryLinked, namesFor } from "./references.js";

/** An entry's type, and then those nested in it. */
export function declarationsOf(entry: Entry, context: Context): TypeDoc[] {
  if (mapValueOf(entry, context)) return [];
  const type = typeDoc(entry, entry.line, describeType(entry, context));
  const alias = (target: TypeExpression): TypeDoc[] => [{ ...type, body: { kind: "alias", type: target } }];
  const underlying = underlyingOf(entry, context);
  // crd-ref-docs shows the fields of a list's items under the list as well.
  const isCollection =
    underlying?.kind === "list" || (underlying?.kind === "map" && meaningOf(underlying) !== FREE_FORM);
  if (underlying && isCollection) return alias(underlying);
  if (entry.fields.length > 0) {
    const bases = context.dialect.typeHeadings ? [] : basesOf(entry, context);
    if (bases.length > 0) type.extends = bases;
    return [type, ...addFields(type, entry, context.rows.get(entry) ?? [], context)];
  }
  const alternatives = listedAlternatives(entry.sections);
  const members = fitted(membersOf(entry, context), underlying);
  // A table of links to types holds no values.
  const listsTypes = !context.dialect.typeHeadings && members.length > 0 && linkToTypes(alternatives, entry, context);
  if (members.length > 0 && !listsTypes) return [asEnum(type, members, entry, context)];
  if (underlying) return alias(underlying);
  if (context.dialect.protobuf) return [type];
  // Some Java clients leave the table of an enum's values empty.
  if (context.dialect.sdk && entry.values.length > 0) return alias(STRING);
  const union = unionListed(alternatives, entry, context);
  if (union) return alias(union);
  const values = alternatives.map((runs) => ({ value: valueIn(flatText(runs)), isCode: runs[0]?.code }));
  const areValues = values.length > 1 && values.every(({ isCode }) => isCode) && !context.dialect.typeHeadings;
  return areValues ? [asEnum(type, values, entry, context)] : alias(UNKNOWN);
}

function underlyingOf(entry: Entry, context: Context): TypeExpression | undefined {
  const validation = validationOf(entry.sections);
  const rule = (pattern: RegExp): boolean => validation.some((line) => pattern.test(line));
  const runs = underlyingType(entry.sections);
  if (rule(/^XIntOrString\b/)) return NUMBER_OR_STRING;
  if (!runs) return entry.fields.length === 0 && rule(/^Type: string$/) ? STRING : undefined;
  const written = flatText(runs);
  if (/struct ?\{/.test(written)) return /^\[?(?:[\w.]+\.)?struct/.test(written.slice(0, 200)) ? FREE_FORM : UNKNOWN;
  const type = parsedType({ notation: tokensOf(runs), written, line: entry.line }, entry, context);
  if (type.kind !== "named" || type.leaf.builtin) return type;
  // A type that is defined as its namesake in another Go package links to itself.
  if (type.leaf.target === sourceOf(entry)) return UNKNOWN;
  // Some releases of crd-ref-docs give a slice's element alone: "Routes, underlying type: Route".
  const isSlice =
    rule(/^M(?:in|ax)Items:/) || singulars(entry.name).includes(written) || entry.name === `${written}List`;
  return isSlice ? listOf(type) : type;
}

/** Values as the underlying type has them. Constants that don't fit it, such as `iota` names, say nothing. */
function fitted(members: Member[], underlying: TypeExpression | undefined): Member[] {
  const meaning = underlying && meaningOf(underlying);
  if (meaning === STRING) return members.map((member) => ({ ...member, value: String(member.value) }));
  if (meaning === NUMBER) return members.every(({ value }) => typeof value === "number") ? members : [];
  return meaning?.kind === "primitive" ? [] : members;
}

function linkToTypes(alternatives: Run[][], entry: Entry, { catalogue }: Context): boolean {
  const isLink = ([run]: Run[]): boolean => entryLinked(catalogue, entry, run?.href) !== undefined;
  return alternatives.length > 0 && alternatives.every(isLink);
}

/** The union of the alternatives, if each is a type: one of the page, a scalar, or a link to another page. */
function unionListed(alternatives: Run[][], entry: Entry, { catalogue, dialect }: Context): TypeExpression | undefined {
  const names = namesFor(entry, catalogue, dialect);
  const members = alternatives.map((runs) => {
    const tokens = tokensOf(runs);
    const isType = dialect.sdk || tokens.some(({ text, href }) => href || isScalarName(text) || names.find(text));
    return isType ? parseNotation(tokens, names, entry.line) : undefined;
  });
  return members.length > 0 && members.every((member) => member !== undefined) ? unionOf(members) : undefined;
}

function basesOf(entry: Entry, { catalogue, dialect }: Context): NamedType[] {
  const names = namesFor(entry, catalogue, dialect);
  const bases = listedBases(entry.sections).map(
    ({ text, href }) => names.find(text.trim(), href) ?? names.assume(text.trim(), href),
  );
  return bases
    .filter((base) => base.kind === "named")
    .filter(({ leaf }) => !leaf.builtin && leaf.target !== sourceOf(entry));
}
