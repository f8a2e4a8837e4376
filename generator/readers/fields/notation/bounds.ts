// Numbers in square brackets after a type, which count its items on some pages and limit its value on others.

import { isPrimitive, listOf, STRING } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import type { Cursor } from "./cursor.js";
import { meaningOf } from "./scalars.js";

/** The dots of `0..*` are no token. */
const BOUNDS = /^\[(?:(\d*\*|\d+\.\.[nm])|(\d+)|\d+\.\.\d+)\]/;
const MOST_TOKENS = 4;
/** Types whose size is their own length. */
const SIZED = /^(?:char|character|varchar|text|bytes?|binary)$/i;
/** `string[2]` is more likely a pair, and `string[36]` one string of that length. */
const LONGEST_TUPLE = 4;

export function boundsAt(cursor: Cursor, ahead = 0): RegExpExecArray | null {
  if (cursor.look(ahead) !== "[") return null;
  return BOUNDS.exec(Array.from({ length: MOST_TOKENS }, (_, index) => cursor.look(ahead + index)).join(""));
}

/** Passes the bounds that come next, and gives what they make of `type`. */
export function takeBounds(cursor: Cursor, type: TypeExpression, guessed: () => void): TypeExpression {
  const followsBrackets = cursor.look(-1) === "]";
  const [, open, size] = boundsAt(cursor) ?? [];
  const isSingle = /^(?:[01]\.\.)?1$/.test(cursor.look(1)) && open === undefined;
  cursor.takeGroup();
  const meaning = meaningOf(type);
  // `float[3][3]` has two dimensions, where `array[3]` and `string[] [0..*]` count the one that they have.
  if (meaning?.kind === "list") return followsBrackets && size !== undefined ? listOf(type) : type;
  if (isSingle) return type;
  if (open !== undefined || meaning === undefined) return listOf(type);
  if (type.kind === "named" && SIZED.test(type.leaf.name)) return STRING;
  if (size === undefined) return type;
  if (!isPrimitive(type, "string")) return listOf(type);
  guessed();
  return Number(size) <= LONGEST_TUPLE ? listOf(type) : type;
}
