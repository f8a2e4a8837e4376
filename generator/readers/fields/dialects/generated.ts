// What generators have in common: a heading is a type's exact name, and a description is an author's comment,
// which decides nothing. The details are those of generators for Go, which most are.
import { type AnyNode, Element, Text } from "domhandler";
import { NUMBER, UNKNOWN } from "../../../model/shape.js";
import type { TypeDoc } from "../../../model/type-doc.js";
import { FREE_FORM, meaningOf } from "../notation/scalars.js";
import { numberIn } from "../notation/values.js";
import { enumValidation, withValues } from "../rules/allowed-values.js";
import type { Context, Dialect } from "../rules/context.js";
import { asAlias, asEnum, asObject, asUnionOfKnown } from "../rules/declarations.js";
import { openingOf } from "../rules/descriptions.js";
import { type Member, membersIn } from "../rules/enums.js";
import { fieldType } from "../rules/field-types.js";
import { listedAlternatives } from "../rules/listings.js";
import { generatedTopics, headingsAtTypeLevel } from "../rules/outline/generated.js";
import type { Identity, Topic } from "../rules/outline/topic.js";
import { nearest, type TopicIndex, withScalars } from "../rules/references.js";
import { HINT } from "../rules/requiredness.js";
import { fitted, underlyingOf, validationOf } from "../rules/underlying.js";
import type { Section } from "../section.js";

export const generated: Omit<Dialect, "claims"> = {
  outline: (sections) => generatedTopics(sections, { ofTypes: headingsAtTypeLevel(sections) }),
  field: (field) => field,
  presenceIn: ({ text }) => (/^optional\b/i.test(text) ? HINT : undefined),
  unmarked: () => undefined,
  nest: (fields) => fields.map((field) => ({ ...field, children: [] })),
  topicLike,
  // Go's own duration is a count of nanoseconds in JSON; only Kubernetes's is a string.
  names: withScalars(new Map([["time.duration", NUMBER]])),
  typeOf: (field, owner, context) =>
    fieldType(field, owner, context, (type) => withValues(type, enumValidation(field.notes))),
  declare,
  comment,
  prose: (prose) => prose,
};

/** Whether one of a page's listings has exactly these labels, given with `|` between them. */
export function hasListing(sections: Section[], labels: string): boolean {
  return sections.some(({ listings }) => listings.some(({ listing }) => listing.labels.join("|") === labels));
}

/** In maps and lists of pointers, a type may be named by its Go package, and not linked. */
function topicLike(name: string, owner: Identity, { byName }: TopicIndex): Topic | undefined {
  const [, version, short = ""] = /^(?:.*\/)?(v\d\w*)\.(\w+)$/.exec(name.slice(-400)) ?? [];
  return nearest(
    byName.get(short)?.filter(({ namespace }) => namespace.endsWith(`/${version}`)),
    owner,
  );
}

function declare(topic: Topic, context: Context): TypeDoc[] {
  const underlying = underlyingOf(topic, context);
  // The fields of a list's items may be shown under the list as well.
  const isCollection =
    underlying?.kind === "list" || (underlying?.kind === "map" && meaningOf(underlying) !== FREE_FORM);
  if (underlying && isCollection) return asAlias(topic, context, underlying);
  return (
    asObject(topic, context) ??
    asEnum(topic, context, fitted(membersOf(topic), underlying)) ??
    (underlying && asAlias(topic, context, underlying)) ??
    asUnionOfKnown(topic, context, listedAlternatives(topic.sections)) ??
    asAlias(topic, context, UNKNOWN)
  );
}

/** A validation rule is what the server enforces, but it can't show a value that has a space in it. */
function membersOf({ values, sections }: Topic): Member[] {
  const listed = values.flatMap(membersIn);
  const validated = enumValidation(validationOf(sections));
  if (!validated || listed.some(({ value }) => String(value).includes(" "))) return listed;
  const described = new Map(listed.map((member) => [String(member.value), member]));
  return validated.map((value) => described.get(value) ?? { value: numberIn(value) ?? value });
}

/** The headings between a type's own and its listing are from its comment. */
function comment({ sections }: Topic): ReturnType<Dialect["comment"]> {
  const inComment = sections.slice(
    1,
    Math.max(
      sections.findIndex(({ listings }) => listings.length > 0),
      0,
    ) + 1,
  );
  const titled = (section: Section): AnyNode[] => [
    new Element("h6", {}, [new Text(section.title)]),
    ...openingOf(section),
  ];
  return { summary: [...openingOf(sections[0]), ...inComment.flatMap(titled)], remarks: [] };
}
