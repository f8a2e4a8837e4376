// A warning is for what the user gets: one about a type that is left out, or that an override has settled, is noise.
import type { Finding, Subject } from "../diagnostics/diagnostic.js";
import type { Candidate } from "./candidates.js";
import type { Declared } from "./declare.js";
import { OVERRIDDEN } from "./overrides.js";

/** `wanted` are the types that are generated or written out, or that were asked for. */
export function relevant(findings: Finding[], declared: Declared[], wanted: Candidate[]): Finding[] {
  if (findings.every(({ about }) => !about)) return findings;
  const keyOf = ({ source, property, aspect }: Subject): string => JSON.stringify([source, property, aspect]);
  const open = new Set<string>();
  for (const { source, flat } of wanted) {
    for (const one of [source, ...flat.supertypes]) open.add(keyOf({ source: one }));
  }
  for (const { origin, name, required, typeIsOverridden } of declared.flatMap(({ properties }) => properties)) {
    const subject = { source: origin.owner.source, property: origin.stated.name };
    if (!typeIsOverridden) open.add(keyOf(subject));
    if (required?.evidence !== OVERRIDDEN) open.add(keyOf({ ...subject, aspect: "required" }));
    if (name.evidence !== OVERRIDDEN) open.add(keyOf({ ...subject, aspect: "name" }));
  }
  return findings.filter(({ about }) => !about || open.has(keyOf(about)));
}
