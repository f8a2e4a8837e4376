// Which types are generated: the included ones, and what they refer to.

import { CONFIG_FILE } from "../config/config.js";
import { matches } from "../config/pattern.js";
import type { Rules } from "../config/settings.js";
import { argumentsTaken } from "../config/type-mapping.js";
import type { Finding } from "../diagnostics/diagnostic.js";
import { listed, suggestion } from "../diagnostics/wording.js";
import { toTypeName } from "../model/identifiers.js";
import type { Mapped, Type } from "../model/module.js";
import { mapChildren, mapOf, type Named, rewrite, STRING, UNKNOWN } from "../model/shape.js";
import { shortName, withoutArity } from "../model/source-name.js";
import type { Candidate } from "./candidates.js";
import { bounded, instantiate } from "./instantiate.js";
import type { Link, Linked } from "./link.js";
import type { Mappings } from "./mappings.js";
import { unusedEntry } from "./overrides.js";
import { standsAlone } from "./roles.js";

export type Place = Pick<Finding, "file" | "line">;

export interface Selection {
  /** Grows while types are settled. Iterating a set also visits what is added on the way. */
  chosen: Set<Candidate>;
  /** Turns links to pages into references to declarations, and selects those. `place` is where warnings point. */
  settle: (type: Linked, place: Place) => Type;
  implementersOf: (contract: Candidate) => Candidate[];
  /** Whether the user asked for a type, or one that they asked for needs it. */
  isWanted: (candidate: Candidate) => boolean;
}

/** Types that are written out in each other go no deeper than this; one that holds itself would never end. */
const DEEPEST_INLINE = 8;

export function select(candidates: Candidate[], rules: Rules, mappings: Mappings, findings: Finding[]): Selection {
  const bySource = new Map(candidates.map((candidate) => [candidate.source, candidate]));
  const isExcluded = ({ source }: Candidate): boolean => rules.exclude.some((pattern) => matches(pattern, source));
  const declarable = candidates.filter(
    (candidate) => standsAlone(candidate) && !mappings.find(() => [candidate.source], true),
  );
  const available = declarable.filter((candidate) => !isExcluded(candidate));
  const isIncluded = ({ source }: Candidate): boolean => rules.include.some((pattern) => matches(pattern, source));
  const chosen = new Set(rules.include.length === 0 ? available : available.filter(isIncluded));
  for (const pattern of rules.include) {
    if (declarable.some(({ source }) => matches(pattern, source))) continue;
    findings.push(
      unusedEntry(
        `the include pattern "${pattern}" matches no type.`,
        suggestion(
          pattern,
          declarable.map(({ source }) => source),
        ),
      ),
    );
  }

  const implementers = new Map<Candidate, Candidate[]>();
  const implementersOf = (contract: Candidate): Candidate[] => {
    const found = implementers.get(contract) ?? available.filter(({ flat }) => flat.supertypes.has(contract.source));
    implementers.set(contract, found);
    return found;
  };

  const isGeneratedEnum = (key: Linked): boolean => {
    const candidate = key.kind === "named" && key.leaf.kind === "page" ? bySource.get(key.leaf.page.source) : undefined;
    return candidate?.role.kind === "enum" && !isExcluded(candidate);
  };

  const settle = (type: Linked, place: Place, inlining: Candidate[] = []): Type => {
    const opaque = (source: string, cause: string, hint: string): Type => {
      findings.push({ id: "missing-type", message: `${cause}, so it is \`unknown\`.`, hint, ...place });
      return {
        kind: "named",
        leaf: { kind: "opaque", source, name: toTypeName(withoutArity(shortName(source))) },
        args: [],
      };
    };
    const named = ({ leaf, args: linked }: Named<Link>): Type => {
      if (leaf.kind === "missing") return opaque(leaf.source, ...whyMissing(leaf));
      const used = leaf.kind === "custom" ? usedBy(leaf, linked) : linked;
      const args = (): Type[] => used.map((argument) => settle(argument, place, inlining));
      if (leaf.kind !== "page") return { kind: "named", leaf, args: args() };
      const candidate = bySource.get(leaf.page.source) as Candidate;
      const { source, name, module, role } = candidate;
      if (isExcluded(candidate))
        return opaque(source, `${source} is excluded`, `Take it out of "exclude", or ${MAP_IT}`);
      if (role.kind === "skipped") return opaque(source, `${source} is ${role.reason}`, `To give it a type, ${MAP_IT}`);
      if (role.kind === "inline") {
        if (inlining.includes(candidate) || inlining.length >= DEEPEST_INLINE) {
          return opaque(source, `${source} refers to itself`, `To give it a type, ${MAP_IT}`);
        }
        if (role.hidesValues) findings.push(hiddenValues(candidate));
        return bounded(instantiate(settle(role.type, place, [...inlining, candidate]), leaf.page, args()), leaf.page);
      }
      if (role.kind === "implementers" && implementersOf(candidate).length === 0) {
        return opaque(
          source,
          `${source} has no properties, and no generated type implements it`,
          `To give it a type, ${MAP_IT}`,
        );
      }
      chosen.add(candidate);
      return { kind: "named", leaf: { kind: "declared", source, name, module }, args: args() };
    };
    return rewrite(withJsonKeys(type, isGeneratedEnum), named);
  };
  const isWanted = (candidate: Candidate): boolean =>
    chosen.has(candidate) ||
    (!isExcluded(candidate) && !standsAlone(candidate) && (rules.include.length === 0 || isIncluded(candidate)));
  return { chosen, settle, implementersOf, isWanted };
}

/** An argument that a mapping doesn't take must not bring its type along. */
function usedBy(mapped: Mapped, args: Linked[]): Linked[] {
  const taken = argumentsTaken(mapped);
  if (typeof taken === "string") return taken === "all" ? args : [];
  return args.map((argument, index) => (taken.has(index) ? argument : UNKNOWN));
}

/** A map's keys are strings in JSON, unless they are numbers or an enum's values, so other key types need no import. */
function withJsonKeys(type: Linked, isEnum: (key: Linked) => boolean): Linked {
  const inner = (child: Linked): Linked => withJsonKeys(child, isEnum);
  if (type.kind !== "map") return mapChildren(type, inner);
  const members = type.key.kind === "union" ? type.key.members : [type.key];
  const isClosed = members.every((key) => isEnum(key) || (key.kind === "literal" && typeof key.value !== "boolean"));
  return mapOf(inner(type.value), isClosed || type.key.kind === "primitive" ? type.key : STRING);
}

const MAP_IT = `map it under "types" in ${CONFIG_FILE}.`;

function whyMissing({
  source,
  candidates,
  isBuiltin,
}: Extract<Link, { kind: "missing" }>): [cause: string, hint: string] {
  if (isBuiltin) return [`${source} has no form in JSON that we know`, `To give it a type, ${MAP_IT}`];
  if (candidates.length === 0) return [`no page describes ${source}`, `Add its page, or ${MAP_IT}`];
  return [
    `${source} may mean ${listed(candidates)}`,
    'Use a form of the page that has links, or give the property a "type" under "overrides".',
  ];
}

function hiddenValues({ source, flat: { page } }: Candidate): Finding {
  return {
    id: "values-not-shown",
    message: `${source} has the instances ${listed(page.instances?.map(({ name }) => name).sort() ?? [])}, but its page doesn't show their values, so it is \`${page.instanceType ?? "string"}\`.`,
    hint: `For a union of those values, ${MAP_IT}`,
    file: page.file,
    line: page.line,
  };
}
