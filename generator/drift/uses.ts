// Whether a client builds the values of a type or reads them, which follows from the endpoints that lead to it.
import { type ComparableType, splitMember } from "./canonical.js";
import type { InventoryEndpoint, InventoryPart } from "./endpoint-inventory.js";
import type { InventoryItem } from "./inventory.js";

export type Use = "built" | "read" | "both";

/** By source name. A type that no endpoint leads to counts as built. */
export function usesOf(endpoints: InventoryEndpoint[], items: InventoryItem[]): (source: string) => Use {
  const bySource = new Map(items.map((item) => [item.source, item]));
  const reachedFrom = (parts: (InventoryPart | undefined)[]): Set<string> => {
    const reached = new Set(parts.flatMap((part) => [...(part?.forms.values() ?? [])].flatMap(namedIn)));
    for (const source of reached) {
      const { type, members } = bySource.get(source) ?? {};
      const types = [type, ...[...(members?.values() ?? [])].map((member) => member.type)];
      for (const next of types.flatMap(namedIn)) reached.add(next);
    }
    return reached;
  };
  const read = reachedFrom(endpoints.map(({ response }) => response));
  const built = reachedFrom(
    endpoints.flatMap(({ pathParameters, query, body }) => [...pathParameters.values(), query, body]),
  );
  return (source) => (!read.has(source) ? "built" : built.has(source) ? "both" : "read");
}

function namedIn(type: ComparableType | undefined): string[] {
  return type?.members.flatMap((member) => splitMember(member).sources) ?? [];
}
