// What a generated file declares, read back from its text. The old and the new text go through the same reader.
import type { ts as Ts } from "ts-morph";
import { parseOwn, ts } from "../emit/typescript/compiler.js";
import { copyStatement } from "../emit/typescript/constructor.js";
import { type ComparableType, canonical, canonicalType, generatedType, type Meanings, shown } from "./canonical.js";
import { type DocComment, docCommentOf } from "./doc-comment.js";
import { type EndpointInventory, endpointInventoryOf, isEndpointsInterface } from "./endpoint-inventory.js";
import { has, isPlainExport, keyOf, lineOf } from "./syntax.js";

export interface InventoryMember {
  type: ComparableType;
  optional: boolean;
  readonly: boolean;
  doc: DocComment;
  line: number;
}

export interface InventoryItem {
  source: string;
  name: string;
  file: string;
  line: number;
  kind: "class" | "interface" | "enum" | "type";
  typeParameters: number;
  /** Of an alias or an enum. */
  type?: ComparableType;
  members: Map<string, InventoryMember>;
  doc: DocComment;
}

export interface Inventory {
  items: InventoryItem[];
  endpoints?: EndpointInventory;
  /** Code that docs2ts would not have written. */
  foreign: { line: number; text: string; source?: string }[];
  /** What it imports or aliases, and no declaration that was read uses. */
  unused: string[];
}

/** The source name of what a generated file exports, where that is known. */
export type SourceOf = (file: string, name: string) => string | undefined;

export type Parsed = Map<string, Ts.SourceFile>;

export function sourcesIn(files: Parsed): SourceOf {
  const exported = new Map([...files].map(([file, syntax]) => [file, exportsOf(syntax)]));
  return (file, name) => exported.get(file)?.get(name);
}

export function inventories(files: Parsed, sourceOf: SourceOf): Map<string, Inventory> {
  return new Map([...files].map(([file, syntax]) => [file, inventoryOf(file, syntax, sourceOf)]));
}

function exportsOf(syntax: Ts.SourceFile): Map<string, string> {
  const exported = new Map<string, string>();
  for (const statement of syntax.statements) {
    const [name, { source }] = [nameOf(statement), docCommentOf(statement)];
    if (name && source) exported.set(name, source);
  }
  return exported;
}

function nameOf(statement: Ts.Statement): string | undefined {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations[0]?.name.getText();
  const isType =
    ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
  return isType ? statement.name?.text : undefined;
}

function inventoryOf(file: string, syntax: Ts.SourceFile, sourceOf: SourceOf): Inventory {
  const inventory: Inventory = { items: [], foreign: [], unused: [] };
  const { meanings, statements, unused } = meaningsIn(syntax, sourceOf);
  const bySource = new Map<string, InventoryItem>();
  const rejectIn = (node: Ts.Node, source?: string): void =>
    void inventory.foreign.push({ line: lineOf(node), text: shown(node), source });
  for (const statement of statements) {
    if (!inventory.endpoints && isEndpointsInterface(statement, file)) {
      inventory.endpoints = endpointInventoryOf(statement, meanings, rejectIn);
      continue;
    }
    const [name, doc] = [nameOf(statement), docCommentOf(statement)];
    const { source } = doc;
    const reject = (node: Ts.Node): void => rejectIn(node, source);
    const earlier = source === undefined ? undefined : bySource.get(source);
    const completesEnum =
      earlier?.kind === "enum" && earlier.name === name && !earlier.type && ts.isTypeAliasDeclaration(statement);
    if (!name || !source || !isPlainExport(statement) || (earlier && !completesEnum)) {
      reject(statement);
      continue;
    }
    const item: InventoryItem = earlier ?? {
      source,
      name,
      file,
      line: lineOf(statement),
      kind: "type",
      typeParameters: 0,
      members: new Map(),
      doc,
    };
    if (!earlier) inventory.items.push(item);
    bySource.set(source, item);
    fill(item, statement, meanings, reject);
  }
  for (const { kind, type, name, source, line } of inventory.items) {
    if (kind === "enum" && !type) inventory.foreign.push({ line, source, text: `${name} has lost its type` });
  }
  return { ...inventory, unused: unused() };
}

/** Names are compared by what they stand for, so a new alias for the same type is no change of type. */
function meaningsIn(
  syntax: Ts.SourceFile,
  sourceOf: SourceOf,
): { meanings: Meanings; statements: Ts.Statement[]; unused: () => string[] } {
  const known = new Map<string, string>();
  const own = new Map([...exportsOf(syntax)].map(([name, source]) => [name, generatedType(source)]));
  const meaning = (home: string, name: string): string => {
    const source = sourceOf(home, name);
    return source === undefined ? `${home}#${name}` : generatedType(source);
  };
  const statements = syntax.statements.filter((statement) => {
    if (
      ts.isTypeAliasDeclaration(statement) &&
      !statement.modifiers &&
      statement.type.kind === ts.SyntaxKind.UnknownKeyword
    ) {
      known.set(statement.name.text, `unknown ${statement.name.text.replace(/^Unknown_/, "")}`);
      return false;
    }
    const bindings =
      ts.isImportDeclaration(statement) && statement.importClause?.isTypeOnly && statement.importClause.namedBindings;
    if (!bindings) return true;
    const from = ((statement as Ts.ImportDeclaration).moduleSpecifier as Ts.StringLiteral).text;
    const home = from.replace(/^\.\/(.*)\.js$/, "$1.ts");
    if (ts.isNamespaceImport(bindings)) known.set(bindings.name.text, from);
    else
      for (const { name, propertyName } of bindings.elements)
        known.set(name.text, meaning(home, (propertyName ?? name).text));
    return false;
  });
  const used = new Set<string>();
  const meanings: Meanings = (name) => {
    used.add(name);
    return known.get(name) ?? own.get(name) ?? name;
  };
  return {
    statements,
    meanings,
    unused: () => [...known].flatMap(([name, meaning]) => (used.has(name) ? [] : [meaning])),
  };
}

function fill(item: InventoryItem, statement: Ts.Statement, outer: Meanings, reject: (node: Ts.Node) => void): void {
  const { typeParameters = [] } = statement as { typeParameters?: readonly Ts.TypeParameterDeclaration[] };
  const positions = new Map(typeParameters.map(({ name }, index) => [name.text, `$${index}`]));
  const typed = (node: Ts.TypeNode): ComparableType => ({
    members: canonicalType(node, (name) => positions.get(name) ?? outer(name)),
    shown: shown(node),
  });
  item.typeParameters = typeParameters.length;
  typeParameters.filter((parameter) => parameter.constraint || parameter.default).forEach(reject);
  if (ts.isTypeAliasDeclaration(statement)) item.type = typed(statement.type);
  else if (ts.isVariableStatement(statement)) fillEnum(item, statement, reject);
  else if (ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement)) {
    item.kind = ts.isClassDeclaration(statement) ? "class" : "interface";
    statement.heritageClauses?.forEach(reject);
    const members: readonly Ts.Node[] = statement.members;
    for (const member of members.filter((node) => !ts.isConstructorDeclaration(node))) {
      const isProperty = ts.isPropertySignature(member) || (ts.isPropertyDeclaration(member) && isPlainField(member));
      const name = isProperty ? keyOf(member.name) : undefined;
      if (!isProperty || name === undefined || !member.type || item.members.has(name)) reject(member);
      else {
        const [optional, readonly] = [member.questionToken !== undefined, has(member, ts.SyntaxKind.ReadonlyKeyword)];
        item.members.set(name, {
          type: typed(member.type),
          optional,
          readonly,
          doc: docCommentOf(member),
          line: lineOf(member),
        });
      }
    }
    if (item.kind === "class") checkConstructor(item, statement, members.filter(ts.isConstructorDeclaration), reject);
  }
}

function isPlainField(field: Ts.PropertyDeclaration): boolean {
  const count = has(field, ts.SyntaxKind.ReadonlyKeyword) ? 2 : 1;
  return has(field, ts.SyntaxKind.DeclareKeyword) && field.modifiers?.length === count && !field.initializer;
}

/** A constructor follows from its class's properties, so any other is an edit. */
function checkConstructor(
  item: InventoryItem,
  owner: Ts.Node,
  found: Ts.ConstructorDeclaration[],
  reject: (node: Ts.Node) => void,
): void {
  const [only] = found;
  const wanted = parseOwn([...item.members.keys()].map(copyStatement).join("\n")).statements;
  const spelled = (statements: readonly Ts.Node[]): string =>
    statements
      .map((node) => canonical(node))
      .sort()
      .join();
  const [args, ...others] = only?.parameters ?? [];
  const allOptional = [...item.members.values()].every(({ optional }) => optional);
  const parameters = (owner as Ts.ClassDeclaration).typeParameters?.map(({ name }) => name.text).join();
  const isOwnType =
    args?.type?.getText().replace(/\s|,(?=\s*>)/g, "") === (parameters ? `${item.name}<${parameters}>` : item.name);
  const isNamedRight = args?.name.getText() === (item.members.size > 0 ? "args" : "_args");
  const takesArgs =
    isOwnType &&
    isNamedRight &&
    others.length === 0 &&
    !only?.modifiers &&
    args.initializer?.getText() === (allOptional ? "{}" : undefined);
  if (found.length !== 1 || !takesArgs || spelled(only?.body?.statements ?? []) !== spelled(wanted))
    reject(only ?? owner);
}

function fillEnum(item: InventoryItem, statement: Ts.VariableStatement, reject: (node: Ts.Node) => void): void {
  item.kind = "enum";
  const { declarations, flags } = statement.declarationList;
  const value = declarations.length === 1 && flags & ts.NodeFlags.Const ? declarations[0]?.initializer : undefined;
  if (
    !value ||
    !ts.isAsExpression(value) ||
    value.type.getText() !== "const" ||
    !ts.isObjectLiteralExpression(value.expression)
  ) {
    reject(statement);
    return;
  }
  for (const member of value.expression.properties) {
    const name = ts.isPropertyAssignment(member) ? keyOf(member.name) : undefined;
    if (name === undefined || !ts.isPropertyAssignment(member)) reject(member);
    else {
      const type = { members: [canonical(member.initializer)], shown: shown(member.initializer) };
      item.members.set(name, { type, optional: true, readonly: true, doc: docCommentOf(member), line: lineOf(member) });
    }
  }
}
