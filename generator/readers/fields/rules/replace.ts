// Making a part of a type more exact.
import { listOf, mapOf, unionOf } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { kindOf } from "../notation/scalars.js";

/** Puts `object` in the place of what a type leaves open. Undefined if it leaves nothing open. */
export function withObject(type: TypeExpression, object: TypeExpression): TypeExpression | undefined {
  return replaced(type, (part) => {
    const kind = kindOf(part);
    return kind === "object" ? object : kind === "array" ? listOf(object) : undefined;
  });
}

/** Replaces what lists, maps and unions hold. Undefined if `replacement` takes nothing. */
export function replaced(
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
