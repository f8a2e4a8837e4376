// A field's type: its notation, made exact by what the rest of its record and the page say.

import { listOf, mapOf, STRING, UNKNOWN, withoutNull } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { nullable } from "../notation/notes.js";
import { parseNotation } from "../notation/parser.js";
import { kindOf, meaningOf } from "../notation/scalars.js";
import { markerText } from "../record.js";
import type { Context, Typed } from "./context.js";
import type { Field } from "./field.js";
import { ambiguousNotation, unknownCardinality, unknownNotation } from "./findings.js";
import { occurrencesOf } from "./occurrences.js";
import { type Identity, sourceOf } from "./outline/topic.js";
import { namesFor, outsideType, referenceTo, topicLinked, topicNested } from "./references.js";
import { withObject } from "./replace.js";

/** Without a name, it is no field's own. */
export type Written = Pick<Field, "notation" | "written" | "line"> & { name?: string };

export function parsedType({ name, notation, written, line }: Written, owner: Identity, context: Context): Typed {
  let isGuess = false;
  const type = parseNotation(notation, namesFor(owner, context), line, () => {
    isGuess = true;
  });
  const about = { source: sourceOf(owner), property: name || undefined };
  if (type && !isGuess) return { type };
  context.findings.push({ ...(type ? ambiguousNotation : unknownNotation)(written, line), about });
  if (type) return { type, grounds: { basis: "inferred", evidence: "the likelier of two readings" } };
  return { type: UNKNOWN, grounds: { basis: "unknown", evidence: "no known notation" } };
}

/** `narrow` gives the type that the notation means, in the light of the rest of the field. */
export function fieldType(field: Field, owner: Identity, context: Context, narrow: (parsed: Typed) => Typed): Typed {
  const { flags, record } = field;
  const { type: parsed, grounds } = narrow(parsedType(field, owner, context));
  const described = objectDescribed(field, owner, context);
  const own = (described && withObject(parsed, described)) ?? parsed;
  // Go's `,string` puts a number or a boolean in quotes.
  const single = record.options?.includes("string") && /^(?:number|boolean)$/.test(kindOf(own) ?? "") ? STRING : own;
  const whole = flags.has("repeated") && meaningOf(withoutNull(single))?.kind !== "list" ? listOf(single) : single;
  const keyed = flags.has("keyed") ? mapOf(whole) : whole;
  const type = flags.has("nullable") ? nullable(keyed) : keyed;
  const occurrences = occurrencesOf(record);
  if (!occurrences || occurrences.most !== undefined) return { type, grounds };
  const about = { source: sourceOf(owner), property: field.name };
  context.findings.push({ ...unknownCardinality(markerText(record, "cardinality"), field.line), about });
  return { type, grounds: { basis: "inferred", evidence: "a cardinality that can't be read" } };
}

/** The type that a plain `object` stands for, where a heading has the field's path or its name has a link. */
function objectDescribed(
  { name, record: { href } }: Field,
  owner: Identity,
  { index }: Context,
): TypeExpression | undefined {
  const topic = topicNested(index, owner, name) ?? topicLinked(index, owner, href);
  if (topic) return topic.fields.length > 0 ? referenceTo(topic) : undefined;
  return href?.includes("#objectmeta-") ? outsideType("ObjectMeta", href) : undefined;
}
