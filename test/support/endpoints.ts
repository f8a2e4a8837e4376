// Hand-made readings, for tests of all that lies behind the readers. A test file puts `jsonReader` in their place.
import type { EndpointDoc } from "../../generator/model/endpoint.js";
import { NUMBER, STRING } from "../../generator/model/shape.js";
import type { Contents, TypeDoc, TypeExpression } from "../../generator/model/type-doc.js";

export const jsonReader = { read: async ({ text }) => ({ findings: [], reader: "json", ...JSON.parse(text) }) };

/** Files for a project, one for each reading. */
export const readings = (...pages: Partial<Contents>[]) =>
  Object.fromEntries(pages.map((page, index) => [`input/${index}.page`, JSON.stringify({ types: [], ...page })]));

export const ref = (name: string, target?: string): TypeExpression => ({
  kind: "named",
  leaf: { name, target },
  args: [],
});

/** Keys are written as in TypeScript: "name?", "readonly id". */
export function object(source: string, fields: Record<string, TypeExpression> = {}, more = {}): TypeDoc {
  const properties = Object.entries(fields).map(([key, type]) => ({
    name: key.replace(/^readonly |\?$/g, ""),
    type,
    written: "",
    required: { value: !key.endsWith("?"), basis: "stated" as const, evidence: "" },
    readonly: key.startsWith("readonly ") || undefined,
    description: {},
    line: 1,
  }));
  const parts = source.split(".");
  const identity = { source, namespace: parts.slice(0, -1).join("."), path: parts.slice(-1) };
  const body = { kind: "object", keepEmpty: true } as const;
  return { ...identity, body, properties, naming: "as-shown", description: {}, line: 1, ...more };
}

export const alias = (source: string, type: TypeExpression) => object(source, {}, { body: { kind: "alias", type } });

/** A type, a type's name, or a whole payload. */
const payload = (given) => (typeof given === "string" ? { type: ref(given) } : given?.kind ? { type: given } : given);

export const guessed = (name: string) => ({ type: ref(name), grounds: { basis: "inferred", evidence: "an example" } });

/** `route` is as in "GET /rooms". */
export function endpoint(route: string, { query, body, response, ...more }: Record<string, unknown> = {}): EndpointDoc {
  const space = route.indexOf(" ");
  return {
    method: route.slice(0, space).toLowerCase() as EndpointDoc["method"],
    path: route.slice(space + 1),
    source: "Call",
    pathParameters: [],
    query: payload(query),
    body: body && { mediaType: "application/json", ...payload(body) },
    status: 200,
    response: payload(response),
    description: {},
    line: 1,
    ...more,
  };
}

export const TYPES = [
  object("Room", { "readonly id": NUMBER, name: STRING, "parent?": ref("Room") }),
  object("NewRoom", { name: STRING, "size?": NUMBER }),
  object("RoomPatch", { "name?": STRING }),
  object("Paging", { "limit?": NUMBER }),
  object("Search", { q: STRING }),
];

/** The interface on one line, without its head and the response that every endpoint has for failures. */
export const flat = (text: string) =>
  text
    .slice(text.search(/^export interface Endpoints_* \{\n {2}"/m))
    .replace(/^(export .*|\}| *default: .*)\n/gm, "")
    .replace(/\{ content: \{ "application\/json": ([^;]*?) \} \}/g, "<$1>")
    .replace(/\s+/g, " ")
    .trim();
