// Notes that say how a value is sent, where that is not what its name suggests.

import { NUMBER, STRING } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { meaningOf } from "./scalars.js";
import { spelling, type Token } from "./tokens.js";

const TIME = /^(?:timestamp|date|time|date-?time|duration)$/i;
const COUNTED = /\b(?:unix|epoch|(?:milli|micro|nano)?seconds|ms|integer|int(?:32|64)?|number)\b/;
const SPELLED_OUT = /\b(?:iso|rfc|string|yyyy|hh)/;

/** `timestamp (Unix seconds)` is a number, and `decimal (string)` a string. */
export function encodedAs(type: TypeExpression, note: Token[]): TypeExpression | undefined {
  const words = note.map(spelling).join(" ");
  if (meaningOf(type) === NUMBER) return /^(?:(?:encoded )?as (?:a )?)?string$/.test(words) ? STRING : undefined;
  return isTime(type) && COUNTED.test(words) && !SPELLED_OUT.test(words) ? NUMBER : undefined;
}

/** Prose mentions seconds and numbers for many reasons, so a description must say more than a note. */
const FROM_EPOCH =
  /\b(?:unix|posix) (?:time|epoch|(?:milli|micro|nano)?seconds|ms)|\bsince (?:the )?(?:epoch|1970)|\bepoch (?:time|(?:milli)?seconds|ms)/;

export function describedAs(type: TypeExpression, description: string): TypeExpression | undefined {
  if (!isTime(type)) return undefined;
  const words = description.toLowerCase();
  return FROM_EPOCH.test(words) && !SPELLED_OUT.test(words) ? NUMBER : undefined;
}

function isTime(type: TypeExpression): boolean {
  return type.kind === "named" && meaningOf(type) === STRING && TIME.test(type.leaf.name);
}
