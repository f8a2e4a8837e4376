// Cuts a page at its headings, and has the layouts find the listings between them.
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { $, below, headingLevel } from "../../markup/html.js";
import { flatText, type Run, runsOf, textIn } from "../../markup/runs.js";
import { lineOf } from "../../markup/tree.js";
import type { Listing } from "../record.js";
import type { Section } from "../section.js";
import { TO_THE_TOP } from "../vocabulary/prose.js";
import type { Layout } from "./layout.js";
import { table } from "./table/index.js";

const LAYOUTS: Layout[] = [table];

const FURNITURE = new Set(["head", "nav", "footer", "script", "style", "template", "noscript"]);

export function sectionsOf(root: Element): Section[] {
  let current: Section = { level: 0, title: "", titleRuns: [], anchors: [], prose: [], listings: [], line: 1 };
  const sections = [current];
  const landmarksIn = below(root, [...LAYOUTS.map(({ element }) => element), "h1, h2, h3, h4, h5, h6"].join());
  let anchors: string[] = [];
  let previous: AnyNode | undefined;

  const addProse = (node: AnyNode): void => {
    current.prose.push(node);
    const text = textIn([node]);
    if (text === "" || TO_THE_TOP.test(text)) anchors.push(...anchorsIn(node));
    else [anchors, previous] = [[], node];
  };
  const addListing = (element: Element, listing: Listing): void => {
    const caption = $(element).children("caption")[0];
    const leadIn = caption ? runsOf([caption], { strong: true }) : leadInOf(previous);
    current.listings.push({ listing, leadIn, after: current.prose.length });
    [anchors, previous] = [[], undefined];
  };
  const addHeading = (heading: Element): void => {
    current = open(heading, current, anchors);
    sections.push(current);
    [anchors, previous] = [[], undefined];
  };
  const visit = (node: AnyNode): void => {
    if (isText(node)) addProse(node);
    if (!isTag(node) || FURNITURE.has(node.name) || node.attribs.role === "navigation") return;
    const isContainer = landmarksIn(node).length > 0;
    const listing = listingIn(node, isContainer);
    if (headingLevel(node) > 0) addHeading(node);
    else if (listing) addListing(node, listing);
    else if (!isContainer) addProse(node);
    else {
      if (node.attribs.id) anchors.push(node.attribs.id);
      node.children.forEach(visit);
    }
  };
  root.children.forEach(visit);
  return sections;
}

function listingIn(node: Element, enclosesMore: boolean): Listing | undefined {
  for (const { element, read } of LAYOUTS) {
    const listing = element === node.name ? read(node, enclosesMore) : undefined;
    if (listing) return listing;
  }
  return undefined;
}

function leadInOf(node: AnyNode | undefined): Run[] {
  if (!node) return [];
  return runsOf([node], isTag(node) && node.name === "summary" ? { strong: true } : {});
}

function open(heading: Element, before: Section, anchors: string[]): Section {
  const level = headingLevel(heading);
  let parent: Section | undefined = before;
  while (parent && parent.level >= level) parent = parent.parent;
  const titleRuns = runsOf(heading.children).filter((run) => !isPermalink(run));
  const text = flatText(titleRuns);
  const id = /\{ ?#([^\s{}]+) ?\}$/.exec(text);
  return {
    level,
    title: text.slice(0, id?.index).replace(/^# /, "").trim(),
    titleRuns,
    anchors: [...anchors, ...anchorsIn(heading), ...(id?.[1] ? [id[1]] : [])],
    parent,
    prose: [],
    listings: [],
    line: lineOf(heading),
  };
}

function isPermalink({ href, text }: Run): boolean {
  return href !== undefined && /^(?:[^\p{L}\p{N}]{0,4}|permalink|section titled .*)$/iu.test(text.trim());
}

function anchorsIn(node: AnyNode): string[] {
  if (!isTag(node)) return [];
  const own = [node.attribs.id, node.name === "a" ? node.attribs.name : undefined];
  return [...own.filter((anchor) => anchor !== undefined), ...node.children.flatMap(anchorsIn)];
}
