// The title of a page of DocFX's Markdown that a site generator made into HTML. It is looked for in every file, without a parser.
import { anchorOf, MEMBER_TITLE } from "./anchors.js";

export interface RenderedTitle {
  /** Where its `<h1>` starts. */
  offset: number;
  /** Absent where a site drops DocFX's anchors. */
  anchor?: string;
  /** The anchor, or else the title and the namespace. */
  subject: string;
}

/** A theme may put the site's name in one, and the page's title again in another. */
const MOST_HEADINGS = 5;
const REACH = 4000;

const HEADING = /^<h1(\s[^<>]*)?>(.*?)<\/h1>(.*)$/s;
const PERMALINK = /<a\s[^<>]*>\s*(?:[#¶\u200b]|&#?\w+;)\s*<\/a>/g;
const ANCHOR = /<a id=["']?([^"'\s<>]+)["']?>\s*<\/a>/;
const ID = /\sid=["']?([^"'\s]+)/;
const TYPE_TITLE = /^(?:Class|Struct|Interface|Enum|Delegate) \S/;
const FACTS =
  /<p(?:\s[^<>]*)?>\s*(?:Namespace: (?:<a\s[^<>]*>|(?=[^\s<]+\s*<br\s*\/?>\s*Assembly: ))|Assembly: )([^\s<]+)/;
const TYPE_LIST = /<h3[\s>].{0,400}?(?:Namespaces|Classes|Structs|Interfaces|Enums|Delegates)\s*</s;

export function renderedTitleIn(html: string): RenderedTitle | undefined {
  let offset = -1;
  for (let count = 0; count < MOST_HEADINGS; count++) {
    offset = html.indexOf("<h1", offset + 1);
    // DocFX's own templates give the title a uid.
    if (offset < 0 || html.slice(offset, html.indexOf(">", offset)).includes("data-uid")) return undefined;
    const title = titleAt(html, offset);
    if (title) return title;
  }
  return undefined;
}

function titleAt(html: string, offset: number): RenderedTitle | undefined {
  const [, attributes = "", heading = "", rest = ""] = HEADING.exec(html.slice(offset, offset + REACH)) ?? [];
  const title = heading
    .replace(PERMALINK, "")
    .replace(/<[^<>]*>/g, "")
    .trim();
  // DocFX's own build makes the anchor the heading's id. Other generators make one of the title's words.
  const [linked, id] = [ANCHOR.exec(heading)?.[1], ID.exec(attributes)?.[1]];
  const listing = /^Namespace (\S+)$/.exec(title)?.[1];
  if (listing !== undefined) {
    const anchor = [linked, id].find((name) => name === anchorOf(listing));
    return anchor !== undefined || TYPE_LIST.test(rest) ? { offset, anchor, subject: anchor ?? title } : undefined;
  }
  const namespace = FACTS.exec(rest.split("<h1", 1)[0] ?? "")?.[1];
  if (namespace === undefined) return undefined;
  const anchor = linked ?? (id?.startsWith(`${anchorOf(namespace)}_`) ? id : undefined);
  if (anchor !== undefined) {
    return TYPE_TITLE.test(title) || MEMBER_TITLE.test(title) ? { offset, anchor, subject: anchor } : undefined;
  }
  // Only its anchor ties a member's page to its type. A hand-written page may have the rest, but for a declaration.
  const isType = TYPE_TITLE.test(title) && html.includes("<pre", offset);
  return isType ? { offset, subject: `${title} ${namespace}` } : undefined;
}
