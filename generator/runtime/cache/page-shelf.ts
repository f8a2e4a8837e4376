// What each page says, by the digest of its bytes. An SDK uses a few type expressions many times over, and they
// are most of the objects in a reading, so they are stored once and shared.
import type { Members, TypeExpression } from "../../model/type-doc.js";
import type { PageResult } from "../threads/read-page.js";
import type { Cache, Entries } from "./cache.js";

/** No digest is this short. */
const TYPES = "types";

export interface PageShelf {
  has: (digest: string) => boolean;
  get: (digest: string) => PageResult | undefined;
}

export function loadPages(cache: Cache | undefined): PageShelf {
  const entries: Entries = cache?.load("pages") ?? new Map();
  let types: TypeExpression[] | undefined;
  const get = (digest: string): PageResult | undefined => {
    const stored = entries.get(digest);
    if (!stored) return undefined;
    types ??= JSON.parse(String(entries.get(TYPES))) as TypeExpression[];
    const page: PageResult = JSON.parse(stored.toString());
    for (const { properties } of [...page.types, ...(page.parts ?? [])]) {
      for (const property of properties) property.type = types[Number(property.type)] as TypeExpression;
    }
    return page;
  };
  return { has: (digest) => entries.has(digest), get };
}

export function savePages(cache: Cache, pages: PageResult[]): void {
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
    if (page.digest) entries.set(page.digest, Buffer.from(JSON.stringify(stored)));
  }
  cache.save("pages", entries.set(TYPES, Buffer.from(`[${[...indexes.keys()].join()}]`)));
}
