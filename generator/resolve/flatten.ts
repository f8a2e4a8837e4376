// Gives each type what it inherits.

import type { Finding } from "../diagnostics/diagnostic.js";
import { LIMITS } from "../diagnostics/limits.js";
import { inferred } from "../model/decision.js";
import { isPrimitive, walk } from "../model/shape.js";
import type { Heirs, LocatedProperty, LocatedType, NamedType } from "../model/type-doc.js";
import type { Catalog } from "./catalog.js";
import { instantiate } from "./instantiate.js";
import { argumentsFor, type Linked, type Linker } from "./link.js";

export interface FlatProperty {
  stated: LocatedProperty;
  type: Linked;
  file: string;
  /** The type that declares it. */
  owner: LocatedType;
}

export interface FlatType {
  page: LocatedType;
  properties: FlatProperty[];
  heirs?: Heirs;
  /** The list or map that it extends or implements. */
  collection?: { type: Linked; isBase: boolean };
  /** The source names of all that it extends or implements. */
  supertypes: Set<string>;
  missingBases: string[];
}

/** Inheritance cycles go to `findings`. */
export function flatten(catalog: Catalog, link: Linker, findings: Finding[]): Map<string, FlatType> {
  const done = new Map<string, FlatType>();
  const open: LocatedType[] = [];

  const flat = (page: LocatedType): FlatType | undefined => {
    const known = done.get(page.source);
    if (known) return known;
    if (open.includes(page) || open.length > LIMITS.inheritanceDepth) {
      findings.push(endless(page, open));
      return undefined;
    }
    open.push(page);
    const type: FlatType = { page, properties: [], supertypes: new Set(), missingBases: [] };
    for (const base of page.extends ?? []) inherit(type, base, true);
    for (const base of page.implements ?? []) inherit(type, base, false);
    for (const { leaf } of page.ancestors ?? []) {
      const meaning = catalog.lookUp(leaf, page, "base");
      if (meaning.kind === "builtin") type.heirs ??= meaning.builtin.heirs;
    }
    type.properties = merged(ownProperties(page, link), type.properties);
    open.pop();
    done.set(page.source, type);
    return type;
  };

  const inherit = (type: FlatType, base: NamedType, isBase: boolean): void => {
    const { page } = type;
    const meaning = catalog.lookUp(base.leaf, page, "base");
    if (meaning.kind === "missing") {
      if (isBase) type.missingBases.push(meaning.source);
    } else if (meaning.kind === "builtin") {
      if (isBase) type.heirs ??= meaning.builtin.heirs;
      if (/^(list|map)$/.test(meaning.builtin.type?.kind ?? "")) collect(type, link(base, page), isBase);
    } else {
      const parent = flat(meaning.page);
      if (!parent) return;
      const args = argumentsFor(
        parent.page,
        base.args.map((argument) => link(argument, page)),
        page,
      );
      for (const source of [parent.page.source, ...parent.supertypes]) type.supertypes.add(source);
      const { collection } = parent;
      if (collection) collect(type, instantiate(collection.type, parent.page, args), isBase && collection.isBase);
      if (!isBase) return;
      const inherited = parent.properties.map((property) => ({
        ...property,
        type: instantiate(property.type, parent.page, args),
      }));
      type.properties = merged(type.properties, inherited);
      type.missingBases = [...new Set([...type.missingBases, ...parent.missingBases])];
      type.heirs ??= parent.heirs;
    }
  };

  for (const page of catalog.pages) flat(page);
  return done;
}

/** A collection also implements lesser interfaces: a map is a list of pairs, and a list of T a list of anything. */
function collect(type: FlatType, collection: Linked, isBase: boolean): void {
  const rank = (shape: Linked): number => {
    let unknowns = 0;
    walk(shape, (part) => {
      if (isPrimitive(part, "unknown")) unknowns++;
    });
    return (shape.kind === "map" ? 1 : 0) + (unknowns === 0 ? 2 : 0);
  };
  const current = type.collection;
  if (!current || (!current.isBase && rank(collection) > rank(current.type)))
    type.collection = { type: collection, isBase };
}

function ownProperties(page: LocatedType, link: Linker): FlatProperty[] {
  const hasMarks = page.properties.some(({ contrast }) => contrast?.side === "marked");
  return page.properties.map((property) => {
    const { contrast, required, type, file = page.file } = property;
    const isRequired = hasMarks && !required && contrast?.side === "unmarked";
    const stated = isRequired ? { ...property, required: inferred(true, contrast.evidence) } : property;
    return { stated, type: link(type, page), file, owner: page };
  });
}

/** A nearer property hides a further one of its name, and may keep its description. One that refines it keeps more. */
function merged(nearer: FlatProperty[], further: FlatProperty[]): FlatProperty[] {
  if (further.length === 0) return nearer;
  const hidden = new Map(further.map((property) => [property.stated.name, property]));
  const kept = nearer.map((property) => {
    const { stated } = property;
    const base = hidden.get(stated.name)?.stated;
    hidden.delete(stated.name);
    if (!base) return property;
    const description = stated.description.summary
      ? stated.description
      : { ...base.description, ...defined(stated.description) };
    if (!stated.refines) return { ...property, stated: { ...stated, description } };
    const { wireName = base.wireName, required = base.required, encoding = base.encoding } = stated;
    return {
      ...property,
      stated: { ...stated, description, wireName, required, encoding, readonly: stated.readonly && base.readonly },
    };
  });
  return [...kept, ...hidden.values()];
}

function defined<Value extends object>(value: Value): Partial<Value> {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as Partial<Value>;
}

function endless(page: LocatedType, open: LocatedType[]): Finding {
  const { file, line, source } = page;
  const hint = 'One of these pages is wrong or stale. Remove it, or list it under "ignore" in the config.';
  if (!open.includes(page)) {
    return {
      id: "limit",
      message: `${source} lies more than ${LIMITS.inheritanceDepth} levels up a chain of base types.`,
      hint,
      file,
      line,
    };
  }
  const cycle = [...open.slice(open.indexOf(page)), page].map((type) => type.source).join(" → ");
  return { id: "inheritance-cycle", message: `these types derive from each other: ${cycle}.`, hint, file, line };
}
