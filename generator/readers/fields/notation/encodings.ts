// Notes that say how a value is sent, where that is not what its name suggests.
import { NUMBER, STRING } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { TEXT_OR_NUMBER } from "../vocabulary/type-words.js";
import { FROM_EPOCH, NUMBER_AS_TEXT, OF_TIME, TIME_AS_NUMBER, TIME_AS_TEXT } from "../vocabulary/values.js";
import { kindOf } from "./scalars.js";

/** `timestamp (Unix seconds)` is a number, and `decimal (string)` a string. The note is in lower case. */
export function encodedAs(type: TypeExpression, note: string): TypeExpression | undefined {
  if (kindOf(type) === "number") return NUMBER_AS_TEXT.test(note) ? STRING : undefined;
  return isTime(type) && TIME_AS_NUMBER.test(note) && !TIME_AS_TEXT.test(note) ? NUMBER : undefined;
}

export function describedAs(type: TypeExpression, description: string): TypeExpression | undefined {
  if (!isTime(type)) return undefined;
  const words = description.toLowerCase();
  return FROM_EPOCH.test(words) && !TIME_AS_TEXT.test(words) ? NUMBER : undefined;
}

/** Whether nothing tells that a `timestamp` or a `duration` is text. `words` are its notation and description. */
export function isGuessedAsText(type: TypeExpression, words: string): boolean {
  const isVague = type.kind === "named" && isTime(type) && TEXT_OR_NUMBER.test(type.leaf.name);
  return isVague && !TIME_AS_TEXT.test(words.toLowerCase());
}

function isTime(type: TypeExpression): boolean {
  return type.kind === "named" && kindOf(type) === "string" && OF_TIME.test(type.leaf.name);
}
