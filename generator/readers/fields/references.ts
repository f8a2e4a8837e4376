// Which type a name or a link means, as far as one page can tell.

import { groupedBy } from "../../model/order.js";
import { listOf, mapOf } from "../../model/shape.js";
import type { NamedType, Reference, TypeExpression } from "../../model/type-doc.js";
import type { Dialect } from "./dialects.js";
import { isGroupVersion, nameKey, pascalCase } from "./headings.js";
import { knownType, outsideSource } from "./known-types.js";
import type { Names } from "./notation/names.js";
import { scalarNamed } from "./notation/scalars.js";
import { type Entry, type Identity, sourceOf } from "./outline/entry.js";

type Index = Map<string, Entry[]>;

/** The types of a page, by all that may refer to them. */
export interface Catalogue {
  /** By source name, without the brackets of a path. */
  bySource: Map<string, Entry>;
  byName: Index;
  byNameKey: Index;
  byAnchor: Index;
  /** By the keys of anchors and of headings, since each site makes a heading's anchor in its own way. */
  byAnchorKey: Index;
}

export function catalogueOf(entries: Entry[]): Catalogue {
  const index = (keysOf: (entry: Entry) => string[]): Index => {
    const pairs = entries.flatMap((entry) => [...new Set(keysOf(entry))].map((key) => ({ key, entry })));
    const groups = [...groupedBy(pairs, ({ key }) => key)];
    return new Map(groups.map(([key, group]) => [key, group.map(({ entry }) => entry)]));
  };
  const anchorsOf = ({ sections }: Entry): string[] => sections.flatMap(({ anchors }) => anchors);
  return {
    bySource: new Map(entries.map((entry) => [sourceOf(entry).replace(/\[\w*\]/g, ""), entry])),
    byName: index(({ name }) => [name]),
    byNameKey: index(({ name }) => [nameKey(name)]),
    byAnchor: index(anchorsOf),
    byAnchorKey: index((entry) => [...anchorsOf(entry), ...entry.sections.map(({ title }) => title)].map(nameKey)),
  };
}

export function referenceTo(identity: Identity): NamedType {
  return named({ name: identity.name, target: sourceOf(identity) });
}

function named(leaf: Reference): NamedType {
  return { kind: "named", leaf, args: [] };
}

function fragmentOf(href: string | undefined): string {
  const fragment = href?.includes("#") ? href.slice(href.indexOf("#") + 1) : "";
  return fragment.replace(/%[0-7][0-9a-f]/gi, decodeURIComponent);
}

/** Anchors and names repeat across API versions. The owner's own version comes first; several others are no answer. */
function nearest(candidates: Entry[] | undefined, owner: Identity): Entry | undefined {
  if (!candidates || candidates.length === 1) return candidates?.[0];
  const version = owner.namespace.split("/").at(-1);
  const own = candidates.find(({ namespace }) => namespace === owner.namespace);
  if (own) return own;
  const [sameVersion, ...more] = candidates.filter(({ namespace }) => namespace.endsWith(`/${version}`));
  return more.length === 0 ? sameVersion : undefined;
}

export function entryLinked(catalogue: Catalogue, owner: Identity, href: string | undefined): Entry | undefined {
  const fragment = fragmentOf(href);
  if (fragment === "") return undefined;
  return nearest(catalogue.byAnchor.get(fragment) ?? catalogue.byAnchorKey.get(nameKey(fragment)), owner);
}

/** The type whose heading is the path to a field, or that is nested in the owner by that name. */
export function entryNested(catalogue: Catalogue, owner: Identity, name: string): Entry | undefined {
  return catalogue.bySource.get(`${sourceOf(owner)}.${name}`.replace(/\[\w*\]/g, ""));
}

export function outsideType(name: string, href: string | undefined): NamedType | undefined {
  const source = outsideSource(name, href);
  if (source === undefined) return undefined;
  const type = knownType(source);
  return named({ name: source, target: source, ...(type && { builtin: { source, type } }) });
}

/** Names as `owner`'s fields use them. */
export function namesFor(owner: Identity, catalogue: Catalogue, dialect: Dialect): Names {
  const find = (name: string, href?: string): TypeExpression | undefined => {
    if (dialect.scalars?.has(name.toLowerCase()) && !catalogue.byName.has(name)) return undefined;
    const fragment = fragmentOf(href);
    const outside = outsideType(name, href);
    // gen-crd-api-reference-docs may give a type of the page by its Go package, and link it.
    if (outside && (outside.leaf.builtin || !href?.startsWith("#"))) return outside;
    const scalar = scalarNamed(name);
    if (scalar && !scalar.open && href === undefined) return undefined;
    // An anchor that is only the name says no more than it, and may lead to the first API version that has one.
    const saysMore = nameKey(fragment) !== nameKey(name);
    const mayFollow = !scalar || /^(?:object|enum)$/i.test(name) || fragment.endsWith(name);
    const entry = saysMore && mayFollow ? entryLinked(catalogue, owner, href) : undefined;
    // The Kotlin client writes "inline" for an enum, and only its link says that the field is a list of them.
    const isList = dialect.sdk && name === "inline" && /(?:List|Set|Array)(?:<|&lt;)/.test(fragment);
    if (entry) return isList ? listOf(referenceTo(entry)) : referenceTo(entry);
    const dot = fragment.lastIndexOf(".");
    if (!scalar && isGroupVersion(fragment.slice(0, dot))) return named({ name, target: fragment });
    const byName = entryNamed(name, scalar !== undefined) ?? (scalar ? undefined : entryLinked(catalogue, owner, href));
    return byName ? referenceTo(byName) : outside;
  };

  const entryNamed = (name: string, exactly: boolean): Entry | undefined => {
    const exact = nearest(catalogue.byName.get(name), owner);
    if (exact || exactly) return exact;
    if (dialect.sdk) return entryNested(catalogue, owner, name);
    if (!dialect.typeHeadings) {
      // The heading over an enum's values is often a plural: "Embed types".
      const ofValues = catalogue.byNameKey
        .get(`${nameKey(name)}s`)
        ?.filter(({ values, fields }) => values.length > 0 && fields.length === 0);
      return nearest(catalogue.byNameKey.get(nameKey(name)) ?? ofValues, owner);
    }
    // In maps and lists of pointers, gen-crd-api-reference-docs names a type by its Go package and doesn't link it.
    const [, version, short = ""] = /^(?:.*\/)?(v\d\w*)\.(\w+)$/.exec(name.slice(-400)) ?? [];
    return nearest(
      catalogue.byName.get(short)?.filter(({ namespace }) => namespace.endsWith(`/${version}`)),
      owner,
    );
  };

  const assume = (written: string, href?: string): TypeExpression => {
    const name = dialect.sdk ? withoutPackage(written) : written;
    const special = dialect.scalars?.get(name.toLowerCase());
    const scalar = special ? { type: special, open: true } : scalarNamed(name);
    if (scalar && !scalar.open) return scalar.type;
    // OpenAPI Generator's Markdown target says what a list or map holds only by its link: `[List](Tag.md)`.
    const held =
      dialect.sdk && /^(?:List|Set|Map)$/.test(name) ? /^(?:\.\/)?(\w+)\.md$/.exec(href ?? "")?.[1] : undefined;
    if (held && held !== name) return (name === "Map" ? mapOf : listOf)(assume(held, href));
    // A word in lower case is not looked for among other pages' names, which may end in a field's name.
    const target = href === undefined || href.startsWith("#") ? /^[a-z]\w*$/.exec(name)?.[0] : undefined;
    if (scalar) return named({ name, target, builtin: { source: name, type: scalar.type } });
    return named({ name: name.includes(" ") ? (pascalCase(name) ?? name) : name, target });
  };
  return { find, assume };
}

/** PHP and Rust clients write a model's package where they use it, but not in its heading. */
function withoutPackage(name: string): string {
  return /(?:\.Model|^(?:crate\.)?models)\.(\w+)$/.exec(name)?.[1] ?? name;
}
