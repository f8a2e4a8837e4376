import { anchorKey } from "../../../../model/address.js";
import { usuallyHasBody } from "../../../../model/endpoint.js";
import type { Description, TypeDoc } from "../../../../model/type-doc.js";
import { type FieldList, type ItemList, isTypedTable } from "../../record.js";
import type { Section } from "../../section.js";
import type { Part } from "../../vocabulary/endpoints.js";
import { capitalised } from "../headings.js";
import type { Label } from "../labels.js";
import type { Statement } from "../presence/conventions.js";

export interface Identity {
  /** The source name without its namespace: `Grafana.spec.rules[index]`. */
  name: string;
  namespace: string;
  path: string[];
}

export interface OwnList {
  list: FieldList;
  /** What its heading says of all its fields. */
  required?: boolean;
  /** Its heading, where that names the one case in which its fields apply. */
  condition?: string;
  /** What prose says of those of its fields that have no marker. */
  statement?: Statement;
  section?: Section;
  /** What it is of an endpoint. */
  part?: Part;
}

/** A section, and the label that it stands under. */
export interface Passage {
  section: Section;
  label?: Label;
}

export interface TopicRoute {
  /** In capitals. It may be none of HTTP's own. */
  method: string;
  path: string;
  /** The names in the query that it is written with. */
  query: string[];
  line: number;
}

/** A type or an endpoint, and the parts of the page that describe it. */
export interface Topic extends Identity {
  /** Its own section, then those that belong to it. A type that only a list's label names has none. */
  sections: Section[];
  fields: OwnList[];
  /** Lists that may hold its values. */
  values: ItemList[];
  /** Those that lead to its lists, beside its sections' own. */
  anchors: string[];
  line: number;

  // The rest is for hand-written pages.

  /** Its sections, and those of its parts. */
  passages: Passage[];
  routes: TopicRoute[];
  /** The label that its first list stands under. */
  label?: Label;
  /** The topic of the heading above its own. */
  above?: Topic;
  /** The types that are named after it. Each has it as its `holder`, and the end of its name as its `key`. */
  parts: Topic[];
  holder?: Topic;
  key?: string;
  /** The first of several lists under one label. An alternative is sent or returned in its place. */
  variantOf?: Topic;
  isAlternative?: boolean;
  onDemand?: boolean;
}

export function topicOf(identity: Identity, line: number): Topic {
  return {
    name: identity.name,
    namespace: identity.namespace,
    path: identity.path,
    sections: [],
    fields: [],
    values: [],
    anchors: [],
    passages: [],
    routes: [],
    parts: [],
    line,
  };
}

/** `Grafana.spec.rules[index]` has the path Grafana, Spec, Rules: a field has one type, so its brackets add nothing. */
export function identityOf(name: string, namespace: string): Identity {
  const [first = "", ...rest] = name.replace(/\[\w*\]/g, "").split(".");
  return { name, namespace, path: [first, ...rest.map(capitalised)] };
}

export function nestedIn(owner: Identity, name: string): Identity {
  return { name: `${owner.name}.${name}`, namespace: owner.namespace, path: [...owner.path, capitalised(name)] };
}

export function sourceOf({ name, namespace }: Identity): string {
  return namespace === "" ? name : `${namespace}.${name}`;
}

export function topicBelow(holder: Topic, key: string, line: number): Topic {
  const topic = { ...topicOf(nestedIn(holder, key), line), holder, key };
  holder.parts.push(topic);
  return topic;
}

export function familyOf(topic: Topic): Topic[] {
  return [topic, ...topic.parts.flatMap(familyOf)];
}

function rootOf(topic: Topic): Topic {
  return topic.holder ? rootOf(topic.holder) : topic;
}

export function rename(topic: Topic, name: string): void {
  Object.assign(topic, topic.holder ? nestedIn(topic.holder, name) : identityOf(name, topic.namespace));
  for (const part of topic.parts) rename(part, part.key ?? "");
}

/** What a topic's fields are of their endpoint. Where no label says how parameters are sent, the `method` tells. */
export function partOf(topic: Topic, method = rootOf(topic).routes[0]?.method): Part | undefined {
  const part = topic.label?.part;
  if (method === undefined || (part === undefined && topic.holder)) return part;

  // What a GET has for "Fields" is what it returns.
  if (part === undefined && topic.label?.kind === "fields" && method === "GET") return "response";
  return part === undefined || part === "input" ? (usuallyHasBody(method) ? "body" : "query") : part;
}

export function anchorsOf({ sections, anchors }: Topic): string[] {
  return [...sections.flatMap((section) => section.anchors), ...anchors];
}

function isReturned(topic: Topic): boolean {
  const part = partOf(topic);
  return part === undefined && topic.holder ? isReturned(topic.holder) : part === "response";
}

/** A topic's types, with what other pages need to find them. */
export function addressed(types: TypeDoc[], topic: Topic, path: string): TypeDoc[] {
  const root = rootOf(topic);
  const isTabled = topic.fields.some(({ list }) => isTypedTable(list));
  const anchors = [
    ...new Set([...anchorsOf(topic), ...topic.sections.map(({ title }) => title)].map(anchorKey)),
  ].filter(Boolean);
  return types.map((type) => ({
    ...type,
    address: {
      path,
      anchors: type.source === sourceOf(topic) ? anchors : [],
      root: sourceOf(root),
      ...(isTabled && { isTabled }),
    },
    ...(root.routes.length > 0 && { ofEndpoint: isReturned(topic) ? "response" : "request" }),
    ...(topic.onDemand && { onDemand: true }),
  }));
}

export function typeDoc(identity: Identity, line: number, description: Description): TypeDoc {
  const { namespace, path } = identity;
  const body = { kind: "object", keepEmpty: true } as const;
  return {
    source: sourceOf(identity),
    namespace,
    flatNamespace: namespace.includes("/") || undefined,
    path,
    body,
    properties: [],
    naming: "as-shown",
    description,
    line,
  };
}
