// Which type a name or a link means, as far as one page can tell.

import { anchorKey } from "../../../model/address.js";
import { groupedBy } from "../../../model/order.js";
import type { Shape } from "../../../model/shape.js";
import type { NamedType, Reference, TypeExpression } from "../../../model/type-doc.js";
import type { Names } from "../notation/names.js";
import { scalarNamed } from "../notation/scalars.js";
import type { Context, Dialect } from "./context.js";
import { isGroupVersion, pascalCase } from "./headings.js";
import { knownType, outsideSource } from "./known-types.js";
import { anchorsOf, type Identity, sourceOf, type Topic } from "./outline/topic.js";

type Index = Map<string, Topic[]>;

/** The types of a page, by all that may refer to them. */
export interface TopicIndex {
  /** By source name, without the brackets of a path. */
  bySource: Map<string, Topic>;
  byName: Index;
  byNameKey: Index;
  byAnchor: Index;
  /** By the keys of anchors and of headings, since each site makes a heading's anchor in its own way. */
  byAnchorKey: Index;
}

export function indexOf(all: Topic[]): TopicIndex {
  // An endpoint, or a heading that only has parts, is no type that a field can have.
  const topics = all.filter(
    ({ routes, fields, values, parts }) =>
      routes.length === 0 && (parts.length === 0 || fields.length + values.length > 0),
  );
  const by = (keysOf: (topic: Topic) => string[]): Index => {
    const pairs = topics.flatMap((topic) => [...new Set(keysOf(topic))].map((key) => ({ key, topic })));
    const groups = [...groupedBy(pairs, ({ key }) => key)];
    return new Map(groups.map(([key, group]) => [key, group.map(({ topic }) => topic)]));
  };
  return {
    bySource: new Map(topics.map((topic) => [sourceOf(topic).replace(/\[\w*\]/g, ""), topic])),
    byName: by(({ name }) => [name]),
    byNameKey: by(({ name }) => [anchorKey(name)]),
    byAnchor: by(anchorsOf),
    byAnchorKey: by((topic) => [...anchorsOf(topic), ...topic.sections.map(({ title }) => title)].map(anchorKey)),
  };
}

export function referenceTo(identity: Identity): NamedType {
  return named({ name: identity.name, target: sourceOf(identity) });
}

function named(leaf: Reference): NamedType {
  return { kind: "named", leaf, args: [] };
}

export function fragmentOf(href: string | undefined): string {
  const fragment = href?.includes("#") ? href.slice(href.indexOf("#") + 1) : "";
  return fragment.replace(/%[0-7][0-9a-f]/gi, decodeURIComponent);
}

/** Anchors and names repeat across API versions. The owner's own version comes first; several others are no answer. */
export function nearest(candidates: Topic[] | undefined, owner: Identity): Topic | undefined {
  if (!candidates || candidates.length === 1) return candidates?.[0];
  const version = owner.namespace.split("/").at(-1);
  const own = candidates.find(({ namespace }) => namespace === owner.namespace);
  if (own) return own;
  const [sameVersion, ...more] = candidates.filter(({ namespace }) => namespace.endsWith(`/${version}`));
  return more.length === 0 ? sameVersion : undefined;
}

export function topicLinked(index: TopicIndex, owner: Identity, href: string | undefined): Topic | undefined {
  const fragment = fragmentOf(href);
  if (fragment === "") return undefined;
  return nearest(index.byAnchor.get(fragment) ?? index.byAnchorKey.get(anchorKey(fragment)), owner);
}

/** The type whose heading is the path to a field, or that is nested in the owner by that name. */
export function topicNested(index: TopicIndex, owner: Identity, name: string): Topic | undefined {
  return index.bySource.get(`${sourceOf(owner)}.${name}`.replace(/\[\w*\]/g, ""));
}

export function outsideType(name: string, href: string | undefined): NamedType | undefined {
  const source = outsideSource(name, href);
  if (source === undefined) return undefined;
  const type = knownType(source);
  return named({ name: source, target: source, ...(type && { builtin: { source, type } }) });
}

/** Names as `owner`'s fields use them. */
export function namesFor(owner: Identity, { index, dialect, page }: Context): Names {
  const find = (name: string, href?: string): TypeExpression | undefined => {
    const fragment = fragmentOf(href);
    const outside = outsideType(name, href);
    // A page may give a type of its own by its Go package, and link it.
    if (outside && (outside.leaf.builtin || !href?.startsWith("#"))) return outside;
    const scalar = scalarNamed(name);
    if (scalar && !scalar.open && href === undefined) return undefined;
    // An anchor that is only the name says no more than it, and may lead to the first API version that has one.
    const saysMore = anchorKey(fragment) !== anchorKey(name);
    const mayFollow = !scalar || /^(?:object|json|enum)$/i.test(name) || fragment.endsWith(name);
    const linked = saysMore && mayFollow ? topicLinked(index, owner, href) : undefined;
    if (linked) return referenceTo(linked);
    const dot = fragment.lastIndexOf(".");
    if (!scalar && isGroupVersion(fragment.slice(0, dot))) return named({ name, target: fragment });
    const exact = nearest(index.byName.get(name), owner);
    const topic = scalar ? exact : (exact ?? dialect.topicLike(name, owner, index) ?? topicLinked(index, owner, href));
    return topic ? referenceTo(topic) : outside;
  };
  return dialect.names({ find, assume }, index, page);
}

function assume(name: string, href?: string): TypeExpression {
  const scalar = scalarNamed(name);
  if (scalar) return scalar.open ? scalarReference(name, href, scalar.type) : scalar.type;
  return named({ name: name.includes(" ") ? (pascalCase(name) ?? name) : name, target: targetOf(name, href) });
}

/** A word in lower case is not looked for among other pages' names, which may end in a field's name. */
function targetOf(name: string, href: string | undefined): string | undefined {
  return href === undefined || href.startsWith("#") ? /^[a-z]\w*$/.exec(name)?.[0] : undefined;
}

function scalarReference(name: string, href: string | undefined, type: Shape<never>): NamedType {
  return named({ name, target: targetOf(name, href), builtin: { source: name, type } });
}

/** The `names` hook of a dialect in which some names, given in lower case, mean something else than elsewhere. */
export function withScalars(scalars: Map<string, Shape<never>>): Dialect["names"] {
  return (general, { byName }) => ({
    find: (name, href) => (scalars.has(name.toLowerCase()) && !byName.has(name) ? undefined : general.find(name, href)),
    assume: (name, href) => {
      const type = scalars.get(name.toLowerCase());
      return type ? scalarReference(name, href, type) : general.assume(name, href);
    },
  });
}
