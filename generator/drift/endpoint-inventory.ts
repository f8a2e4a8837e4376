// The endpoints that a generated file declares, read back from its text.
import type { ts as Ts } from "ts-morph";
import { parseOwn, ts } from "../emit/typescript/compiler.js";
import { FAILURE, JSON_TYPE } from "../emit/typescript/endpoints.js";
import { fileOf } from "../emit/typescript/files.js";
import { METHODS, type Route } from "../model/endpoint.js";
import { ENDPOINTS_MODULE } from "../model/module.js";
import { parametersIn, routeName } from "../model/route.js";
import { type ComparableType, canonical, canonicalType, type Meanings, shown } from "./canonical.js";
import { type DocComment, docCommentOf } from "./doc-comment.js";
import { isPlainExport, keyOf, lineOf } from "./syntax.js";

export const ENDPOINTS_FILE = fileOf(ENDPOINTS_MODULE);

export interface InventoryPart {
  /** One type for each media type of a body, or status of a response. The usual one, and any other part's, is under "". */
  forms: Map<string, ComparableType>;
  optional: boolean;
  doc: DocComment;
  line: number;
}

export interface InventoryEndpoint extends Route {
  /** In the order of the path. */
  pathParameters: Map<string, InventoryPart>;
  query?: InventoryPart;
  body?: InventoryPart;
  response?: InventoryPart;
  doc: DocComment;
  line: number;
}

export interface EndpointInventory {
  name: string;
  endpoints: InventoryEndpoint[];
  doc: DocComment;
  line: number;
}

interface Reading {
  meanings: Meanings;
  /** Takes note of code that docs2ts would not have written. */
  reject: (node: Ts.Node) => void;
}

type Member = Ts.PropertySignature & { type: Ts.TypeNode };

/** Unlike a type of the same name, it has no source. */
export function isEndpointsInterface(statement: Ts.Statement, file: string): statement is Ts.InterfaceDeclaration {
  return (
    file === ENDPOINTS_FILE &&
    ts.isInterfaceDeclaration(statement) &&
    /^Endpoints_*$/.test(statement.name.text) &&
    isPlainExport(statement) &&
    docCommentOf(statement).source === undefined
  );
}

export function endpointInventoryOf(
  declaration: Ts.InterfaceDeclaration,
  meanings: Meanings,
  rejectIn: (node: Ts.Node, source?: string) => void,
): EndpointInventory {
  const reading: Reading = { meanings, reject: (node) => rejectIn(node) };
  for (const node of [...(declaration.typeParameters ?? []), ...(declaration.heritageClauses ?? [])]) rejectIn(node);
  const endpoints = [...membersOf(declaration, reading, (key) => key.startsWith("/"))].flatMap(([path, item]) => {
    const operations = membersOf(item.type, reading, oneOf(...METHODS));
    return METHODS.flatMap((method) => {
      const operation = operations.get(method);
      const reject = (node: Ts.Node): void => rejectIn(node, routeName({ method, path }));
      return operation ? endpointOf({ method, path }, operation, { meanings, reject }) : [];
    });
  });
  return { name: declaration.name.text, endpoints, doc: docCommentOf(declaration), line: lineOf(declaration) };
}

const oneOf =
  (...keys: string[]) =>
  (key: string): boolean =>
    keys.includes(key);

/** The members that may stand there; only the one called `optional` may have a question mark. The rest are rejected. */
function membersOf(
  node: Ts.Node,
  { reject }: Reading,
  isKey: (key: string) => boolean,
  optional?: string,
): Map<string, Member> {
  const members = new Map<string, Member>();
  const all: readonly Ts.Node[] = ts.isTypeLiteralNode(node) || ts.isInterfaceDeclaration(node) ? node.members : [];
  if (all.length === 0) reject(node);
  for (const member of all) {
    const isPlain = ts.isPropertySignature(member) && member.type !== undefined && !member.modifiers;
    const key = isPlain ? keyOf(member.name) : undefined;
    if (!isPlain || key === undefined || !isKey(key) || members.has(key)) {
      reject(member);
      continue;
    }
    if (member.questionToken && key !== optional) reject(member);
    members.set(key, member as Member);
  }
  return members;
}

function endpointOf(route: Route, operation: Member, reading: Reading): InventoryEndpoint {
  const parts = membersOf(operation.type, reading, oneOf("parameters", "requestBody", "responses"), "requestBody");
  const [parameters, body, responses] = [parts.get("parameters"), parts.get("requestBody"), parts.get("responses")];
  const places = parameters && membersOf(parameters.type, reading, oneOf("path", "query"), "query");
  const [path, query] = [places?.get("path"), places?.get("query")];
  const names = new Set(parametersIn(route.path));
  const given = path ? membersOf(path.type, reading, (key) => names.has(key)) : new Map<string, Member>();
  if (!responses || given.size < names.size) reading.reject(operation);
  const plain = (member: Member): InventoryPart => partOf(member, new Map([["", typeOf(member, reading)]]));
  return {
    ...route,
    pathParameters: new Map(
      [...names].flatMap((name) => (given.has(name) ? [[name, plain(given.get(name) as Member)]] : [])),
    ),
    query: query && plain(query),
    body: body && bodyOf(body, reading),
    response: responses && responseOf(responses, reading),
    doc: docCommentOf(operation),
    line: lineOf(operation),
  };
}

function typeOf({ type }: Member, { meanings }: Reading): ComparableType {
  return { members: canonicalType(type, meanings), shown: shown(type) };
}

function partOf(member: Member, forms: InventoryPart["forms"]): InventoryPart {
  return { forms, optional: member.questionToken !== undefined, doc: docCommentOf(member), line: lineOf(member) };
}

function bodyOf(body: Member, reading: Reading): InventoryPart {
  const content = membersOf(body.type, reading, oneOf("content")).get("content");
  const media = content ? [...membersOf(content.type, reading, () => true)] : [];
  return partOf(body, new Map(media.map(([key, member]) => [key === JSON_TYPE ? "" : key, typeOf(member, reading)])));
}

let failure: string | undefined;

function isFailure({ type }: Member): boolean {
  failure ??= canonical((parseOwn(`type T = ${FAILURE}`).statements[0] as Ts.TypeAliasDeclaration).type);
  return canonical(type) === failure;
}

function responseOf(responses: Member, reading: Reading): InventoryPart {
  const statuses = membersOf(responses.type, reading, (key) => /^(\d+|2XX|default)$/.test(key));
  const fallback = statuses.get("default");
  if (!fallback || !isFailure(fallback)) reading.reject(fallback ?? responses);
  statuses.delete("default");
  const forms = [...statuses].flatMap(([status, member]): [string, ComparableType][] => {
    const type = contentOf(member, reading);
    return type ? [[status === "200" ? "" : status, type]] : [];
  });
  const text = [...new Set([...statuses.values()].map((member) => docCommentOf(member).text))].join(" ").trim();
  return { ...partOf(responses, new Map(forms)), doc: { text } };
}

function contentOf(response: Member, reading: Reading): ComparableType | undefined {
  const content = membersOf(response.type, reading, oneOf("content"), "content").get("content");
  if (!content) return undefined;
  if (content.questionToken) {
    if (content.type.kind !== ts.SyntaxKind.NeverKeyword) reading.reject(content);
    return { members: [], shown: "no content" };
  }
  const json = membersOf(content.type, reading, oneOf(JSON_TYPE)).get(JSON_TYPE);
  return json && typeOf(json, reading);
}
