// What the elements of a DocFX page are, each by itself. Roles go by class, as themes move and wrap elements.

import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Prose } from "../../../model/prose.js";
import { WHITE_SPACE } from "../../../model/prose.js";
import { findAll, hasClass, headingLevel, rawText, textOf } from "../../markup/html.js";
import { htmlProse, type LinkRule } from "../../markup/html-prose.js";
import { once } from "../../memo.js";
import type { Mention } from "../page.js";
import { uidOfLink } from "./links.js";

export type LazyProse = () => Prose | undefined;

/** What is costly to make is made when asked for: most of it belongs to members that are not kept. */
export type Part =
  | Heading
  | { kind: "summary" | "remarks" | "example" | "deprecation"; prose: LazyProse }
  /** `node` is there for where the code turns out to be an example. */
  | { kind: "declaration"; code: string; node?: AnyNode }
  /** Unmarked content: examples, and in apiPage HTML the prose and the declaration. */
  | { kind: "loose"; node: AnyNode; code?: string }
  | { kind: "facts"; values: string[] }
  | { kind: "inheritance" | "implements"; mentions: () => Mention[] }
  | { kind: "table"; rows: () => Row[]; node?: AnyNode };

export interface Heading {
  kind: "heading";
  level: number;
  title: string;
  uid?: string;
  id?: string;
  line?: number;
  /** Kept for a heading that may be part of a description. */
  node?: AnyNode;
}

/** A line of a table, or a term with its definition. */
export interface Row {
  /** The first cell. */
  mention: Mention;
  /** Its code, or else all of it. */
  name: string;
  id?: string;
  uid?: string;
  deprecated: boolean;
  /** The last cell. */
  prose: LazyProse;
}

type Role = Exclude<Part["kind"], "heading" | "loose"> | "ignored";

/** The first that an element has counts. */
const ROLES = new Map<string, Role>([
  ["summary", "summary"],
  ["conceptual", "summary"],
  ["remarks", "remarks"],
  ["example", "example"],
  ["codewrapper", "declaration"],
  ["facts", "facts"],
  ["inheritance", "inheritance"],
  ["implements", "implements"],
  ["parameters", "table"],
  ["jumplist", "table"],
  ["alert-warning", "deprecation"],
  ["inheritedMembers", "ignored"],
  ["derived", "ignored"],
  ["extensionMethods", "ignored"],
  ["seealso", "ignored"],
  ["mobile-hide", "ignored"],
  ["contribution", "ignored"],
]);

const CONTENT = new Set(["p", "pre", "ul", "ol", "blockquote", "code", "a", "xref", "em", "strong", "b", "i", "br"]);
const IGNORED = new Set(["script", "style", "nav", "footer", "button", "head"]);

/** The parts in `parent`, in order and out of their wrappers. */
export function partsOf(parent: Element, links: LinkRule, parts: Part[] = []): Part[] {
  for (const node of parent.children) {
    if (isText(node) && (node.data.trim() !== "" || parts.at(-1)?.kind === "loose"))
      parts.push({ kind: "loose", node });
    if (!isTag(node) || IGNORED.has(node.name)) continue;
    if (headingLevel(node) > 0) {
      parts.push(...headingParts(node));
      continue;
    }
    const role = roleOf(node) ?? (node.name === "table" ? "table" : undefined);
    if (role === "ignored" || (role === undefined && hasClass(node, "typelist"))) continue;
    // A theme's wrapper holds members, and so does a description whose author left a `<div>` open.
    if (holdsMember(node)) partsOf(node, links, parts);
    else if (role) parts.push(partOf(role, node, links));
    else if (CONTENT.has(node.name) || hasClass(node, "xref")) {
      parts.push({ kind: "loose", node, code: node.name === "pre" ? rawText(node).trim() : undefined });
    } else partsOf(node, links, parts);
  }
  return parts;
}

function roleOf(element: Element): Role | undefined {
  for (const name of element.attribs.class?.split(" ") ?? []) {
    const role = ROLES.get(name);
    if (role) return role;
  }
  return undefined;
}

function holdsMember(element: Element): boolean {
  return findAll(element, (inner) => inner.attribs["data-uid"] !== undefined && headingLevel(inner) > 0).length > 0;
}

function headingParts(element: Element): Part[] {
  const { id, "data-uid": uid, class: classes } = element.attribs;
  const isAdded = (node: AnyNode): boolean =>
    isTag(node) && /\b(badge|header-action|anchorjs-link)\b/.test(node.attribs.class ?? "");
  const title = element.children
    .map((node) => (isAdded(node) ? "" : rawText(node)))
    .join("")
    .replace(WHITE_SPACE, " ")
    .trim();
  // Markdown gives an author's heading an id made from its words, and no class.
  const mayBeProse = !uid && classes === undefined && id !== undefined && !id.includes("_");
  const heading: Heading = {
    kind: "heading",
    level: headingLevel(element),
    title,
    uid: uid || undefined,
    id,
    node: mayBeProse ? element : undefined,
  };
  return element.name === "h6" && !uid ? [heading, { kind: "facts", values: [factIn(element)] }] : [heading];
}

/** "Namespace: Acme" gives "Acme". */
const factIn = (element: Element): string => textOf(element).replace(/^.*[:：] ?/, "");

function partOf(role: Exclude<Role, "ignored">, element: Element, links: LinkRule): Part {
  switch (role) {
    case "declaration":
      return {
        kind: role,
        code: rawText(findAll(element, ({ name }) => name === "code")[0] ?? element).trim(),
        node: element,
      };
    case "facts":
      return { kind: role, values: findAll(element, ({ name }) => name === "dd" || name === "div").map(factIn) };
    case "inheritance":
    case "implements":
      return { kind: role, mentions: once(() => itemsIn(element).map(mentionOf)) };
    case "table": {
      // A table without the template's classes is the author's.
      const isAuthors = element.name === "table" && !hasClass(element, "table");
      return { kind: role, rows: once(() => rowsOf(element, links)), node: isAuthors ? element : undefined };
    }
    default:
      return { kind: role, prose: proseIn(element, links) };
  }
}

const isBox = ({ name }: Element): boolean => name === "div" || name === "li";

/** The innermost boxes of a list. */
function itemsIn(list: Element): Element[] {
  return findAll(list, isBox).flatMap((box) => {
    const inner = itemsIn(box);
    return inner.length > 0 ? inner : [box];
  });
}

const NO_PROSE: LazyProse = () => undefined;

function proseIn(element: Element | undefined, links: LinkRule): LazyProse {
  return element && element.children.length > 0 ? once(() => htmlProse(element.children, links)) : NO_PROSE;
}

function mentionOf(element: Element): Mention {
  const links = findAll(element, ({ name, attribs }) => name === "a" && !!attribs.href);
  return { text: textOf(element), targets: links.map(({ attribs }) => uidOfLink(attribs.href ?? "")) };
}

function rowsOf(table: Element, links: LinkRule): Row[] {
  const lines = findAll(table, ({ name }) => name === "tr" || name === "dt" || name === "dd");
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    const cells =
      line.name === "tr" ? findAll(line, ({ name }) => name === "td") : next?.name === "dd" ? [line, next] : [line];
    const [first] = cells;
    if (!first || line.name === "dd") return [];
    const mention = mentionOf(first);
    const code = findAll(first, ({ name }) => name === "code")[0];
    return {
      mention,
      name: code ? textOf(code) : mention.text,
      id: first.attribs.id,
      uid: first.attribs["data-uid"],
      deprecated: findAll(first, (element) => hasClass(element, "text-bg-danger")).length > 0,
      prose: proseIn(cells.length > 1 ? cells.at(-1) : undefined, links),
    };
  });
}
