// Pages that people wrote: headings need interpreting, and prose has a say in types and requiredness.
import { UNKNOWN } from "../../../model/shape.js";
import type { NamedType, TypeDoc, TypeExpression } from "../../../model/type-doc.js";
import { flatText } from "../../markup/runs.js";
import { describedAs } from "../notation/encodings.js";
import { valueIn } from "../notation/values.js";
import { enumValidation, listedValues, withValues } from "../rules/allowed-values.js";
import type { Context, Dialect } from "../rules/context.js";
import { asAlias, asEnum, asObject, asUnionOfKnown } from "../rules/declarations.js";
import { openingOf } from "../rules/descriptions.js";
import { membersIn } from "../rules/enums.js";
import type { Field } from "../rules/field.js";
import { fieldType } from "../rules/field-types.js";
import { nameKey } from "../rules/headings.js";
import { listedAlternatives, listedBases } from "../rules/listings.js";
import { nested } from "../rules/nesting.js";
import { handWrittenTopics } from "../rules/outline/hand-written.js";
import { type Identity, sourceOf, type Topic } from "../rules/outline/topic.js";
import { namesFor, nearest, type TopicIndex, topicLinked } from "../rules/references.js";
import { replaced } from "../rules/replace.js";
import { byCustom, describedPresence } from "../rules/requiredness.js";
import { fitted, underlyingOf } from "../rules/underlying.js";

export const handWritten: Dialect = {
  claims: () => true,
  outline: handWrittenTopics,
  field: (field) => field,
  presenceIn: describedPresence,
  unmarked: byCustom,
  nest: nested,
  topicLike,
  names: (general) => general,
  typeOf: (field, owner, context) => fieldType(field, owner, context, (type) => narrowed(type, field)),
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

function narrowed(written: TypeExpression, field: Field): TypeExpression {
  // A `timestamp` is a number where its description counts from the epoch.
  const type = replaced(written, (part) => describedAs(part, field.text)) ?? written;
  return withValues(type, enumValidation(field.notes) ?? listedValues(field, type), field.written);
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
    asEnum(topic, context, fitted(listed, underlying)) ??
    (underlying && asAlias(topic, context, underlying)) ??
    asUnionOfKnown(topic, context, alternatives) ??
    asEnum(topic, context, areValues ? alternatives.map((runs) => ({ value: valueIn(flatText(runs)) })) : []) ??
    asAlias(topic, context, UNKNOWN)
  );
}

function basesOf(topic: Topic, context: Context): NamedType[] {
  const { find, assume } = namesFor(topic, context);
  return listedBases(topic.sections)
    .map(({ text, href }) => find(text.trim(), href) ?? assume(text.trim(), href))
    .filter((base) => base.kind === "named")
    .filter(({ leaf }) => !leaf.builtin && leaf.target !== sourceOf(topic));
}
