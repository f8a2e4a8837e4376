// What each page says, by its key. An SDK uses a few type expressions many times over, and they
// are most of the objects in a reading, so they are stored once and shared.
import type { Members, TypeExpression } from "../../model/type-doc.js";
import type { KeyedResult } from "../read-file.js";
import type { Cache, Entries } from "./cache.js";

/** No key is this short. */
const TYPES = "types";

export interface PageShelf {
  isEmpty: boolean;
  has: (key: string) => boolean;
  get: (key: string) => KeyedResult | undefined;
}

export function loadPages(cache: Cache | undefined): PageShelf {
  const entries: Entries = cache?.load("pages") ?? new Map();
  let types: TypeExpression[] | undefined;
  const get = (key: string): KeyedResult | undefined => {
    const stored = entries.get(key);
    if (!stored) return undefined;
    types ??= JSON.parse(String(entries.get(TYPES))) as TypeExpression[];
    const page: KeyedResult = JSON.parse(stored.toString());
    for (const { properties } of [...page.types, ...(page.parts ?? [])]) {
      for (const property of properties) property.type = types[Number(property.type)] as TypeExpression;
    }
    return page;
  };
  return { isEmpty: entries.size === 0, has: (key) => entries.has(key), get };
}

export function savePages(cache: Cache, pages: KeyedResult[]): void {
  const indexes = new Map<string, number>();
  const indexOf = (type: TypeExpression): number => {
    const json = JSON.stringify(type);
    if (!indexes.has(json)) indexes.set(json, indexes.size);
    return indexes.get(json) as number;
  };
  const packed = (owner: Members): object => ({
    ...owner,
    properties: owner.properties.map((property) => ({ ...property, type: indexOf(property.type) })),
  });
  const entries: Entries = new Map();
  for (const page of pages) {
    const stored = { ...page, types: page.types.map(packed), parts: page.parts?.map(packed) };
    if (page.key) entries.set(page.key, Buffer.from(JSON.stringify(stored)));
  }
  cache.save("pages", entries.set(TYPES, Buffer.from(`[${[...indexes.keys()].join()}]`)));
}
