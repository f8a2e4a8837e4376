// Cuts a page into a section for each heading with a uid. Members are flat siblings, or sit in a theme's wrappers.
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { findAll, hasClass, headingLevel, textOf } from "../markup/html.js";

export interface Section {
  heading: Element;
  uid: string;
  /** The id of the last group heading, such as "properties". */
  group?: string;
  blocks: Block[];
}

export type Block =
  /** Prose that its class marks, or that follows a heading whose id does. */
  | { kind: "summary" | "remarks" | "example"; nodes: AnyNode[] }
  /** Unmarked content. In apiPage HTML that is the prose and the declaration. */
  | { kind: "loose"; node: AnyNode }
  | { kind: "declaration" | "facts" | "inheritance" | "implements" | "deprecation"; element: Element }
  | { kind: "table"; element: Element; group?: string };

const GROUPS = new Set(["constructors", "fields", "properties", "methods", "events", "operators", "eii"]);

/** By class. The first that an element has counts. */
const ROLES = new Map<string, Block["kind"] | "ignored">([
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

const PROSE = new Set(["p", "pre", "ul", "ol", "blockquote"]);
const IGNORED = new Set(["script", "style", "nav", "footer", "button", "head"]);

export function sectionsOf(root: Element): Section[] {
  const sections: Section[] = [];
  let blocks: Block[] = [];
  let group: string | undefined;
  /** Examples have no wrapper: they run from their heading to the template's next one. */
  let examples: AnyNode[] | undefined;

  const visitHeading = (heading: Element, pageUid: string | undefined): void => {
    const { id = "", "data-uid": ownUid } = heading.attribs;
    const uid = ownUid || (sections.length === 0 && heading.name === "h1" ? pageUid : undefined);
    const isTemplates =
      uid || heading.attribs.class !== undefined || /_|^(seealso|implements|extensionmethods)$/.test(id);
    if (!isTemplates && !GROUPS.has(id) && id !== "") {
      loose(heading);
      return;
    }
    examples = undefined;
    if (uid) {
      blocks = [];
      sections.push({ heading, uid, group, blocks });
    } else if (GROUPS.has(id)) group = id;
    else if (id.endsWith("_examples")) {
      examples = [];
      blocks.push({ kind: "example", nodes: examples });
    } else if (heading.name === "h6") blocks.push({ kind: "facts", element: heading });
  };

  const loose = (node: AnyNode): void => {
    if (examples) examples.push(node);
    else if (!isText(node)) blocks.push({ kind: "loose", node });
  };

  const visit = (parent: Element, pageUid?: string): void => {
    for (const node of parent.children) {
      if (isText(node)) examples?.push(node);
      if (!isTag(node) || IGNORED.has(node.name)) continue;
      if (headingLevel(node) > 0) {
        visitHeading(node, pageUid);
        continue;
      }
      const role = roleOf(node);
      if (role === "ignored") continue;
      if (role === "summary" || role === "remarks" || role === "example")
        blocks.push({ kind: role, nodes: node.children });
      else if (examples && role !== "table" && !holdsMember(node)) loose(node);
      else if (role === "table" || node.name === "table") blocks.push({ kind: "table", element: node, group });
      else if (role && role !== "loose") blocks.push({ kind: role, element: node });
      else if (PROSE.has(node.name) && !holdsMember(node)) loose(node);
      else if (!hasClass(node, "typelist")) visit(node, node.attribs["data-uid"] || pageUid);
    }
  };

  visit(root);
  return sections;
}

function roleOf(element: Element): Block["kind"] | "ignored" | undefined {
  for (const name of element.attribs.class?.split(" ") ?? []) {
    const role = ROLES.get(name);
    if (role) return role === "ignored" || role === "summary" || !holdsMember(element) ? role : undefined;
  }
  return undefined;
}

function holdsMember(element: Element): boolean {
  return findAll(element, (inner) => inner.attribs["data-uid"] !== undefined && headingLevel(inner) > 0).length > 0;
}

/** A heading's own words, without the badges and links that themes add. */
export function titleOf(heading: Element): string {
  const isAdded = (node: AnyNode): boolean =>
    isTag(node) && /\b(badge|header-action|anchorjs-link)\b/.test(node.attribs.class ?? "");
  return heading.children.some(isAdded)
    ? textOf({ ...heading, children: heading.children.filter((node) => !isAdded(node)) } as Element)
    : textOf(heading);
}
