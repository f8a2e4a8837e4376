// Finds a page's pieces in the sections of its HTML.
import { type AnyNode, type Element, isTag } from "domhandler";
import type { Description, ListedMember } from "../../model.js";
import { paragraphs } from "../../prose.js";
import { shortName } from "../../source-name.js";
import { findAll, hasClass, rawText, textOf } from "../markup/html.js";
import { htmlProse, type LinkRule } from "../markup/html-prose.js";
import { type Block, type Section, titleOf } from "./html-sections.js";
import { uidOfLink } from "./links.js";
import type { Entry, Mention, Page } from "./page.js";
import { pickDeclaration } from "./pick-declaration.js";

type LineOf = (mark: string) => number;

/** A file holds one page, unless pages were joined. */
export function pagesIn(sections: Section[], links: LinkRule, lineOf: LineOf): Page[] {
  const pages: Page[] = [];
  for (const section of sections) {
    const page = pages.at(-1);
    if (!page || section.heading.name === "h1") pages.push(pageOf(section, links, lineOf));
    else if (!section.uid.endsWith("*")) page.members.push(entryOf(section, links, lineOf));
  }
  return pages;
}

/** A line of a table, or a term with its definition. */
interface Row {
  first: Element;
  last: Element | undefined;
  group?: string;
}

function rowsOf(block: Block): Row[] {
  if (block.kind !== "table") return [];
  const { element, group } = block;
  const parts = findAll(element, ({ name }) => name === "tr" || name === "dt" || name === "dd");
  return parts.flatMap((part, index) => {
    if (part.name === "dt")
      return [{ first: part, last: parts[index + 1]?.name === "dd" ? parts[index + 1] : undefined, group }];
    const cells = part.name === "tr" ? findAll(part, ({ name }) => name === "td") : [];
    return cells[0] ? [{ first: cells[0], last: cells.length > 1 ? cells.at(-1) : undefined, group }] : [];
  });
}

const linksIn = (element: Element): Element[] =>
  findAll(element, ({ name, attribs }) => name === "a" && !!attribs.href);

function mentionOf(element: Element): Mention {
  return { text: textOf(element), targets: linksIn(element).map(({ attribs }) => uidOfLink(attribs.href ?? "")) };
}

function elementsOf({ blocks }: Section, kind: Block["kind"]): Element[] {
  return blocks.flatMap((block) => (block.kind === kind && "element" in block ? [block.element] : []));
}

function entryOf(section: Section, links: LinkRule, lineOf: LineOf): Entry {
  const { uid, heading, group, blocks } = section;
  const title = titleOf(heading);
  const wrapped = elementsOf(section, "declaration")[0];
  const loose = blocks.flatMap((block) => (block.kind === "loose" ? [block.node] : []));
  const code = wrapped
    ? (findAll(wrapped, ({ name }) => name === "code")[0] ?? wrapped)
    : pickDeclaration(
        loose.filter((node) => isTag(node) && node.name === "pre"),
        rawText,
        title,
      );
  const rows = blocks.flatMap(rowsOf).filter((row) => heading.name !== "h1" || row.group === undefined);
  const value = heading.name === "h1" ? undefined : rows[0];
  return {
    title,
    uid,
    line: lineOf(`${uid}"`),
    declaration: code && rawText(code).trim(),
    section: group,
    mentions: (value ? [value] : rows).map(({ first }) => mentionOf(first)),
    describe: () => descriptionOf(section, wrapped ? undefined : code, value?.last, links),
  };
}

/** `declaration` is given where it stands among unmarked prose: the summary is before it, and remarks are after. */
function descriptionOf(
  { blocks }: Section,
  declaration: AnyNode | undefined,
  value: Element | undefined,
  links: LinkRule,
): Description {
  const prose = (kind: Block["kind"]): (string | undefined)[] =>
    blocks.map((block) => (block.kind === kind && "nodes" in block ? htmlProse(block.nodes, links) : undefined));
  const loose = declaration ? blocks.flatMap((block) => (block.kind === "loose" ? [block.node] : [])) : [];
  const split = declaration ? loose.indexOf(declaration) : 0;
  const examples = prose("example").filter((example) => example !== undefined);
  const warning = blocks.find((block) => block.kind === "deprecation");
  return {
    summary: paragraphs([
      ...prose("summary"),
      htmlProse(loose.slice(0, split), links),
      value && htmlProse(value.children, links),
    ]),
    remarks: paragraphs([...prose("remarks"), htmlProse(loose.slice(split + 1), links)]),
    examples: examples.length > 0 ? examples : undefined,
    deprecated: declaration && warning && "element" in warning ? htmlProse(warning.element.children, links) : undefined,
  };
}

function pageOf(section: Section, links: LinkRule, lineOf: LineOf): Page {
  const head = entryOf(section, links, lineOf);
  head.mentions.push(...elementsOf(section, "implements").flatMap(itemsOf).map(mentionOf));
  const rows = section.blocks.flatMap(rowsOf);
  const isEnum = /\benum\s/.test(head.declaration?.replace(/^\s*\[.*\]/gm, "") ?? "");
  const isEnumRow = ({ first, group }: Row): boolean =>
    isEnum || (head.declaration === undefined && group === "fields" && linksIn(first).length === 0);
  const enumMember = ({ first, last }: Row): Entry => {
    const code = findAll(first, ({ name }) => name === "code")[0] ?? first;
    const isStruck = findAll(first, (element) => hasClass(element, "text-bg-danger")).length > 0;
    return {
      title: textOf(code),
      line: lineOf(first.attribs.id ?? ""),
      section: "fields",
      mentions: [],
      describe: () => ({ summary: last && htmlProse(last.children, links), deprecated: isStruck ? "" : undefined }),
    };
  };
  return {
    head,
    namespace: namespaceOf(section),
    ancestors: ancestorsOf(section, head.title),
    members: rows.filter(isEnumRow).map(enumMember),
    listed: isEnum ? [] : rows.flatMap(listedMember),
  };
}

function itemsOf(list: Element): Element[] {
  const isItem = (element: Element): boolean =>
    (element.name === "div" || element.name === "li") && findAll(element, isItem).length === 0;
  return findAll(list, isItem);
}

/** The classic list runs on past the type itself, into the types that derive from it. */
function ancestorsOf(section: Section, title: string): Mention[] {
  const items = elementsOf(section, "inheritance").slice(0, 1).flatMap(itemsOf).map(mentionOf);
  const own = items.findIndex(({ text, targets: [target] }) =>
    target === undefined ? ` ${title} `.includes(` ${text} `) : target === section.uid,
  );
  return own < 0 ? items : items.slice(0, own);
}

/** The fact whose value begins the uid. */
function namespaceOf(section: Section): string | undefined {
  const lines = elementsOf(section, "facts").flatMap((facts) => {
    const parts = findAll(facts, ({ name }) => name === "dd" || name === "div");
    return (parts.length > 0 ? parts : [facts]).map(textOf);
  });
  return lines.map((line) => line.replace(/^.*[:：] ?/, "")).find((value) => section.uid.startsWith(`${value}.`));
}

function listedMember({ first, group }: Row): ListedMember[] {
  if (group === undefined || linksIn(first).length === 0) return [];
  const uid = first.attribs["data-uid"];
  const shown =
    uid === undefined ? textOf(first) : shortName(uid.replace(/\(.*/s, "")) + (uid.includes("(") ? "(" : "");
  if (group === "constructors") return [{ name: "#ctor", needed: true }];
  if (group === "operators") return [{ name: "op_Explicit", needed: false }];
  const isValue = (group === "properties" || group === "fields") && !/[([.#]/.test(shown);
  return isValue ? [{ name: shown.replace(/^@/, ""), needed: true }] : [];
}
