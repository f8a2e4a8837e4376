// Parses one C# declaration as documentation shows it: attributes and a signature, without a body.
import { withoutArity } from "../../source-name.js";
import { type Attribute, parseAttributes } from "./attribute-syntax.js";
import { type Cursor, parseWhole } from "./cursor.js";
import { NotCSharp } from "./tokens.js";
import { type NameSyntax, parseName, parseType, type TypeSyntax } from "./type-syntax.js";

interface Common {
  attributes: Attribute[];
  modifiers: string[];
  /** Dotted for a nested type or an explicit interface member; without type parameters. */
  name: string;
}

export interface TypeDeclaration extends Common {
  kind: "type";
  keyword: "class" | "struct" | "interface" | "enum" | "delegate";
  typeParameters: string[];
  bases: NameSyntax[];
  /** Of a delegate or a primary constructor. */
  parameters?: Parameter[];
  /** Of a delegate. */
  result?: TypeSyntax;
}

export interface ValueDeclaration extends Common {
  kind: "property" | "field";
  type: TypeSyntax;
  written: string;
  readable: boolean;
  writable: boolean;
  initializer?: string;
}

export type Declaration =
  | TypeDeclaration
  | ValueDeclaration
  | (Common & { kind: "constructor"; parameters: Parameter[] })
  /** `name` is the type that it converts to. */
  | (Common & { kind: "conversion" })
  /** A method, operator, indexer or event. */
  | (Common & { kind: "other" });

export interface Parameter {
  name: string;
  type: TypeSyntax;
  modifiers: string[];
  default?: string;
}

export interface EnumMemberDeclaration {
  attributes: Attribute[];
  name: string;
  value?: string;
}

const words = (text: string): Set<string> => new Set(text.split(" "));
const MODIFIERS = words(
  "public protected internal private static readonly const sealed abstract virtual override new required " +
    "volatile unsafe extern async partial ref fixed",
);
const PARAMETER_MODIFIERS = words("this ref out in params scoped readonly");
const TYPE_KEYWORDS = ["class", "struct", "interface", "enum"] as const;

export function parseDeclaration(text: string): Declaration | undefined {
  return parseWhole(text, (cursor) => {
    const common = { attributes: parseAttributes(cursor), modifiers: takeAll(cursor, MODIFIERS) };
    return parseTypeDeclaration(cursor, common) ?? parseMember(cursor, common);
  });
}

export function parseEnumMember(text: string): EnumMemberDeclaration | undefined {
  return parseWhole(text, (cursor) => {
    const attributes = parseAttributes(cursor);
    // Old versions show a member as the constant that it compiles to.
    if (takeAll(cursor, MODIFIERS).length > 0) parseType(cursor);
    const name = cursor.word();
    const value = cursor.take("=") ? cursor.skipUntil(",;") : undefined;
    cursor.take(",");
    return { attributes, name, value };
  });
}

type Prefix = Omit<Common, "name">;

function takeAll(cursor: Cursor, keywords: Set<string>): string[] {
  const taken: string[] = [];
  while (keywords.has(cursor.symbol)) taken.push(cursor.next().text);
  return taken;
}

function parseTypeDeclaration(cursor: Cursor, prefix: Prefix): TypeDeclaration | undefined {
  if (cursor.following.kind !== "word" && cursor.following.text !== "(") return undefined;
  const isRecord = cursor.take("record");
  const isDelegate = cursor.take("delegate");
  const written = TYPE_KEYWORDS.find((keyword) => cursor.take(keyword));
  const keyword = isDelegate ? "delegate" : (written ?? (isRecord ? "class" : undefined));
  if (!keyword) return undefined;
  if (isDelegate) takeAll(cursor, PARAMETER_MODIFIERS);
  const result = isDelegate ? parseType(cursor) : undefined;
  const { name, args } = parseName(cursor);
  const parameters = cursor.take("(") ? parseParameters(cursor, ")") : undefined;
  const bases: NameSyntax[] = [];
  if (cursor.take(":")) {
    do bases.push(parseName(cursor));
    while (cursor.take(","));
  }
  skipConstraints(cursor);
  const typeParameters = args.map((argument) => (argument.kind === "name" ? argument.name : fail()));
  return { ...prefix, kind: "type", keyword, name: withoutArity(name), typeParameters, bases, parameters, result };
}

function parseMember(cursor: Cursor, prefix: Prefix): Declaration {
  const other = (name: string): Declaration => {
    cursor.skipUntil("");
    return { ...prefix, kind: "other", name };
  };
  if (cursor.take("~")) return other(cursor.word());
  if (cursor.take("implicit") || cursor.take("explicit")) {
    cursor.expect("operator");
    const name = cursor.skipUntil("(");
    cursor.skipUntil("");
    return { ...prefix, kind: "conversion", name };
  }
  const isEvent = cursor.take("event");
  const start = cursor.token.start;
  const type = parseType(cursor);
  const written = cursor.textFrom(start);
  if (type.kind === "name" && cursor.take("(")) {
    return { ...prefix, kind: "constructor", name: withoutArity(type.name), parameters: parseParameters(cursor, ")") };
  }
  if (cursor.symbol === "operator") return other("operator");
  const name = withoutArity(parseName(cursor).name);
  if (isEvent || cursor.symbol === "(" || (cursor.symbol === "[" && /(^|\.)this$/.test(name))) return other(name);
  return parseValue(cursor, { ...prefix, name, type, written });
}

function parseValue(cursor: Cursor, head: Common & { type: TypeSyntax; written: string }): ValueDeclaration {
  const accessors = cursor.take("{") ? parseAccessors(cursor) : undefined;
  const assigned = cursor.take("=");
  const isComputed = assigned && cursor.take(">");
  const value = assigned ? cursor.skipUntil(";") : undefined;
  if (isComputed) return { ...head, kind: "property", readable: true, writable: false };
  if (accessors) return { ...head, kind: "property", ...accessors, initializer: value };
  return { ...head, kind: "field", readable: true, writable: !head.modifiers.includes("readonly"), initializer: value };
}

function parseAccessors(cursor: Cursor): { readable: boolean; writable: boolean } {
  const open = { readable: false, writable: false };
  do {
    parseAttributes(cursor);
    const isPublic = takeAll(cursor, MODIFIERS).every((modifier) => modifier === "readonly");
    if (cursor.take("get")) open.readable = isPublic;
    else if (cursor.take("set") || cursor.take("init")) open.writable = isPublic;
    else if (cursor.symbol !== "}") fail();
    cursor.take(";");
  } while (!cursor.take("}"));
  return open;
}

function parseParameters(cursor: Cursor, closer: string): Parameter[] {
  return cursor.list(closer, () => {
    const isOptional = parseAttributes(cursor).some(({ name }) => name === "Optional");
    const modifiers = takeAll(cursor, PARAMETER_MODIFIERS);
    const type = parseType(cursor);
    const name = cursor.word();
    const value = cursor.take("=") ? skipDefault(cursor, closer) : isOptional ? "default" : undefined;
    return { name, type, modifiers, default: value };
  });
}

function skipDefault(cursor: Cursor, closer: string): string {
  return cursor.skipUntil(`,${closer}`) || fail();
}

function skipConstraints(cursor: Cursor): void {
  if (cursor.take("where")) cursor.skipUntil("{;");
}

function fail(): never {
  throw new NotCSharp();
}
