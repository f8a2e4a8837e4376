// What a topic can be. Each of these gives undefined for one that is not, and a dialect tries them in its own order.
import { unionOf } from "../../../model/shape.js";
import type { NamedType, TypeDoc, TypeExpression } from "../../../model/type-doc.js";
import type { Run } from "../../markup/runs.js";
import { parseNotation } from "../notation/parser.js";
import { isScalarName } from "../notation/scalars.js";
import { tokensOf } from "../notation/tokens.js";
import type { Context } from "./context.js";
import { describeType } from "./descriptions.js";
import { enumOf, type Member } from "./enums.js";
import { addFields } from "./objects.js";
import { type Topic, typeDoc } from "./outline/topic.js";
import { namesFor } from "./references.js";

/** An object without properties. */
export function emptyType(topic: Topic, context: Context): TypeDoc {
  return typeDoc(topic, topic.line, describeType(topic, context));
}

export function asObject(topic: Topic, context: Context, bases: NamedType[] = []): TypeDoc[] | undefined {
  if (topic.fields.length === 0) return undefined;
  const type = emptyType(topic, context);
  if (bases.length > 0) type.extends = bases;
  return [type, ...addFields(type, topic, context.fields.get(topic) ?? [], context, context.samples.get(topic))];
}

export function asEnum(topic: Topic, context: Context, members: Member[]): TypeDoc[] | undefined {
  return members.length === 0 ? undefined : [enumOf(emptyType(topic, context), members, topic, context)];
}

export function asAlias(topic: Topic, context: Context, type: TypeExpression): TypeDoc[] {
  return [{ ...emptyType(topic, context), body: { kind: "alias", type } }];
}

/** The union of the alternatives, if each is a notation. */
export function asUnion(topic: Topic, context: Context, alternatives: Run[][]): TypeDoc[] | undefined {
  const names = namesFor(topic, context);
  const members = alternatives.map((runs) => parseNotation(tokensOf(runs), names, topic.line));
  const isWhole = members.length > 0 && members.every((member) => member !== undefined);
  return isWhole ? asAlias(topic, context, unionOf(members)) : undefined;
}

/** The same, where a word in prose is a type only if it is a scalar, one of the page, or a link. */
export function asUnionOfKnown(topic: Topic, context: Context, alternatives: Run[][]): TypeDoc[] | undefined {
  const { find } = namesFor(topic, context);
  const isType = (runs: Run[]): boolean =>
    tokensOf(runs).some(({ text, href }) => href || isScalarName(text) || find(text));
  return alternatives.every(isType) ? asUnion(topic, context, alternatives) : undefined;
}
