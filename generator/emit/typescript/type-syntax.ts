// The names in a type's text, as the compiler finds them.
import type { ts as Ts } from "ts-morph";
import type { Span } from "../../model/type-text.js";
import { parseFile, ts } from "./compiler.js";

export interface TypeSyntax {
  /** In the order of the text. Each span takes in the arguments. */
  references: (Span & { name: string; args: Span[] })[];
  /** As in `[K in …]`, `infer U` and `<T>(…) => …`. */
  variables: Set<string>;
}

const ALIAS = "type T = ";

/** Undefined unless `text` is one type, with no comment or statement beside it. */
export function syntaxOf(text: string): TypeSyntax | undefined {
  const [statement, ...more] = parseFile(ALIAS + text)?.statements ?? [];
  if (!statement || more.length > 0 || !ts.isTypeAliasDeclaration(statement)) return undefined;
  if (statement.type.getText() !== text.trim()) return undefined;
  const syntax: TypeSyntax = { references: [], variables: new Set() };
  const add = (name: Ts.Node, whole = name, args: readonly Ts.Node[] = []): void => {
    syntax.references.push({ name: name.getText().replace(/\s/g, ""), ...spanOf(whole), args: args.map(spanOf) });
  };
  const visit = (node: Ts.Node): void => {
    if (ts.isTypeParameterDeclaration(node)) syntax.variables.add(node.name.text);
    else if (ts.isTypeReferenceNode(node)) add(node.typeName, node, node.typeArguments);
    // After `typeof`, what follows a dot is a member of the value.
    else if (ts.isTypeQueryNode(node)) add(leftmostOf(node.exprName));
    else if (ts.isComputedPropertyName(node)) add(node.expression);
    ts.forEachChild(node, visit);
  };
  visit(statement.type);
  return syntax;
}

const spanOf = (node: Ts.Node): Span => ({ start: node.getStart() - ALIAS.length, end: node.end - ALIAS.length });

const leftmostOf = (name: Ts.EntityName): Ts.Identifier => (ts.isIdentifier(name) ? name : leftmostOf(name.left));
