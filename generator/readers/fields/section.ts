// A page is a list of these: a heading, with the prose and the listings that follow it.
import type { AnyNode } from "domhandler";
import type { FrontMatter } from "../markup/front-matter.js";
import { type Run, textIn } from "../markup/runs.js";
import type { FieldList, ItemList, Listing, RouteText } from "./record.js";

/** What a dialect may know of a page, beside its sections. */
export interface Page {
  /** Below the input folder. */
  path: string;
  text: string;
  /** Those of its front matter. */
  settings: FrontMatter["settings"];
}

/**
 * Which layouts are read. A generator's own listings may all be tables with types, and any other list part of a comment.
 * With `lists`, only bullets and tables are, and they need neither types nor words that announce them.
 */
export type Reach = "tables" | "lists" | "all layouts";

export interface Section {
  /** Its position among the page's sections, as they were cut. */
  index: number;
  /** 0 for what comes before the first heading. */
  level: number;
  title: string;
  titleRuns: Run[];
  /** The ids and anchor names that lead here. */
  anchors: string[];
  parent?: Section;
  prose: AnyNode[];
  listings: Placed[];
  routes: PlacedRoute[];
  line: number;
}

export interface Placed {
  listing: Listing;
  /** Its caption, or the block before it, which may say what it holds. */
  leadIn: Run[];
  /** Those in or just before that block. */
  anchors: string[];
  /** How many of the section's `prose` nodes come before it. */
  after: number;
}

export interface PlacedRoute extends RouteText {
  /** How many of the section's `prose` nodes, and how many of its listings, come before it. */
  after: number;
  listings: number;
  line: number;
}

/** A section, and those that it lies in, from the inside out. */
export function ancestryOf(section: Section): Section[] {
  return section.parent ? [section, ...ancestryOf(section.parent)] : [section];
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
