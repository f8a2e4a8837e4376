// Spellings of syntax that no formatter changes, so that only meaning is compared.
import type { ts as Ts } from "ts-morph";
import { ts } from "../emit/typescript/compiler.js";

/** What a name in a file stands for. */
export type Meanings = (name: string) => string;

export interface ComparableType {
  /** Canonical, so fit to compare: the members of a union, or the one type. */
  members: string[];
  shown: string;
}

/** No literal holds this, as JSON escapes it. */
const FENCE = "\0";

/** How a canonical type spells a generated one. A source name may be a global's too. */
export const generatedType = (source: string): string => `type ${FENCE}${source}${FENCE}`;

/** A member of a canonical type, as the source names of the generated types in it and all that is around them. */
export function splitMember(member: string): { frame: string; sources: string[] } {
  const parts = member.split(FENCE);
  return {
    frame: parts.filter((_, index) => index % 2 === 0).join(FENCE),
    sources: parts.filter((_, index) => index % 2 === 1),
  };
}

/** The members of a type, sorted: several for a union, else one. */
export function canonicalType(node: Ts.TypeNode, meaningOf: Meanings): string[] {
  if (ts.isParenthesizedTypeNode(node)) return canonicalType(node.type, meaningOf);
  if (ts.isUnionTypeNode(node))
    return [...new Set(node.types.flatMap((type) => canonicalType(type, meaningOf)))].sort();
  if (ts.isLiteralTypeNode(node)) return [literalOf(node)];
  if (ts.isTypeReferenceNode(node)) {
    const [first = "", ...rest] = node.typeName
      .getText()
      .split(".")
      .map((part) => part.trim());
    const args = node.typeArguments?.map((argument) => canonicalType(argument, meaningOf).join("|"));
    return [[meaningOf(first), ...rest].join(".") + (args ? `<${args.join()}>` : "")];
  }
  return [node.kind === ts.SyntaxKind.UnknownKeyword ? "unknown" : spelled(node, meaningOf)];
}

/** Matches each string or number that a canonical type admits. */
export const LITERAL = /«[^»]*»/g;

function literalOf({ literal }: Ts.LiteralTypeNode): string {
  if (ts.isStringLiteralLike(literal)) return `«${JSON.stringify(literal.text).replaceAll("»", "\\u00bb")}»`;
  return /\d/.test(literal.getText()) ? `«${literal.getText()}»` : literal.getText();
}

/** Any syntax, without its layout, quotes, parentheses, commas, semicolons and braces around one statement. */
export function canonical(node: Ts.Node, meaningOf: Meanings = (name) => name): string {
  if (ts.isTypeNode(node)) return `(${canonicalType(node, meaningOf).join("|")})`;
  if (ts.isParenthesizedExpression(node)) return canonical(node.expression, meaningOf);
  if (ts.isBlock(node) && node.statements.length === 1) return canonical(node.statements[0] as Ts.Node, meaningOf);
  return spelled(node, meaningOf);
}

function spelled(node: Ts.Node, meaningOf: Meanings): string {
  if (ts.isIdentifier(node)) return node.text;
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return JSON.stringify(node.text);
  if (ts.isNumericLiteral(node) || ts.isBigIntLiteral(node)) return node.text;
  const parts: string[] = "operator" in node ? [String(node.operator)] : [];
  // What a callback's parameter is called is no part of its type.
  const label = ts.isParameter(node) ? node.name : undefined;
  node.forEachChild((child) => void (child === label || parts.push(canonical(child, meaningOf))));
  return `#${node.kind}[${parts.join()}]`;
}

/** Syntax on one line, for a report. */
export function shown(node: Ts.Node): string {
  return node
    .getText()
    .replace(/\s*\n\s*/g, " ")
    .replace(/^\| /, "");
}
