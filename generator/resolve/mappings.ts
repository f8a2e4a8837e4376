// The config's `types`.
import type { TypeMapping } from "../config/config.js";
import { matches } from "../config/pattern.js";
import { mappedType } from "../config/type-mapping.js";
import type { Mapped } from "../model/module.js";
import { withoutArity } from "../model/source-name.js";

export interface Mappings {
  /** The entry for a type, by any of the names that it may have. Patterns apply only where `byPattern` says so. */
  find: (names: () => string[], byPattern: boolean) => Mapped | undefined;
  /** Whether an entry fits a source name. Unlike `find`, this doesn't count as using it. */
  covers: (source: string) => boolean;
  unused: () => string[];
  /** The source names that were looked up, to suggest one for an entry that matched none. */
  seen: () => Iterable<string>;
}

/** ``Page`1`` may be written `Page<T>`. */
function normalised(key: string): string {
  return key.replace(/<([^<>]*)>/g, (_all, parameters: string) => `\`${parameters.split(",").length}`);
}

export function mappingsOf(types: Record<string, TypeMapping>): Mappings {
  const entries = Object.entries(types).map(([key, mapping]) => ({ key, mapping, pattern: normalised(key) }));
  const exact = new Map(entries.map((entry) => [entry.pattern, entry]));
  const patterns = entries.filter(({ pattern }) => pattern.includes("*")).reverse();
  const used = new Set<string>();
  const seen = new Set<string>();
  const find: Mappings["find"] = (namesOf, byPattern) => {
    if (entries.length === 0) return undefined;
    const names = namesOf();
    const [source = ""] = names;
    seen.add(source);
    const fitting = patterns.filter(({ pattern }) => matches(pattern, source));
    const named = [...names, ...names.map(withoutArity)].map((name) => exact.get(name)).find(Boolean);
    for (const { key } of named ? [named, ...fitting] : byPattern ? fitting : []) used.add(key);
    const entry = named ?? (byPattern ? fitting[0] : undefined);
    return entry && mappedType(entry.mapping, source);
  };
  const covers = (source: string): boolean =>
    exact.has(source) || exact.has(withoutArity(source)) || patterns.some(({ pattern }) => matches(pattern, source));
  return {
    find,
    covers,
    seen: () => seen,
    unused: () => entries.map(({ key }) => key).filter((key) => !used.has(key)),
  };
}
