// What `inspect` shows of endpoints and examples.
import { placeOf } from "../diagnostics/diagnostic.js";
import { counted, numeral } from "../diagnostics/wording.js";
import { fileOf } from "../emit/typescript/files.js";
import type { Scope } from "../emit/typescript/scope.js";
import { typeText } from "../emit/typescript/type-text.js";
import type { Grounds } from "../model/decision.js";
import { ENDPOINTS_MODULE, type Endpoint, type Type } from "../model/module.js";
import { routeKey, routeName } from "../model/route.js";
import type { Contents } from "../model/type-doc.js";
import type { SettledEndpoint } from "../resolve/endpoints.js";
import { groundsLine } from "./grounds-text.js";

export function endpointLines(endpoint: Endpoint, { docs, grounds }: SettledEndpoint, scope: Scope): string[] {
  const { pathParameters, query, body, responses } = endpoint;
  const line = (label: string, type: Type, required = true): string =>
    `  ${label}${required ? "" : "?"}: ${typeText(type, scope)}`;
  const why = (given: Grounds | undefined): string[] => (given ? [groundsLine("type", given)] : []);
  return [
    ...docs.map((doc) => `  endpoint ${doc.source} in ${fileOf(ENDPOINTS_MODULE)}, from ${placeOf(doc)}`),
    ...pathParameters.map(({ name, type }) => line(`{${name}}`, type)),
    ...(query ? [line("query", query.type, query.required)] : []),
    ...why(grounds.query),
    ...(body?.contents.map(({ mediaType, type }) => line(`body (${mediaType})`, type, body.required)) ?? []),
    ...why(grounds.body),
    ...responses.map(({ status, type }) => line(`response (${status})`, type)),
    ...why(grounds.response),
  ];
}

export function endpointsLeftOut(pages: Contents[], generated: SettledEndpoint[]): string[] {
  const stated = generated.flatMap(({ docs }) =>
    docs.map(({ method, path, statedPath }) => ({ method, path: statedPath ?? path })),
  );
  const kept = new Set([...generated.map(({ endpoint }) => endpoint), ...stated].map(routeKey));
  const lines = pages
    .flatMap(({ endpoints = [] }) => endpoints)
    .filter((doc) => !kept.has(routeKey(doc)))
    .map((doc) => `${routeName(doc)} (${doc.source}): left out by "include", "exclude" or "endpoints"`);
  return [...new Set(lines)].sort();
}

/** One line, or none where the pages show no examples. */
export function exampleLines(pages: Contents[]): string[] {
  const all = pages.flatMap(({ examples = [] }) => examples);
  const parsed = all.filter(({ value }) => value !== undefined);
  const tied = parsed.filter(({ of }) => of).length;
  const counts = `${numeral(tied)} tied to a type or an endpoint, ${numeral(parsed.length - tied)} untied, ${numeral(all.length - parsed.length)} unparsed`;
  return all.length === 0 ? [] : [`${counted(all.length, "example")}: ${counts}`];
}
