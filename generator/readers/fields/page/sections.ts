// A page as a list of headings, each with the prose and tables that follow it.
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { headingLevel, holdersOf } from "../../markup/html.js";
import { type Table, tableOf } from "../table.js";
import { flatText, type Run, runsOf, textIn } from "./runs.js";
import { lineOf } from "./tree.js";

export interface Section {
  /** 0 for what comes before the first heading. */
  level: number;
  title: string;
  titleRuns: Run[];
  /** The ids and anchor names that lead here. */
  anchors: string[];
  parent?: Section;
  prose: AnyNode[];
  tables: PlacedTable[];
  line: number;
}

export interface PlacedTable {
  table: Table;
  /** Its caption, or the block before it, which may say what it holds. */
  leadIn: Run[];
  /** How many of the section's `prose` nodes come before it. */
  after: number;
}

const FURNITURE = new Set(["head", "nav", "footer", "script", "style", "template", "noscript"]);

export function sectionsOf(root: Element): Section[] {
  let current: Section = { level: 0, title: "", titleRuns: [], anchors: [], prose: [], tables: [], line: 1 };
  const sections = [current];
  const containers = holdersOf(root, "table, h1, h2, h3, h4, h5, h6");
  let anchors: string[] = [];
  let previous: AnyNode | undefined;

  const addProse = (node: AnyNode): void => {
    current.prose.push(node);
    const text = textIn([node]);
    // protoc-gen-doc puts a link back to the top between an anchor and its heading.
    if (text === "" || text === "Top") anchors.push(...anchorsIn(node));
    else [anchors, previous] = [[], node];
  };
  const addTable = (element: Element, table: Table): void => {
    const caption = element.children.find((child) => isTag(child) && child.name === "caption");
    const leadIn = caption ? runsOf([caption], { strong: true }) : leadInOf(previous);
    current.tables.push({ table, leadIn, after: current.prose.length });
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
    const table = node.name === "table" ? tableOf(node) : undefined;
    if (headingLevel(node) > 0) addHeading(node);
    // A table of no known kind that holds headings or tables only lays the page out.
    else if (table && (table.columns.name !== undefined || !containers.has(node))) addTable(node, table);
    else if (!containers.has(node)) addProse(node);
    else {
      if (node.attribs.id) anchors.push(node.attribs.id);
      node.children.forEach(visit);
    }
  };
  root.children.forEach(visit);
  return sections;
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
    tables: [],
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
