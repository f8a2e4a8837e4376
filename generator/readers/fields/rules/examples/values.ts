// Looking into an example's value.
import type { Json } from "../../../../model/endpoint.js";

import { groupedBy } from "../../../../model/order.js";

export type JsonObject = { [key: string]: Json };

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The objects that the values are, or that they list. */
export function objectsIn(values: Json[]): JsonObject[] {
  return values.flatMap((value) => (Array.isArray(value) ? objectsIn(value) : isObject(value) ? [value] : []));
}

export function valuesOf(objects: JsonObject[], key: string): Json[] {
  return objects.flatMap((object) => (Object.hasOwn(object, key) ? [object[key] as Json] : []));
}

/** The values of all keys, in the order in which the keys first appear. */
export function valuesByKey(objects: JsonObject[]): Map<string, Json[]> {
  const groups = groupedBy(objects.flatMap(Object.entries<Json>), ([key]) => key);
  return new Map(Array.from(groups, ([key, entries]) => [key, entries.map(([, value]) => value)]));
}

/** Where objects stand in a value: the keys that lead there, through any lists. */
export interface Spot {
  keys: string[];
  objects: JsonObject[];
}

const DEEPEST_ENVELOPE = 3;

/** The objects that have these fields. A page may list the fields of `data`, and show the envelope only in its example. */
export function spotOf(value: Json, names: Set<string>): Spot | undefined {
  let level: Spot[] = [{ keys: [], objects: objectsIn([value]) }];
  let best: (Spot & { shared: number }) | undefined;
  for (let depth = 0; depth <= DEEPEST_ENVELOPE; depth++) {
    level = level.flatMap((spot) => {
      const own = [...valuesByKey(spot.objects)];
      const shared = own.filter(([key]) => names.has(key)).length;
      // One that lies deeper must fit far better, as a nested object may be of the same type.
      if (shared * 2 >= Math.min(own.length, names.size) && shared > 2 * (best?.shared ?? 0))
        best = { ...spot, shared };
      const below = own.map(([key, values]) => ({ keys: [...spot.keys, key], objects: objectsIn(values) }));
      return below.filter(({ objects }) => objects.length > 0);
    });
  }
  return best;
}
