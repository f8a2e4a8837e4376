// What the inventories ask of any node.
import type { ts as Ts } from "ts-morph";
import { ts } from "../emit/typescript/compiler.js";

export const has = (node: Ts.Node, kind: Ts.SyntaxKind): boolean =>
  ts.canHaveModifiers(node) && (ts.getModifiers(node) ?? []).some((modifier) => modifier.kind === kind);

export const isPlainExport = (node: Ts.Node): boolean =>
  ts.canHaveModifiers(node) && node.modifiers?.length === 1 && has(node, ts.SyntaxKind.ExportKeyword);

export const lineOf = (node: Ts.Node): number =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

export function keyOf(name: Ts.PropertyName): string | undefined {
  const key = ts.isComputedPropertyName(name) ? name.expression : name;
  return ts.isStringLiteralLike(key) || ts.isNumericLiteral(key) || (key === name && ts.isIdentifier(key))
    ? key.text
    : undefined;
}
