// Which endpoint on disk is which new one, where a method or a path has changed.
import { groupedBy } from "../model/order.js";
import { routeKey, routeName } from "../model/route.js";
import type { InventoryEndpoint } from "./endpoint-inventory.js";

export interface Pair {
  old?: InventoryEndpoint;
  fresh?: InventoryEndpoint;
}

/** Undefined where an endpoint has nothing to be known by. */
type Likeness = (endpoint: InventoryEndpoint) => string | undefined;

const payloads = ({ query, body, response }: InventoryEndpoint): string =>
  JSON.stringify(
    [query, body, response].map((part) => [...(part?.forms.values() ?? [])].map(({ members }) => members)),
  );

const prose: Likeness = ({ doc }) => doc.text || undefined;

/** Many endpoints take nothing and give `unknown`, so only generated types tell. */
const types: Likeness = (endpoint) => (/type |\.ts#/.test(payloads(endpoint)) ? payloads(endpoint) : undefined);

const method: Likeness = (endpoint) => endpoint.method;
const path: Likeness = (endpoint) => endpoint.path;

/** The surest first. Two endpoints are one if they are alike in all of a row, and no other is. */
const LIKENESSES: Likeness[][] = [
  [routeName],
  [routeKey],
  [prose, types],
  [prose, path],
  [prose, method],
  [payloads, path],
  [types, method],
];

export function pairsOf(before: InventoryEndpoint[], after: InventoryEndpoint[]): Pair[] {
  const [gone, come] = [new Set(before), new Set(after)];
  const pairs: Pair[] = [];
  for (const row of LIKENESSES) {
    const keyOf = (endpoint: InventoryEndpoint): string => {
      const traits = row.map((likeness) => likeness(endpoint));
      return traits.includes(undefined) ? "" : JSON.stringify(traits);
    };
    const candidates = groupedBy(come, keyOf);
    for (const [key, [old, rival]] of groupedBy(gone, keyOf)) {
      const [fresh, other] = candidates.get(key) ?? [];
      if (key === "" || !fresh || rival || other) continue;
      pairs.push({ old, fresh });
      gone.delete(old);
      come.delete(fresh);
    }
  }
  return [...pairs, ...[...gone].map((old) => ({ old })), ...[...come].map((fresh) => ({ fresh }))];
}
