// DocFX's apiPage model: a flat list of blocks. Its YAML, its Markdown and the HTML of that are spellings of it.

import { groupedBy } from "../../../model/order.js";
import { type Prose, paragraphs } from "../../../model/prose.js";
import type { Description } from "../../../model/type-doc.js";
import { parseHtml } from "../../markup/html.js";
import { htmlProse } from "../../markup/html-prose.js";
import { declaresEnum } from "../csharp/declaration.js";
import type { Entry, Mention, Page } from "../page.js";
import { pickDeclaration } from "../pick-declaration.js";
import { MEMBER_TITLE } from "./anchors.js";
import { GROUPS, holdsValues, LABELS, VALUE_LABELS } from "./groups.js";
import { LINKS } from "./links.js";
import { markdownProse } from "./markdown-prose.js";
import { listedMember, uidOfMemberPage } from "./member-pages.js";

/** Text for a description, in the one of the two that its form has. */
interface Wording {
  markdown?: string;
  html?: string;
}

export type Block =
  | { kind: "api"; isPage: boolean; title: string; uid?: string; anchor?: string; line: number }
  /** One of the headings that DocFX writes itself. These forms are never translated. */
  | { kind: "label"; text: string }
  | { kind: "namespace"; name: string }
  | ({ kind: "prose" } & Wording)
  | ({ kind: "code"; text: string } & Wording)
  /** A link to a member's own page. */
  | { kind: "listed"; text: string }
  | { kind: "types"; mentions: Mention[] }
  /** An enum's member, a parameter, or a property's value. */
  | ({ kind: "row"; name?: string; type?: Mention; deprecated?: string; line: number } & Wording);

/** A block, and the label that it stands under. */
type Labelled = Block & { label: string };
type ApiSection = { api: Extract<Block, { kind: "api" }>; group?: string; blocks: Labelled[] };

/** The labels over a list of types, and over a row that is a type alone. */
export const TYPE_LISTS = new Set(["Inheritance", "Implements"]);
export const TYPED_ROWS = new Set([...VALUE_LABELS, "Returns"]);

/** Before an entry's declaration, a heading is part of its summary. */
export function isPastSummary(blocks: Block[], label: string): boolean {
  return label !== "" || blocks.findLast(({ kind }) => kind === "api" || kind === "code")?.kind === "code";
}

export function isLabel(heading: string, blocks: Block[], label: string): boolean {
  return (LABELS.has(heading) || GROUPS.has(heading)) && isPastSummary(blocks, label);
}

export function pagesOf(blocks: Block[], path = ""): Page[] {
  const pages: Page[] = [];
  for (const section of apiSectionsOf(blocks)) {
    if (section.api.isPage) pages.push(pageOf(section, path));
    else pages.at(-1)?.members.push(entryOf(section));
  }
  for (const page of pages) page.members = withoutRepeats(page.members);
  return pages.filter(({ head }) => (MEMBER_TITLE.test(head.title) ? head.uid : !head.title.startsWith("Namespace ")));
}

/** DocFX repeats a member for each project that compiles its type. */
function withoutRepeats(members: Entry[]): Entry[] {
  const copies = groupedBy(members, ({ title, declaration }) => `${title}\n${declaration}`);
  return [...copies.values()].map(([first]) => first);
}

function apiSectionsOf(blocks: Block[]): ApiSection[] {
  const sections: ApiSection[] = [];
  let label = "";
  let group: string | undefined;
  for (const block of blocks) {
    if (block.kind === "api") {
      if (block.isPage) group = undefined;
      sections.push({ api: block, group, blocks: [] });
      label = "";
    } else if (block.kind === "label") {
      label = block.text;
      group = GROUPS.get(label) ?? group;
      // DocFX writes no heading over a type's events, so they follow the group before them.
      const section = sections.at(-1);
      if (section && label === "Event Type") section.group = "events";
    } else sections.at(-1)?.blocks.push({ ...block, label });
  }
  return sections;
}

function mentionsUnder(blocks: Labelled[], labels: string[]): Mention[] {
  return blocks.flatMap((block) => {
    if (!labels.includes(block.label)) return [];
    return block.kind === "types" ? block.mentions : block.kind === "row" && block.type ? [block.type] : [];
  });
}

function proseOf(blocks: Wording[]): Prose | undefined {
  const html = blocks.map((block) => block.html ?? "").join("");
  if (html !== "") return htmlProse(parseHtml(html).children, LINKS);
  return markdownProse(blocks.map((block) => block.markdown ?? "").join("\n\n"));
}

function entryOf({ api, group, blocks }: ApiSection): Entry {
  const codes = blocks.flatMap((block) => (block.kind === "code" && block.label === "" ? [block] : []));
  const code = pickDeclaration(codes, ({ text }) => text, api.title);
  const prose = (labels: string[]): string | undefined => {
    const under = blocks.filter((block) => block !== code && labels.includes(block.label));
    return proseOf(under.filter((block) => block.kind === "prose" || block.kind === "code" || block.kind === "row"));
  };
  const describe = (): Description => {
    const example = prose(["Examples"]);
    return {
      summary: paragraphs([prose([""]), prose(VALUE_LABELS)]),
      remarks: prose(["Remarks"]),
      examples: example ? [example] : undefined,
    };
  };
  const mentions = (): Mention[] => mentionsUnder(blocks, [...VALUE_LABELS, "Implements", "Returns", "Parameters"]);
  return {
    title: api.title,
    uid: api.uid,
    line: api.line,
    declaration: code?.text,
    section: group,
    mentions,
    describe,
  };
}

function pageOf(section: ApiSection, path: string): Page {
  const { blocks } = section;
  const { title, anchor, uid } = section.api;
  const namespace = blocks.find((block) => block.kind === "namespace")?.name;
  const enumMember = (block: Labelled): Entry[] => {
    if (block.kind !== "row" || block.label !== "Fields" || block.name === undefined) return [];
    const describe = (): Description => ({ summary: proseOf([block]), deprecated: block.deprecated });
    return [{ title: block.name, line: block.line, section: "fields", mentions: () => [], describe }];
  };
  return {
    head: {
      ...entryOf(section),
      uid: anchor === undefined ? uid : uidOfMemberPage({ title, anchor, namespace, path }),
    },
    namespace,
    // The list ends with the type itself.
    ancestors: mentionsUnder(blocks, ["Inheritance"]).slice(0, -1),
    members: blocks.flatMap(enumMember),
    listed: blocks.flatMap((block) =>
      block.kind === "listed" ? listedMember(GROUPS.get(block.label), block.text) : [],
    ),
    showsMemberAttributes: false,
  };
}

/** What shows that the last page ends too soon, if anything does. */
export function unfinishedEntryIn(blocks: Block[], pages: Page[]): string | undefined {
  const page = pages.at(-1);
  const entry = page?.members.at(-1) ?? page?.head;
  const last = blocks.at(-1);
  if (!page || !entry) return undefined;
  if (last?.kind === "label") return `nothing follows "${last.text}"`;
  if (declaresEnum(page.head.declaration)) return undefined;
  if (entry.declaration === undefined) return `${entry.title} has no declaration`;
  const isValue = holdsValues(entry.section);
  const othersShowTypes = page.members.some(({ mentions }) => mentions().length > 0);
  return isValue && othersShowTypes && entry.mentions().length === 0 ? `${entry.title} has no value type` : undefined;
}
