// An example often shows a type that the pages describe. What they state of it then holds, and the example only adds to that.
import type { Finding } from "../diagnostics/diagnostic.js";
import { anchorKey } from "../model/address.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { childrenOf, isPrimitive, unionOf, withoutNull } from "../model/shape.js";
import type { LocatedProperty, LocatedType, NamedType, TypeExpression } from "../model/type-doc.js";

/** The types, and those of the findings that still hold. An inferred type is declared only where it is used. */
export function withExamplesRecognised(
  all: LocatedType[],
  findings: Finding[],
): { types: LocatedType[]; findings: Finding[] } {
  const shown = all.filter(({ description }) => description.inferred);
  if (shown.length === 0) return { types: all, findings };
  const stated = all.filter(
    ({ address, description, ofEndpoint }) => address && !description.inferred && ofEndpoint !== "request",
  );
  const holders = groupedBy(
    stated.flatMap((type) => type.properties.map(({ name }) => ({ name, type }))),
    ({ name }) => name,
  );
  const matches = new Map(
    shown.flatMap((type) => {
      const rarest = sortedBy(
        type.properties.map(({ name }) => holders.get(name) ?? []).filter(({ length }) => length > 0),
        ({ length }) => String(length).padStart(9),
      );
      const match = bestMatch(
        type,
        new Set(rarest.slice(0, TRIED).flatMap((group) => group.slice(0, MOST_HOLDERS).map((holder) => holder.type))),
      );
      return match ? [[type.source, match] as const] : [];
    }),
  );

  const typed = new Map<string, LocatedProperty>();
  const keyOf = (source: string, property: string | undefined): string => JSON.stringify([source, property]);
  for (const { source, properties } of shown) {
    const match = matches.get(source);
    for (const property of match ? properties.filter(({ type }) => !isPrimitive(type, "unknown")) : []) {
      const key = keyOf(match?.source ?? "", property.name);
      if (match?.properties.some((own) => own.name === property.name && isUntyped(own)))
        typed.set(key, { ...property, type: widened(typed.get(key)?.type, property.type) });
    }
  }
  const types = all.map((type): LocatedType => {
    if (type.description.inferred) return { ...derived(type, matches.get(type.source)), onDemand: true };
    if (!type.address) return type;
    const properties = type.properties.map((own) => {
      const seen = typed.get(keyOf(type.source, own.name));
      return seen
        ? {
            ...own,
            type: seen.type,
            grounds: seen.grounds,
            description: { ...own.description, inferred: true as const },
          }
        : own;
    });
    return { ...type, properties };
  });
  return {
    types,
    findings: findings.filter(
      ({ id, about }) => id !== "unknown-notation" || !about || !typed.has(keyOf(about.source, about.property)),
    ),
  };
}

/** A type is looked for by a few of its rarest keys, so that the work grows with the number of types and not its square. */
const TRIED = 3;
const MOST_HOLDERS = 50;
/** Fewer shared keys than this, or a smaller share of all keys, may be chance, unless the two have one name. */
const ENOUGH_KEYS = 4;
const ENOUGH_SHARE = 0.6;
/** Names that unrelated types share. */
const SAYS_NOTHING = new Set(["response", "data", "item", "result"]);

const isUntyped = ({ written, type }: LocatedProperty): boolean => written === "" && isPrimitive(type, "unknown");

/** Examples may disagree. Of the objects that they show, the first stands for all. */
function widened(earlier: TypeExpression | undefined, next: TypeExpression): TypeExpression {
  const members = unionOf([earlier ?? next, next]);
  const kinds = groupedBy(childrenOf(members), (one) => (one.kind === "primitive" ? one.name : one.kind));
  return unionOf([...kinds.values()].map(([first]) => first));
}

function bestMatch(shown: LocatedType, candidates: Set<LocatedType>): LocatedType | undefined {
  const seen = new Map(shown.properties.map(({ name, type }) => [name, type]));
  const nameOf = ({ path }: LocatedType): string => anchorKey(path.at(-1) ?? "").replace(/s$/, "");
  const ranked = [...candidates].flatMap((type) => {
    const shared = type.properties.filter(({ name }) => seen.has(name));
    const share = shared.length / (type.properties.length + seen.size - shared.length);
    const isNamed = nameOf(type) === nameOf(shown) && !SAYS_NOTHING.has(nameOf(type));
    const fits =
      type.properties.every(({ name, required }) => !required?.value || seen.has(name)) &&
      shared.every(({ name, type: own }) => agrees(own, seen.get(name) as TypeExpression));
    const isLikely = share >= ENOUGH_SHARE && shared.length >= (isNamed ? 2 : ENOUGH_KEYS);
    const rank = share + Number(isNamed) / 2 + Number(!type.ofEndpoint) / 4 + Number(type.file === shown.file) / 8;
    return fits && isLikely ? [{ type, rank }] : [];
  });
  const top = Math.max(...ranked.map(({ rank }) => rank));
  const [best, ...tied] = sortedBy(
    ranked.flatMap(({ type, rank }) => (rank === top ? type : [])),
    ({ source }) => source,
  );
  // A reference may repeat one list for several endpoints. Between lists that differ, nothing tells.
  return best && tied.every((type) => outlineOf(type) === outlineOf(best)) ? best : undefined;
}

function outlineOf({ properties }: LocatedType): string {
  const outline = ({ name, type, required }: LocatedProperty): string =>
    `${name} ${type.kind === "primitive" ? type.name : type.kind} ${required?.value}`;
  return properties.map(outline).sort().join();
}

/** Only a plain contradiction counts: a number where a string is stated, or a list where a scalar is. */
function agrees(stated: TypeExpression, shown: TypeExpression): boolean {
  const [ours, theirs] = [withoutNull(stated), withoutNull(shown)];
  if (ours.kind !== "primitive" || isPrimitive(ours, "unknown") || isPrimitive(theirs, "unknown")) return true;
  return theirs.kind === "union" || isPrimitive(theirs, ours.name);
}

function derived(shown: LocatedType, match: LocatedType | undefined): LocatedType {
  if (!match) return shown;
  const base: NamedType = { kind: "named", leaf: { name: match.source, target: match.source }, args: [] };
  const stated = new Set(match.properties.map(({ name }) => name));
  const properties = shown.properties.filter(({ name }) => !stated.has(name));
  return properties.length > 0
    ? { ...shown, properties, extends: [base] }
    : { ...shown, properties, body: { kind: "alias", type: base, inline: true } };
}
