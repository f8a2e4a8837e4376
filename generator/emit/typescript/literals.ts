import { isIdentifier } from "../../model/identifiers.js";

/**
 * A string literal that shows what it holds. A backslash is written by its number: ts-morph's writer would take
 * `\\"` for an escaped quote, and lose track of where the string ends.
 */
export function stringLiteral(text: string): string {
  const escaped = text.replace(/["\\\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu, (character) => {
    if (character === '"') return '\\"';
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}

export function valueLiteral(value: string | number | boolean): string {
  return typeof value === "string" ? stringLiteral(value) : String(value);
}

export function propertyKey(name: string): string {
  return isIdentifier(name) ? name : stringLiteral(name);
}

export function propertyAccess(object: string, name: string): string {
  return isIdentifier(name) ? `${object}.${name}` : `${object}[${stringLiteral(name)}]`;
}
