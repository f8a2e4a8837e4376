// Which types are generated: the included ones, and what they refer to.

import { matches } from "../config/pattern.js";
import type { Rules } from "../config/settings.js";
import type { Finding } from "../diagnostics/diagnostic.js";
import { suggestion } from "../diagnostics/wording.js";
import { sortedBy } from "../model/order.js";
import type { LocatedType } from "../model/type-doc.js";
import type { Candidate } from "./candidates.js";
import type { Growth } from "./growth.js";
import type { Mappings } from "./mappings.js";
import { unusedEntry } from "./overrides.js";
import { standsAlone } from "./roles.js";

interface Sourced {
  source: string;
}

export interface Selection {
  /** Grows while types are settled. Iterating a set also visits what is added on the way. */
  chosen: Set<Candidate>;
  /** The inline types that are used. It grows likewise. */
  writtenOut: Set<Candidate>;
  candidateOf: (page: LocatedType) => Candidate;
  /** What the patterns alone say of a type or an endpoint. */
  isIncluded: (subject: Sourced) => boolean;
  isExcluded: (subject: Sourced) => boolean;
  implementersOf: (contract: Candidate) => Candidate[];
  /** Whether `include`, `exclude` and `types` let a type of this source name be generated in its own right. */
  isAskedFor: (source: string) => boolean;
  /** Whether the user asked for a type, or one that they asked for needs it. */
  isWanted: (candidate: Candidate) => boolean;
}

interface Context {
  rules: Rules;
  mappings: Mappings;
  growth: Growth;
  findings: Finding[];
}

export function select(
  candidates: Candidate[],
  endpoints: Sourced[],
  { rules, mappings, growth, findings }: Context,
): Selection {
  const { include, exclude } = rules;
  const bySource = new Map(candidates.map((candidate) => [candidate.source, candidate]));
  const candidateOf = ({ source }: LocatedType): Candidate => bySource.get(source) as Candidate;
  const fits = (patterns: string[], source: string): boolean => patterns.some((pattern) => matches(pattern, source));
  const isExcluded = ({ source }: Sourced): boolean => fits(exclude, source);
  const isIncluded = ({ source }: Sourced): boolean => include.length === 0 || fits(include, source);
  const declarable = candidates.filter(
    (candidate) => standsAlone(candidate) && !mappings.find(() => [candidate.source], true),
  );
  const available = new Set(declarable.filter((candidate) => !isExcluded(candidate)));
  const chosen = new Set(
    [...available].filter((one) => (one.flat.page.onDemand ? include.includes(one.source) : isIncluded(one))),
  );
  const writtenOut = new Set<Candidate>();

  for (const entry of unmatched("include", include, [...declarable, ...endpoints])) findings.push(entry);
  for (const entry of unmatched("exclude", exclude, [...candidates, ...endpoints]))
    findings.push({ ...entry, id: "unused-filter" });

  const implementers = new Map<Candidate, Candidate[]>();
  const implementersOf = (contract: Candidate): Candidate[] => {
    const known = implementers.get(contract);
    if (known) return known;
    const below = new Set([contract.flat]);
    for (const { subtypes } of below) {
      growth.add("repeatedParts", subtypes.length, contract.flat.page);
      for (const subtype of subtypes) below.add(subtype);
    }
    const all = [...below].map(({ page }) => candidateOf(page)).filter((candidate) => available.has(candidate));
    for (const { source } of all) growth.add("repeatedCharacters", source.length, contract.flat.page);
    const found = sortedBy(all, ({ source }) => source);
    implementers.set(contract, found);
    return found;
  };

  const isAskedFor = (source: string): boolean =>
    isIncluded({ source }) && !fits(exclude, source) && !mappings.covers(source);
  const isWanted = (candidate: Candidate): boolean =>
    chosen.has(candidate) || writtenOut.has(candidate) || (!standsAlone(candidate) && isAskedFor(candidate.source));
  return { chosen, writtenOut, candidateOf, isIncluded, isExcluded, implementersOf, isAskedFor, isWanted };
}

function unmatched(key: string, patterns: string[], subjects: Sourced[]): Finding[] {
  const sources = subjects.map(({ source }) => source);
  return patterns
    .filter((pattern) => !sources.some((source) => matches(pattern, source)))
    .map((pattern) => unusedEntry(`the ${key} pattern "${pattern}" matches no type.`, suggestion(pattern, sources)));
}
