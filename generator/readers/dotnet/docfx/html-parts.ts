// What the elements of a DocFX page are, each by itself. Roles go by class, as themes move and wrap elements.

import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Prose } from "../../../model/prose.js";
import { WHITE_SPACE } from "../../../model/prose.js";
import { $, type Below, below, headingLevel, inside, outermost, rawText, textOf } from "../../markup/html.js";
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
  /** Kept for a heading that may be part of a description. */
  node?: AnyNode;
}

/** A line of a table, or a term with its definition. */
export interface Row {
  /** The first cell. */
  mention: Mention;
  /** Its code, or else all of it. */
  name: () => string;
  id?: string;
  uid?: string;
  isDeprecated: () => boolean;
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

/** What is known of the whole page. */
interface Finds {
  within: Below;
  links: LinkRule;
}

/** The parts of a page, in order and out of their wrappers. */
export function partsOf(root: Element, links: LinkRule): Part[] {
  const finds = { within: below(root, "a, code, dd, dt, div, li, td, tr, [data-uid]"), links };
  const parts: Part[] = [];
  const visit = (node: AnyNode): void => {
    if (isText(node) && (parts.at(-1)?.kind === "loose" || node.data.trim() !== ""))
      parts.push({ kind: "loose", node });
    if (!isTag(node) || IGNORED.has(node.name)) return;
    if (headingLevel(node) > 0) return void parts.push(...headingParts(node));
    const classes = node.attribs.class?.split(" ") ?? [];
    const role = roleOf(node, classes);
    if (role === "ignored") return;
    // A theme's wrapper holds members, and so does a description whose author left a `<div>` open.
    if (finds.within(node).some((inner) => "data-uid" in inner.attribs && headingLevel(inner) > 0))
      node.children.forEach(visit);
    else if (role) parts.push(partOf(role, node, finds));
    else if (CONTENT.has(node.name) || classes.includes("xref")) {
      parts.push({ kind: "loose", node, code: node.name === "pre" ? rawText(node).trim() : undefined });
    } else node.children.forEach(visit);
  };
  root.children.forEach(visit);
  return parts;
}

function roleOf({ name }: Element, classes: string[]): Role | undefined {
  const role = ROLES.get(classes.find((one) => ROLES.has(one)) ?? "");
  return role ?? (name === "table" ? "table" : classes.includes("typelist") ? "ignored" : undefined);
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

function partOf(role: Exclude<Role, "ignored">, element: Element, finds: Finds): Part {
  switch (role) {
    case "declaration":
      return {
        kind: role,
        code: rawText(finds.within(element, "code")[0] ?? element).trim(),
        node: element,
      };
    case "facts":
      return { kind: role, values: outermost(element, finds.within(element, "dd", "div")).map(factIn) };
    case "inheritance":
    case "implements":
      return { kind: role, mentions: once(() => itemsIn(element, finds).map((item) => mentionOf(item, finds))) };
    case "table": {
      // A table without the template's classes is the author's.
      const isAuthors = element.name === "table" && !$(element).hasClass("table");
      return { kind: role, rows: once(() => rowsOf(element, finds)), node: isAuthors ? element : undefined };
    }
    default:
      return { kind: role, prose: proseIn(element, finds.links) };
  }
}

/** The innermost boxes of a list. */
function itemsIn(list: Element, { within }: Finds): Element[] {
  const boxes = within(list, "div", "li");
  // In document order, a box that holds others is followed by one of them.
  return boxes.filter((box, index) => !$.contains(box, boxes[index + 1] ?? list));
}

const NO_PROSE: LazyProse = () => undefined;

function proseIn(element: Element | undefined, links: LinkRule): LazyProse {
  return element && element.children.length > 0 ? once(() => htmlProse(element.children, links)) : NO_PROSE;
}

function mentionOf(element: Element, { within }: Finds): Mention {
  const targets = within(element, "a").flatMap(({ attribs: { href } }) => (href ? uidOfLink(href) : []));
  return { text: textOf(element), targets };
}

function rowsOf(table: Element, finds: Finds): Row[] {
  const lines = outermost(table, finds.within(table, "tr", "dt", "dd"));
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    const cells =
      line.name === "tr" ? outermost(line, finds.within(line, "td")) : next?.name === "dd" ? [line, next] : [line];
    const [first] = cells;
    if (!first || line.name === "dd") return [];
    const mention = mentionOf(first, finds);
    return {
      mention,
      name: () => textOf(finds.within(first, "code")[0] ?? first),
      id: first.attribs.id,
      uid: first.attribs["data-uid"],
      isDeprecated: () => inside(first, ".text-bg-danger").length > 0,
      prose: proseIn(cells.length > 1 ? cells.at(-1) : undefined, finds.links),
    };
  });
}
