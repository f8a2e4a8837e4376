// One account of each route, from all that pages say of it. The order of the files has no say.
import type { EndpointOverride } from "../config/config.js";
import type { Basis } from "../model/decision.js";
import type { EndpointDoc, Payload } from "../model/endpoint.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { paragraphs } from "../model/prose.js";
import { routeKey } from "../model/route.js";
import { isPrimitive } from "../model/shape.js";
import type { Description } from "../model/type-doc.js";
import type { FileContents } from "./assemble.js";
import { deprecationOf } from "./descriptions.js";
import type { Selection } from "./select.js";

export interface LocatedEndpoint extends EndpointDoc {
  file: string;
  /** The path on the page, where the config has corrected it. */
  statedPath?: string;
  /** What the config's `endpoints` say of it. */
  override?: EndpointOverride;
}

export interface MergedRoute {
  /** The sections that count. */
  docs: [LocatedEndpoint, ...LocatedEndpoint[]];
  /** Each way in which they spell the path. */
  paths: string[];
  description: Description;
}

/** By what they say first, so that moving a section to another file changes nothing. */
export function endpointsIn(pages: FileContents[]): LocatedEndpoint[] {
  const all = pages.flatMap(({ file, endpoints = [] }) => endpoints.map((endpoint) => ({ ...endpoint, file })));
  const keyed = all.map((doc) => {
    const { source, path, description, query, body, response, pathParameters, file, line } = doc;
    return { doc, key: JSON.stringify([source, path, description, query, body, response, pathParameters, file, line]) };
  });
  return sortedBy(keyed, ({ key }) => key).map(({ doc }) => doc);
}

/** Those that the config selects. */
export function mergedRoutes(endpoints: LocatedEndpoint[], { isIncluded, isExcluded }: Selection): MergedRoute[] {
  return [...groupedBy(endpoints, routeKey).values()].flatMap((all) => {
    const bare = all.some(isDetailed) ? all.filter((doc) => !isDetailed(doc)) : [];
    const allowed = all.filter((doc) => (bare.length === 0 || isDetailed(doc)) && !isExcluded(doc));
    // A bare mention stands for the route as a whole.
    const isAskedFor = bare.some((doc) => isIncluded(doc) && !isExcluded(doc));
    const [first, ...rest] = isAskedFor ? allowed : allowed.filter(isIncluded);
    if (!first) return [];
    const docs: MergedRoute["docs"] = [first, ...rest];
    return { docs, paths: [...new Set(docs.map(({ path }) => path))], description: descriptionOf(docs, bare) };
  });
}

/** A description is no detail, as a table of contents has those too. */
function isDetailed({ pathParameters, query, body, response }: EndpointDoc): boolean {
  return pathParameters.length > 0 || (query ?? body ?? response) !== undefined;
}

function descriptionOf(docs: EndpointDoc[], bare: EndpointDoc[]): Description {
  const [own, mentioned] = [docs, bare].map((some) => some.map(({ description }) => description));
  const [merged, fallback] = [mergedDescription(own ?? []), mergedDescription(mentioned ?? [])];
  return {
    ...merged,
    summary: merged.summary ?? fallback.summary,
    deprecated: merged.deprecated ?? fallback.deprecated,
  };
}

/** All that they say, once. It is deprecated only if all of them are. */
export function mergedDescription(descriptions: Description[]): Description {
  // Prose that opens with "Deprecated" would mark the whole, so it comes last.
  const current = descriptions.filter((description) => deprecationOf(description) === undefined);
  const all = [...new Set([...current, ...descriptions])];
  const joined = (texts: (string | undefined)[]): string | undefined => paragraphs([...new Set(texts)]);
  return {
    summary: joined(all.map(({ summary }) => summary)),
    remarks: joined(all.map(({ remarks }) => remarks)),
    examples: [...new Set(all.flatMap(({ examples = [] }) => examples))],
    deprecated: current.length > 0 || all.length === 0 ? undefined : (joined(all.map(deprecationOf)) ?? ""),
    default: all.find((description) => description.default !== undefined)?.default,
  };
}

const BASES: Basis[] = ["stated", "inferred", "unknown"];

export function basisOf({ type, grounds }: Payload): Basis {
  return isPrimitive(type, "unknown") ? "unknown" : (grounds?.basis ?? "stated");
}

/** The sections that give a part on the best grounds. */
export function bestOf<Part extends "query" | "body" | "response">(
  docs: LocatedEndpoint[],
  part: Part,
): { doc: LocatedEndpoint; payload: NonNullable<EndpointDoc[Part]> }[] {
  const given = docs.flatMap((doc) => {
    const payload: EndpointDoc[Part] = doc[part];
    return payload ? [{ doc, payload }] : [];
  });
  const best = BASES.find((basis) => given.some(({ payload }) => basisOf(payload) === basis));
  return given.filter(({ payload }) => basisOf(payload) === best);
}
