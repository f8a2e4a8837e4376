// DocFX's apiPage model: a flat list of blocks. Its YAML and its Markdown are two spellings of it.

import { paragraphs } from "../../../model/prose.js";
import type { Description } from "../../../model/type-doc.js";
import { declaresEnum } from "../csharp/declaration.js";
import type { Entry, Mention, Page } from "../page.js";
import { pickDeclaration } from "../pick-declaration.js";
import { GROUPS, holdsValues, VALUE_LABELS } from "./groups.js";
import { markdownProse } from "./markdown-prose.js";

export type Block =
  | { kind: "api"; isPage: boolean; title: string; uid?: string; line: number }
  /** One of the headings that DocFX writes itself. These forms are never translated. */
  | { kind: "label"; text: string }
  | { kind: "namespace"; name: string }
  | { kind: "prose"; markdown: string }
  | { kind: "code"; text: string; markdown: string }
  | { kind: "types"; mentions: Mention[] }
  /** An enum's member, a parameter, or a property's value. */
  | { kind: "row"; name?: string; type?: Mention; markdown?: string; deprecated?: string; line: number };

/** A block, and the label that it stands under. */
type Labelled = Block & { label: string };
type Section = { api: Extract<Block, { kind: "api" }>; group?: string; blocks: Labelled[] };

export function pagesOf(blocks: Block[]): Page[] {
  const pages: Page[] = [];
  for (const section of sectionsOf(blocks)) {
    if (section.api.isPage) pages.push(pageOf(section));
    else pages.at(-1)?.members.push(entryOf(section));
  }
  return pages.filter(({ head }) => !head.title.startsWith("Namespace "));
}

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [];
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

function entryOf({ api, group, blocks }: Section): Entry {
  const codes = blocks.flatMap((block) => (block.kind === "code" && block.label === "" ? [block] : []));
  const code = pickDeclaration(codes, ({ text }) => text, api.title);
  const prose = (labels: string[]): string | undefined => {
    const under = blocks.filter((block) => block !== code && labels.includes(block.label));
    return markdownProse(under.map((block) => ("markdown" in block ? block.markdown : "")).join("\n\n"));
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

function pageOf(section: Section): Page {
  const { blocks } = section;
  const enumMember = (block: Labelled): Entry[] => {
    if (block.kind !== "row" || block.label !== "Fields" || block.name === undefined) return [];
    const describe = (): Description => ({ summary: markdownProse(block.markdown), deprecated: block.deprecated });
    return [{ title: block.name, line: block.line, section: "fields", mentions: () => [], describe }];
  };
  return {
    head: entryOf(section),
    namespace: blocks.find((block) => block.kind === "namespace")?.name,
    // The list ends with the type itself.
    ancestors: mentionsUnder(blocks, ["Inheritance"]).slice(0, -1),
    members: blocks.flatMap(enumMember),
    listed: [],
    showsMemberAttributes: false,
  };
}

/** What shows that the last page ends too soon, if anything does. */
export function signOfCut(blocks: Block[], pages: Page[]): string | undefined {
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
