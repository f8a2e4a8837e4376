// Pages that people wrote: headings need interpreting, and prose has a say in types and requiredness.
import { listOf, mapOf, NUMBER, STRING, UNKNOWN, withoutNull } from "../../../model/shape.js";
import type { NamedType, TypeDoc } from "../../../model/type-doc.js";
import { flatText, textIn } from "../../markup/runs.js";
import { describedAs, isGuessedAsText } from "../notation/encodings.js";
import { nullable } from "../notation/notes.js";
import { isOpenEnded, sentValues, valueIn } from "../notation/values.js";
import { listedValues, saysOpen, validatedValues, withValues } from "../rules/allowed-values.js";
import type { Context, Dialect, Typed } from "../rules/context.js";
import { asAlias, asEnum, asObject, asUnionOfKnown } from "../rules/declarations.js";
import { openingOf } from "../rules/descriptions.js";
import { type Member, membersIn } from "../rules/enums.js";
import type { Field } from "../rules/field.js";
import { fieldType } from "../rules/field-types.js";
import { nameKey } from "../rules/headings.js";
import { listedAlternatives, listedBases } from "../rules/listings.js";
import { nested } from "../rules/nesting.js";
import { handWrittenTopics } from "../rules/outline/hand-written.js";
import { type Identity, sourceOf, type Topic } from "../rules/outline/topic.js";
import { byCustom, marksOptional } from "../rules/presence/custom.js";
import { describedPresence, hasException } from "../rules/presence/described.js";
import { namesFor, nearest, type TopicIndex, topicLinked } from "../rules/references.js";
import { replaced } from "../rules/replace.js";
import { says } from "../section.js";
import { ITEMS_MAY_BE_NULL, MAY_BE_NULL } from "../vocabulary/markers.js";
import { HOLDS_ITEMS } from "../vocabulary/type-words.js";
import { CATCHES_ALL, SAMPLE_FOLLOWS } from "../vocabulary/values.js";
import { fitted, underlyingOf } from "./underlying.js";

export const handWritten: Dialect = {
  claims: () => true,
  outline: handWrittenTopics,
  field: (field) => (mayBeNull(field) ? { ...field, flags: new Set([...field.flags, "nullable"]) } : field),
  presenceIn: describedPresence,
  hasException,
  unmarked: (tally) => byCustom(tally, marksOptional(tally)),
  nest: nested,
  topicLike,
  names: (general) => general,
  typeOf: (field, owner, context) =>
    fieldType(field, owner, context, (parsed) => withNullItems(narrowed(parsed, field), field)),
  declare,
  comment: ({ sections: [own] }) => ({
    summary: openingOf(own),
    remarks: own?.listings.length === 1 ? own.prose.slice(own.listings[0]?.after) : [],
  }),
  prose: (prose) => prose,
};

/** Case and spaces don't count, and the heading over an enum's values is often a plural: "Embed types". */
function topicLike(name: string, owner: Identity, { byNameKey }: TopicIndex): Topic | undefined {
  const ofValues = byNameKey
    .get(`${nameKey(name)}s`)
    ?.filter(({ values, fields }) => values.length > 0 && fields.length === 0);
  return nearest(byNameKey.get(nameKey(name)) ?? ofValues, owner);
}

function mayBeNull({ text, written }: Field): boolean {
  const own = HOLDS_ITEMS.test(written) ? text.replace(ITEMS_MAY_BE_NULL, "") : text;
  return MAY_BE_NULL.some((pattern) => pattern.test(own));
}

function withNullItems(typed: Typed, { text }: Field): Typed {
  if (!ITEMS_MAY_BE_NULL.test(text)) return typed;
  const type = replaced(typed.type, (part) => {
    if (part.kind === "list") return listOf(nullable(part.element));
    return part.kind === "map" ? mapOf(nullable(part.value)) : undefined;
  });
  return { ...typed, type: type ?? typed.type };
}

function narrowed({ type: written, grounds }: Typed, field: Field): Typed {
  // A `timestamp` is a number where its description counts from the epoch.
  const type = replaced(written, (part) => describedAs(part, field.text)) ?? written;
  if (isGuessedAsText(withoutNull(type), `${field.written} ${field.text}`))
    return { type, grounds: { basis: "inferred", evidence: "taken for text, although it may be a number" } };
  const isList = /^(?:list|map)$/.test(withoutNull(type).kind) || field.flags.has("repeated");
  const values = validatedValues(field.notes) ?? listedValues(field, isList);
  const closed = withValues(type, values, field.written);
  const isByPlainWords = closed !== type && values?.every(({ form }) => form === "bare");
  return {
    type: closed,
    grounds: isByPlainWords ? { basis: "inferred", evidence: "plain words, taken for its values" } : grounds,
  };
}

function declare(topic: Topic, context: Context): TypeDoc[] {
  const object = asObject(topic, context, basesOf(topic, context));
  if (object) return object;
  const underlying = underlyingOf(topic, context);
  const alternatives = listedAlternatives(topic.sections);
  // A table of links to types holds no values.
  const listsTypes =
    alternatives.length > 0 && alternatives.every(([run]) => topicLinked(context.index, topic, run?.href));
  const listed = listsTypes ? [] : topic.values.slice(0, 1).flatMap(membersIn);
  const areValues = alternatives.length > 1 && alternatives.every(([run]) => run?.code);
  return (
    asValues(topic, context, fitted(listed, underlying)) ??
    (underlying && asAlias(topic, context, underlying)) ??
    asUnionOfKnown(topic, context, alternatives) ??
    asValues(topic, context, areValues ? alternatives.map((runs) => ({ value: valueIn(flatText(runs)) })) : []) ??
    asAlias(topic, context, UNKNOWN)
  );
}

/** A list that is only a sample, or has a range or bit flags in it, gives any value of its kind. */
function asValues(topic: Topic, context: Context, members: Member[]): TypeDoc[] | undefined {
  const values = members.map(({ value }) => value);
  const areFlags = values.some(({ text }) => /^\(?1 ?<< ?\d/.test(text));
  const isSample = topic.sections.some(
    (section) => says(section, SAMPLE_FOLLOWS) || SAMPLE_FOLLOWS.test(section.title) || saysOpen(textIn(section.prose)),
  );
  const hasCatchAll = members.some(({ description = [] }) => CATCHES_ALL.test(textIn(description)));
  if (values.length === 0 || !(areFlags || isSample || hasCatchAll || isOpenEnded(values)))
    return asEnum(topic, context, members);
  const areNumbers =
    areFlags || sentValues(values).some((value) => typeof value === "number" || /^\d+ ?[-–] ?\d+$/.test(value));
  return asAlias(topic, context, areNumbers ? NUMBER : STRING);
}

function basesOf(topic: Topic, context: Context): NamedType[] {
  const { find, assume } = namesFor(topic, context);
  return listedBases(topic.sections)
    .map(({ text, href }) => find(text.trim(), href) ?? assume(text.trim(), href))
    .filter((base) => base.kind === "named")
    .filter(({ leaf }) => !leaf.builtin && leaf.target !== sourceOf(topic));
}
