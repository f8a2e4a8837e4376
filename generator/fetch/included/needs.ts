// Which pages the included types rest on, as `resolve` sees it.
import type { ReadOptions, Rules } from "../../config/settings.js";
import { walk } from "../../model/shape.js";
import type { FileResult } from "../../readers/reader.js";
import type { Candidate } from "../../resolve/candidates.js";
import { type Resolution, resolve } from "../../resolve/index.js";
import type { Linked } from "../../resolve/link.js";

export interface Wish {
  rules: Rules;
  reading: ReadOptions;
}

export function resolutionOf(pages: FileResult[], rules: Rules): Resolution {
  return resolve(pages, [], rules);
}

/** The types that are declared or that a declaration names, and the bases of all those. */
export function typesBehind({ declared, candidates }: Resolution): { used: Candidate[]; bases: Candidate[] } {
  const bySource = new Map(candidates.map((candidate) => [candidate.source, candidate]));
  const generated = new Set(declared.map(({ candidate }) => candidate));
  const used = new Set(generated);
  const addNamed = (type: Linked): void =>
    walk(type, (shape) => {
      const named = shape.kind === "named" && shape.leaf.kind === "page" && bySource.get(shape.leaf.page.source);
      if (named) used.add(named);
    });
  for (const candidate of used) {
    const { role, properties } = candidate;
    if (role.kind === "inline" || (role.kind === "alias" && generated.has(candidate))) addNamed(role.type);
    if (generated.has(candidate)) for (const { type, omitted } of properties) if (!omitted) addNamed(type);
  }
  const lineage = new Set([...used].map(({ flat }) => flat));
  for (const { bases } of lineage) for (const base of bases) lineage.add(base);
  const all = [...lineage].flatMap(({ page }) => bySource.get(page.source) ?? []);
  return { used: [...used], bases: all.filter((candidate) => !used.has(candidate)) };
}
