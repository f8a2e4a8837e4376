// A field's type: its notation, made exact by what the rest of its record and the page say.
import { isNullable, isPrimitive, listOf, NULL, UNKNOWN, unionOf } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { parseNotation } from "../notation/parser.js";
import type { Context } from "./context.js";
import type { Field } from "./field.js";
import { ambiguousNotation, unknownNotation } from "./findings.js";
import type { Identity } from "./outline/topic.js";
import { namesFor, outsideType, referenceTo, topicLinked, topicNested } from "./references.js";
import { withObject } from "./replace.js";

export type Written = Pick<Field, "notation" | "written" | "line">;

export function parsedType({ notation, written, line }: Written, owner: Identity, context: Context): TypeExpression {
  let isGuess = false;
  const type = parseNotation(notation, namesFor(owner, context), line, () => {
    isGuess = true;
  });
  if (!type) context.findings.push(unknownNotation(written, line));
  else if (isGuess) context.findings.push(ambiguousNotation(written, line));
  return type ?? UNKNOWN;
}

/** `narrow` gives the type that the notation means, in the light of the rest of the field. */
export function fieldType(
  field: Field,
  owner: Identity,
  context: Context,
  narrow: (type: TypeExpression) => TypeExpression,
): TypeExpression {
  const parsed = narrow(parsedType(field, owner, context));
  const described = objectDescribed(field, owner, context);
  const type = (described && withObject(parsed, described)) ?? parsed;
  const whole = field.flags.has("repeated") && type.kind !== "list" ? listOf(type) : type;
  const addsNull = field.flags.has("nullable") && !isNullable(whole) && !isPrimitive(whole, "unknown");
  return addsNull ? unionOf([whole, NULL]) : whole;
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
