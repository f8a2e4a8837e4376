// What an endpoint takes: its query and its body.
import { type EndpointDoc, mayHaveBody, type Payload, usuallyHasBody } from "../../../../model/endpoint.js";
import { BOOLEAN, listOf, NUMBER, STRING, unionOf } from "../../../../model/shape.js";
import type { TypeDoc } from "../../../../model/type-doc.js";
import { isNamed } from "../../../markup/blocks.js";
import { textIn } from "../../../markup/runs.js";
import { NAMES_FORM, TAKES_BODY, TAKES_LIST } from "../../vocabulary/endpoints.js";
import type { Context } from "../context.js";
import { namesIn, type TiedExample } from "../examples/index.js";
import { BY_EXAMPLE, typeShownBy } from "../examples/infer.js";
import { spotOf } from "../examples/values.js";
import { nestedIn, partOf, type Topic, type TopicRoute } from "../outline/topic.js";
import { namesFor, referenceTo } from "../references.js";
import { typeAfter } from "./sentences.js";

export interface Request extends Pick<EndpointDoc, "query" | "body"> {
  /** The types that examples gave. */
  declared: TypeDoc[];
}

const JSON_TYPE = "application/json";

const isTold = ({ label }: Topic): boolean => label?.part !== undefined && label.part !== "input";

/** `lists` are all of the endpoint's, and `examples` those of its body that may be inferred from. */
export function requestOf(
  endpoint: Topic,
  { method, query: names }: TopicRoute,
  lists: Topic[],
  examples: TiedExample[],
  context: Context,
): Request {
  const isShown = (list: Topic): boolean => examples.some(({ value = null }) => spotOf(value, namesIn(list)));
  const sentIn = (list: Topic): string | undefined => {
    const part = partOf(list, method);
    return part === "query" && !isTold(list) && mayHaveBody(method) && isShown(list) ? "body" : part;
  };
  const query = payloadOf(lists.filter((list) => sentIn(list) === "query")) ?? queryNamed(names);
  const declared: TypeDoc[] = [];
  if (!mayHaveBody(method)) return { query, declared };

  const bodies = lists.filter((list) => sentIn(list) === "body");
  const prose = endpoint.passages.flatMap(({ section, label }) =>
    label?.part === "response" || label?.part === "error"
      ? []
      : section.prose.filter((node) => !isNamed(node, /^pre$/)),
  );
  const text = prose.map((node) => textIn([node])).join("\n");
  const listed = payloadOf(bodies);
  const named =
    !listed && usuallyHasBody(method) ? typeAfter(TAKES_BODY, prose, namesFor(endpoint, context)) : undefined;
  const body =
    listed && TAKES_LIST.test(text)
      ? { ...listed, type: listOf(listed.type) }
      : (envelopeOf(endpoint, bodies, examples, declared) ?? listed ?? (named && { type: named.type }));
  return { query, body: body && { ...body, mediaType: mediaTypeOf(bodies[0], text) }, declared };
}

function payloadOf(lists: Topic[]): Payload | undefined {
  const evidence = "its method, as the page doesn't say how its parameters are sent";
  const grounds = lists.every(isTold) ? undefined : ({ basis: "inferred", evidence } as const);
  return lists.length === 0 ? undefined : { type: unionOf(lists.map(referenceTo)), grounds };
}

function queryNamed(names: string[]): Payload | undefined {
  const type = unionOf([STRING, NUMBER, BOOLEAN]);
  const fields = names.map((name) => ({ name, type, optional: true as const }));
  const grounds = { basis: "inferred", evidence: "the query in its route" } as const;
  return names.length === 0 ? undefined : { type: { kind: "record", fields }, grounds };
}

/** Where every example has the listed fields in a list, or below some key. */
function envelopeOf(
  endpoint: Topic,
  [list, ...others]: Topic[],
  examples: TiedExample[],
  declared: TypeDoc[],
): Payload | undefined {
  if (!list || others.length > 0) return undefined;
  const names = namesIn(list);
  const shown = examples.flatMap(({ value = null, line }) => {
    const keys = spotOf(value, names)?.keys;
    return keys ? [{ value, keys, line }] : [];
  });
  const [first] = shown;
  const isWrapped = shown.every(({ value, keys: [key] }) =>
    key === undefined ? Array.isArray(value) : !names.has(key),
  );
  if (!first || !isWrapped) return undefined;
  const inference = { line: first.line, declared, known: { keys: first.keys, type: referenceTo(list) } };
  return { type: typeShownBy([first.value], nestedIn(endpoint, "BodyEnvelope"), inference), grounds: BY_EXAMPLE };
}

/** A label's "form" may be either kind, and prose that also speaks of JSON may only offer another way. */
function mediaTypeOf(list: Topic | undefined, text: string): string {
  const labelled = list?.label?.mediaType;
  const named = labelled === JSON_TYPE || /json/i.test(text) ? undefined : NAMES_FORM.exec(text)?.[0];
  return named ?? labelled ?? JSON_TYPE;
}
