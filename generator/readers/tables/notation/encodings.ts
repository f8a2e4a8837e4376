// Notes that say how a value is sent, where that is not what its name suggests.
import type { TypeExpression } from "../../../model.js";
import { NUMBER, STRING } from "../../../shape.js";
import { meaningOf } from "./scalars.js";
import { spelling, type Token } from "./tokens.js";

const TIME = /^(?:timestamp|date|time|date-?time|duration)$/i;
const COUNTED = /\b(?:unix|epoch|(?:milli|micro|nano)?seconds|ms|integer|int(?:32|64)?|number)\b/;
const SPELLED_OUT = /\b(?:iso|rfc|string|yyyy|hh)/;

/** `timestamp (Unix seconds)` is a number, and `decimal (string)` a string. */
export function encodedAs(type: TypeExpression, note: Token[]): TypeExpression | undefined {
  const words = note.map(spelling).join(" ");
  if (meaningOf(type) === NUMBER) return /^(?:(?:encoded )?as (?:a )?)?string$/.test(words) ? STRING : undefined;
  const isTime = type.kind === "named" && meaningOf(type) === STRING && TIME.test(type.leaf.name);
  return isTime && COUNTED.test(words) && !SPELLED_OUT.test(words) ? NUMBER : undefined;
}
