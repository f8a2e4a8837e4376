// Reads the text that the config gives for a type.
import { isTypeName } from "../../model/identifiers.js";
import type { Passage, Span, TypeText } from "../../model/type-text.js";
import { rootOf, withBuiltin } from "./globals.js";
import type { TypeSyntax } from "./type-syntax.js";

/** A name, or a source name, is read without loading a compiler. */
const PLAIN_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*([./][\p{L}\p{N}_$-]+)*(`\d+)?(\[\])*$/u;

/** Undefined unless the text is one type, and so may go into the output as it is. */
export async function readTypeText(text: string): Promise<TypeText | undefined> {
  const syntax = PLAIN_NAME.test(text) ? plainSyntaxOf(text) : (await import("./type-syntax.js")).syntaxOf(text);
  if (!syntax) return undefined;
  const { references, variables } = syntax;
  const passageAt = ({ start, end }: Span): Passage => {
    const name = withoutLists(text.slice(start, end));
    const lists = (end - start - name.length) / "[]".length;
    return { start, end, element: variables.has(name) ? undefined : { ...withBuiltin(name), lists } };
  };
  const mentions = references
    .filter(({ name }) => canBeGenerated(name) && !variables.has(name))
    .map(({ name, start, end, args }) => ({ ...withBuiltin(name), start, end, args: args.map(passageAt) }));
  return { ...passageAt({ start: 0, end: text.length }), mentions };
}

const withoutLists = (text: string): string => text.replace(/(\[\])+$/, "");

/** Not so a keyword, or an argument's number. */
const canBeGenerated = (name: string): boolean =>
  isTypeName(rootOf(name).replace(/[/`].*/, "")) && !/^\$\d+$/.test(name);

function plainSyntaxOf(text: string): TypeSyntax {
  const name = withoutLists(text);
  return { references: [{ name, start: 0, end: name.length, args: [] }], variables: new Set() };
}
