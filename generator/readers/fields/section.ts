// A page is a list of these: a heading, with the prose and the listings that follow it.
import type { AnyNode } from "domhandler";
import { type Run, textIn } from "../markup/runs.js";
import type { FieldList, ItemList, Listing } from "./record.js";

export interface Section {
  /** 0 for what comes before the first heading. */
  level: number;
  title: string;
  titleRuns: Run[];
  /** The ids and anchor names that lead here. */
  anchors: string[];
  parent?: Section;
  prose: AnyNode[];
  listings: Placed[];
  line: number;
}

export interface Placed {
  listing: Listing;
  /** Its caption, or the block before it, which may say what it holds. */
  leadIn: Run[];
  /** How many of the section's `prose` nodes come before it. */
  after: number;
}

export function fieldListsIn({ listings }: Section): FieldList[] {
  return listings.flatMap(({ listing }) => (listing.kind === "fields" ? [listing] : []));
}

export function itemListsIn({ listings }: Section): ItemList[] {
  return listings.flatMap(({ listing }) => (listing.kind === "items" ? [listing] : []));
}

export function hasFields({ listings }: Section): boolean {
  return listings.some(({ listing }) => listing.kind === "fields");
}

/** Whether a block of its prose fits the pattern. */
export function says({ prose }: Section, pattern: RegExp): boolean {
  return prose.some((node) => pattern.test(textIn([node])));
}
