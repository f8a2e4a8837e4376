// A warning is for what the user gets: one about a type that is left out, or that an override has settled, is noise.
import type { Finding, Subject } from "../diagnostics/diagnostic.js";
import type { Candidate } from "./candidates.js";
import type { Declared } from "./declare.js";
import type { FlatProperty, FlatType } from "./flatten.js";
import type { Selection } from "./select.js";

/** The types that are wanted, and all whose properties those inherit. */
function withBases(wanted: Candidate[]): Set<FlatType> {
  const reached = new Set(wanted.map(({ flat }) => flat));
  for (const { bases } of reached) for (const base of bases) reached.add(base);
  return reached;
}

export function relevant(
  findings: Finding[],
  declared: Declared[],
  candidates: Candidate[],
  selection: Selection,
): Finding[] {
  const subjects = new Set(findings.flatMap(({ about }) => about?.source ?? []));
  if (subjects.size === 0) return findings;
  const keyOf = ({ source, property, aspect }: Subject): string => JSON.stringify([source, property, aspect]);
  const open = new Set<string>();
  for (const { page } of withBases(candidates.filter(selection.isWanted))) open.add(keyOf({ source: page.source }));
  for (const { origin, overridden } of declared.flatMap(({ properties }) => properties)) {
    for (let from: FlatProperty | undefined = origin; from; from = from.refined) {
      if (!subjects.has(from.owner.source)) continue;
      const subject = { source: from.owner.source, property: from.stated.name };
      if (!overridden.type && from === origin) open.add(keyOf(subject));
      if (!overridden.required) open.add(keyOf({ ...subject, aspect: "required" }));
      if (!overridden.name) open.add(keyOf({ ...subject, aspect: "name" }));
    }
  }
  const described = new Set(candidates.map(({ source }) => source));
  // No override reaches into a type that is written out, nor into one that has no page.
  const whole = new Set([...selection.writtenOut].map(({ source }) => source));
  const matters = (about: Subject): boolean =>
    described.has(about.source)
      ? whole.has(about.source) || open.has(keyOf(about))
      : selection.isAskedFor(about.source);
  return findings.filter(({ about }) => !about || matters(about));
}
