// Lists of allowed values, as types and as prose write them.
import { literal, NULL, type Shape, unionOf } from "../../../model/shape.js";
import { splitAt } from "./cursor.js";
import type { Token } from "./tokens.js";

export type Value = string | number;

export function numberIn(text: string): number | undefined {
  return /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?$/.test(text) ? Number(text) : undefined;
}

/** A value as code writes it: a string in quotes, a number, or a bare word. */
export function valueIn(text: string): Value {
  return (
    /^(?:"(.*)"|'(.*)'|“(.*)”)$/s
      .exec(text)
      ?.slice(1)
      .find((inner) => inner !== undefined) ??
    numberIn(text) ??
    text
  );
}

/** The union of `a, b or c`, where each is one word or a quoted value. */
export function literalsIn(tokens: Token[]): Shape<never> | undefined {
  const parts = splitAt(tokens, [",", "|", "/", "or"]).filter((part) => part.length > 0);
  const members: Shape<never>[] = [];
  for (const [token, ...more] of parts) {
    if (!token || token.kind === "mark" || more.length > 0) return undefined;
    if (token.kind === "quoted") members.push(literal(token.text));
    else members.push(token.text === "null" ? NULL : literal(numberIn(token.text) ?? token.text));
  }
  return members.length > 0 ? unionOf(members) : undefined;
}
