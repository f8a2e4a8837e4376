// Which type a name means.

import { groupedBy } from "../model/order.js";
import { looseName, parentName, shortName } from "../model/source-name.js";
import type { Builtin, LocatedType, Reference } from "../model/type-doc.js";
import { memoByText } from "../readers/memo.js";

export type Meaning =
  | { kind: "page"; page: LocatedType }
  | { kind: "builtin"; builtin: Builtin }
  /** `source` is as full as the page gives it. */
  | { kind: "missing"; source: string; candidates: string[] };

export interface Catalog {
  pages: LocatedType[];
  bySource: Map<string, LocatedType>;
  /** A base type is never the type itself, although it may have its name. */
  lookUp: (reference: Reference, from: LocatedType, as?: "base") => Meaning;
}

export function catalogOf(pages: LocatedType[]): Catalog {
  const bySource = new Map(pages.map((page) => [page.source, page]));
  const byLooseName = groupedBy(pages, ({ source }) => looseName(source));
  // Most targets are the same few of the platform, which no page has.
  const loosely = memoByText((target) => byLooseName.get(looseName(target)) ?? []);
  const byShortName = groupedBy(pages, ({ source }) => shortName(source));

  const linked = (target: string): LocatedType[] => {
    const exact = bySource.get(target);
    return exact ? [exact] : loosely(target);
  };

  /** From the type itself outwards, as C# does; then by the name alone. */
  const unlinked = ({ name, builtin }: Reference, from: LocatedType, self?: LocatedType): LocatedType[] => {
    const sameName = byShortName.get(shortName(name));
    if (!sameName) return [];
    for (const scope of scopesOf(from)) {
      const source = scope === "" ? name : `${scope}.${name}`;
      if (builtin && isPlatformPage(source, builtin)) return [];
      const page = bySource.get(source);
      if (page && page !== self) return [page];
    }
    // A nested type is written with its enclosing types wherever those are not in scope.
    const isWhole = ({ path, source }: LocatedType): boolean =>
      path.length === 1 || name.includes(".") || !bySource.has(parentName(source));
    return sameName.filter((page) => page !== self && page.source.endsWith(`.${name}`) && isWhole(page));
  };

  const libraries = new Set(pages.map(({ namespace }) => libraryOf(namespace)));

  const isMeant = (builtin: Builtin, page: LocatedType | undefined): boolean => {
    const { source, heirs, assumed } = builtin;
    // Microsoft.Graph.Entity is no type of the platform in the docs of Microsoft.Graph.
    if (assumed) return !page && (heirs !== undefined || !libraries.has(libraryOf(parentName(source))));
    return !page || isPlatformPage(page.source, builtin);
  };

  const lookUp: Catalog["lookUp"] = (reference, from, as) => {
    const { name, target, builtin } = reference;
    const found = target === undefined ? unlinked(reference, from, as === "base" ? from : undefined) : linked(target);
    const [page] = found;
    if (builtin && isMeant(builtin, page)) return { kind: "builtin", builtin };
    if (page && found.length === 1) return { kind: "page", page };
    return { kind: "missing", source: target ?? name, candidates: found.map(({ source }) => source) };
  };
  return { pages, bySource, lookUp };
}

/** Docs that include the platform's own pages still mean its types. A name without a namespace may be anyone's. */
function isPlatformPage(page: string, { source, type, heirs, assumed }: Builtin): boolean {
  return page === source && source.includes(".") && !assumed && (type ?? heirs) !== undefined;
}

const libraryOf = (namespace: string): string => namespace.split(".", 2).join(".");

/** The type, what encloses it, and so on to "". */
export function scopesOf({ source, namespace }: LocatedType): string[] {
  const scopes = [source];
  for (let scope = source; scope !== ""; scopes.push(scope)) scope = parentName(scope);
  // An API version is one scope, although it has dots.
  return namespace.includes("/") ? scopes.filter((scope) => scope === "" || scope.startsWith(namespace)) : scopes;
}
