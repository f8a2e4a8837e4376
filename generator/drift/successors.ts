// A type is named after its heading, so a new heading replaces it with another of the same shape.
import { type ComparableType, splitMember } from "./canonical.js";
import type { InventoryItem } from "./inventory.js";

/** Whether two types are the same, but that types which are gone have given way to ones of their shape. */
export type Sameness = (old: ComparableType, fresh: ComparableType) => boolean;

export function samenessOf(before: InventoryItem[], after: InventoryItem[]): Sameness {
  const [oldItems, freshItems] = [bySource(before), bySource(after)];
  /** A pair counts as alike while it is being compared, as a type may hold itself. */
  const verdicts = new Map<string, boolean>();

  const succeeds = (source: string, successor: string): boolean => {
    // How a type that stays has changed is told of that type.
    if (source === successor) return true;
    const [old, fresh] = [oldItems.get(source), freshItems.get(successor)];
    if (!old || !fresh || freshItems.has(source)) return false;
    const key = JSON.stringify([source, successor]);
    const known = verdicts.get(key);
    if (known !== undefined) return known;
    const earlier = verdicts.size;
    verdicts.set(key, true);
    if (hasShapeOf(old, fresh)) return true;
    // What was found alike since then may rest on this pair.
    for (const [later, verdict] of [...verdicts].slice(earlier)) if (verdict) verdicts.delete(later);
    verdicts.set(key, false);
    return false;
  };

  const hasShapeOf = (old: InventoryItem, fresh: InventoryItem): boolean =>
    old.kind === fresh.kind &&
    old.members.size === fresh.members.size &&
    [...old.members].every(([name, { type, optional, readonly }]) => {
      const other = fresh.members.get(name);
      return other?.optional === optional && other.readonly === readonly && isSame(type, other.type);
    }) &&
    // An enum's type only spells its own name.
    (old.kind === "enum" || !old.type || !fresh.type || isSame(old.type, fresh.type));

  const isSameMember = (old: string, fresh: string): boolean => {
    const [a, b] = [splitMember(old), splitMember(fresh)];
    return a.frame === b.frame && a.sources.every((source, index) => succeeds(source, b.sources[index] ?? ""));
  };

  const isSame: Sameness = ({ members: old }, { members: fresh }) =>
    old.every((one) => fresh.includes(one) || fresh.some((other) => isSameMember(one, other))) &&
    fresh.every((other) => old.includes(other) || old.some((one) => isSameMember(one, other)));
  return isSame;
}

function bySource(items: InventoryItem[]): Map<string, InventoryItem> {
  return new Map(items.map((item) => [item.source, item]));
}
