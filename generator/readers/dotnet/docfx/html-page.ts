// Finds a page's pieces in the sections of its HTML.

import type { AnyNode } from "domhandler";
import { type Prose, paragraphs } from "../../../model/prose.js";
import { shortName } from "../../../model/source-name.js";
import type { Description, ListedMember } from "../../../model/type-doc.js";
import { htmlProse, type LinkRule } from "../../markup/html-prose.js";
import { once } from "../../memo.js";
import { declaresEnum } from "../csharp/declaration.js";
import type { Entry, Mention, Page } from "../page.js";
import { pickDeclaration } from "../pick-declaration.js";
import { holdsValues } from "./groups.js";
import type { Part, Row } from "./html-parts.js";
import type { UidSection } from "./html-sections.js";

type LineOf = (mark: string) => number;

/** A file holds one page, unless pages were joined. */
export function pagesIn(sections: UidSection[], links: LinkRule, lineOf: LineOf): Page[] {
  const pages: Page[] = [];
  for (const section of sections) {
    const page = pages.at(-1);
    if (!page || section.heading.level === 1) pages.push(pageOf(section, links, lineOf));
    else if (!section.uid.endsWith("*")) page.members.push(entryOf(section, links, lineOf));
  }
  return pages;
}

function entryOf(section: UidSection, links: LinkRule, lineOf: LineOf): Entry {
  const { uid, heading, group, parts } = section;
  const declared =
    parts.find((part) => part.kind === "declaration") ??
    pickDeclaration(
      parts.filter((part) => part.kind === "loose" && part.code !== undefined),
      codeOf,
      heading.title,
    );
  const table = heading.level === 1 ? undefined : parts.find((part) => part.kind === "table");
  const value = once(() => table?.rows()[0]);
  return {
    title: heading.title,
    uid,
    line: lineOf(`${uid}"`),
    declaration: declared && codeOf(declared),
    section: group,
    mentions: () => (table ? mentionsOf(value()) : parts.flatMap(mentionsIn)),
    describe: () => descriptionOf(section, declared, value(), links),
  };
}

const codeOf = (part: Part): string => ("code" in part ? (part.code ?? "") : "");

const mentionsOf = (row: Row | undefined): Mention[] => (row ? [row.mention] : []);

function mentionsIn(part: Part): Mention[] {
  return part.kind === "implements"
    ? part.mentions()
    : part.kind === "table"
      ? part.rows().map(({ mention }) => mention)
      : [];
}

function descriptionOf(
  { parts, examples: exampleNodes }: UidSection,
  declared: Part | undefined,
  value: Row | undefined,
  links: LinkRule,
): Description {
  const prose: Record<"summary" | "remarks" | "example" | "deprecation", (Prose | undefined)[]> = {
    summary: [],
    remarks: [],
    example: [],
    deprecation: [],
  };
  for (const part of parts) if ("prose" in part) prose[part.kind].push(part.prose());
  // Where nothing marks the declaration, nothing marks the prose: the summary is before it, and remarks are after.
  if (declared?.kind === "loose") {
    const nodesOf = (some: Part[]): AnyNode[] => some.flatMap((part) => ("node" in part && part.node) || []);
    const split = parts.indexOf(declared);
    prose.summary.push(htmlProse(nodesOf(parts.slice(0, split)), links));
    prose.remarks.push(htmlProse(nodesOf(parts.slice(split + 1)), links));
  }
  if (exampleNodes.length > 0) prose.example.push(htmlProse(exampleNodes, links));
  prose.summary.push(value?.prose());
  const examples = prose.example.filter((example) => example !== undefined);
  return {
    summary: paragraphs(prose.summary),
    remarks: paragraphs(prose.remarks),
    examples: examples.length > 0 ? examples : undefined,
    deprecated: declared?.kind === "loose" ? prose.deprecation[0] : undefined,
  };
}

function pageOf(section: UidSection, links: LinkRule, lineOf: LineOf): Page {
  const { parts, grouped, uid } = section;
  const head = entryOf(section, links, lineOf);
  const isEnum = declaresEnum(head.declaration);
  const enumRows = isEnum
    ? [
        ...grouped.map(({ row }) => row),
        ...parts.flatMap((part) => (part.kind === "table" && !part.node ? part.rows() : [])),
      ]
    : grouped
        .filter(
          ({ group, row }) => head.declaration === undefined && group === "fields" && row.mention.targets.length === 0,
        )
        .map(({ row }) => row);
  const enumMember = ({ name, id, prose, isDeprecated }: Row): Entry => ({
    title: name(),
    line: lineOf(id ?? ""),
    section: "fields",
    mentions: () => [],
    describe: () => ({ summary: prose(), deprecated: isDeprecated() ? "" : undefined }),
  });
  const facts = parts.flatMap((part) => (part.kind === "facts" ? part.values : []));
  return {
    head,
    namespace: facts.find((value) => uid.startsWith(`${value}.`)),
    ancestors: ancestorsOf(section),
    members: enumRows.map(enumMember),
    listed: isEnum ? [] : grouped.flatMap(listedMember),
    // The modern template shows each member's declaration. apiPage, which doesn't mark declarations, shows name and value.
    showsMemberAttributes:
      parts.some(({ kind }) => kind === "declaration") && enumRows.some(({ name }) => name().includes("=")),
  };
}

/** The classic list runs on past the type itself, into the types that derive from it. */
function ancestorsOf({ parts, heading, uid }: UidSection): Mention[] {
  const list = parts.find((part) => part.kind === "inheritance");
  const items = list?.kind === "inheritance" ? list.mentions() : [];
  const own = items.findIndex(({ text, targets: [target] }) =>
    target === undefined ? ` ${heading.title} `.includes(` ${text} `) : target === uid,
  );
  return own < 0 ? items : items.slice(0, own);
}

function listedMember({ group, row: { mention, uid } }: UidSection["grouped"][number]): ListedMember[] {
  if (mention.targets.length === 0) return [];
  if (group === "constructors") return [{ name: "#ctor", role: "initializers" }];
  if (group === "operators") return [{ name: "op_Explicit", role: "extra" }];
  const shown = uid === undefined ? mention.text : uid.includes("(") ? uid : shortName(uid);
  const isValue = holdsValues(group) && !/[([.#]/.test(shown);
  return isValue ? [{ name: shown.replace(/^@/, ""), role: "property" }] : [];
}
