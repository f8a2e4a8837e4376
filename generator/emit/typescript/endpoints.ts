// The interface of all endpoints, in the shape that openapi-fetch takes.
import type { CodeBlockWriter, WriterFunction } from "ts-morph";
import type { Endpoint, Type } from "../../model/module.js";
import { groupedBy } from "../../model/order.js";
import { isPrimitive, literal, mapChildren, UNKNOWN, unionOf } from "../../model/shape.js";
import type { Description } from "../../model/type-doc.js";
import { commentLines } from "./jsdoc.js";
import { propertyKey } from "./literals.js";
import type { Scope } from "./scope.js";
import { typeText } from "./type-text.js";

export const JSON_TYPE = "application/json";

/**
 * Without a response for failures, a client's `error` is `never`. As `unknown` it might be falsy, and
 * `if (error) return` would not show that there is `data`.
 */
export const FAILURE = `{ content: { "${JSON_TYPE}": { [key: string]: unknown } } }`;

/** The statuses from which openapi-fetch takes the type of `data`, beside "2XX". */
const SUCCESSES = [200, 201, 202, 203, 204, 206, 207];

interface Member {
  key: string;
  optional?: boolean;
  description?: Description;
  value: string | Member[];
  /** Its members get a line each, even if none has a comment. */
  isTall?: true;
}

const SUMMARY = "The API's paths and methods. With openapi-fetch, `createClient` makes a typed client of them.";

/** Through the writer, as the members of nested type literals have no structures that could carry docs. */
export function endpointsInterface(name: string, endpoints: Endpoint[], scope: Scope): WriterFunction {
  const paths = [...groupedBy(endpoints, ({ path }) => path)].map(
    ([path, methods]): Member => ({
      key: propertyKey(path),
      value: methods.map((endpoint) => operationOf(endpoint, scope)),
      isTall: true,
    }),
  );
  return (writer) => {
    for (const line of commentLines({ summary: SUMMARY }, scope)) writer.writeLine(line);
    writer.write(`export interface ${name} `).inlineBlock(() => writeMembers(writer, paths, scope));
  };
}

const marked = (inferred: boolean): Description => (inferred ? { inferred } : {});

function operationOf(endpoint: Endpoint, scope: Scope): Member {
  const { method, description, body } = endpoint;
  const parameters = parametersOf(endpoint, scope);
  const value: Member[] = parameters.length > 0 ? [{ key: "parameters", value: parameters }] : [];
  if (body) value.push(requestBodyOf(body, scope));
  value.push({ key: "responses", value: responsesOf(endpoint, scope), isTall: true });
  return { key: method, description, value, isTall: true };
}

function parametersOf({ pathParameters, query }: Endpoint, scope: Scope): Member[] {
  const path = pathParameters.map(({ name, type, description }) => ({
    key: propertyKey(name),
    description,
    value: typeText(type, scope),
  }));
  const members: Member[] = path.length > 0 ? [{ key: "path", value: path }] : [];
  if (!query) return members;
  const { type, required, inferred } = query;
  return [
    ...members,
    { key: "query", optional: !required, description: marked(inferred), value: typeText(type, scope) },
  ];
}

function requestBodyOf({ contents, required, inferred, unsent }: NonNullable<Endpoint["body"]>, scope: Scope): Member {
  // openapi-fetch takes no notice of `readonly`, and would ask for these.
  const sent = (type: Type): Type => {
    const source = type.kind === "named" && type.leaf.kind === "declared" ? type.leaf.source : undefined;
    const names = unsent.find((entry) => entry.source === source)?.names;
    if (!names) return mapChildren(type, sent);
    const leaf = { kind: "custom" as const, text: "Omit", reserved: [{ name: "Omit", start: 0 }] };
    return { kind: "named", leaf, args: [type, unionOf(names.map(literal))] };
  };
  const value = contents.map(({ mediaType, type }) => ({
    key: propertyKey(mediaType),
    value: typeText(sent(type), scope),
  }));
  return { key: "requestBody", optional: !required, description: marked(inferred), value: [{ key: "content", value }] };
}

function responsesOf({ responses }: Endpoint, scope: Scope): Member[] {
  const members = responses.map(
    ({ status, type, inferred }): Member => ({
      key: String(status),
      description: marked(inferred),
      value: [contentOf(type, scope)],
    }),
  );
  if (!responses.some(({ status }) => SUCCESSES.includes(status)))
    members.push({ key: '"2XX"', value: [contentOf(UNKNOWN, scope)] });
  return [...members, { key: "default", value: FAILURE }];
}

function contentOf(type: Type, scope: Scope): Member {
  if (isPrimitive(type, "void")) return { key: "content", optional: true, value: "never" };
  const all = type.kind === "union" ? type.members : [type];
  const some = all.filter((member) => !isPrimitive(member, "void"));
  const absent: Type = { kind: "named", leaf: { kind: "custom", text: "undefined" }, args: [] };
  const value = typeText(some.length < all.length ? unionOf([...some, absent]) : type, scope);
  return { key: "content", value: [{ key: propertyKey(JSON_TYPE), value }] };
}

const headOf = ({ key, optional }: Member): string => `${key}${optional ? "?" : ""}: `;

function writeMembers(writer: CodeBlockWriter, members: Member[], scope: Scope): void {
  const hasComments = (value: Member["value"]): boolean =>
    typeof value !== "string" &&
    value.some((member) => commentLines(member.description ?? {}, scope).length > 0 || hasComments(member.value));
  for (const member of members) {
    const { description = {}, value, isTall } = member;
    for (const line of commentLines(description, scope)) writer.writeLine(line);
    writer.write(headOf(member));
    if (typeof value !== "string" && (isTall || hasComments(value)))
      writer.inlineBlock(() => writeMembers(writer, value, scope));
    else writer.write(oneLine(value));
    writer.write(";").newLine();
  }
}

function oneLine(value: Member["value"]): string {
  if (typeof value === "string") return value;
  return `{ ${value.map((member) => headOf(member) + oneLine(member.value)).join("; ")} }`;
}
