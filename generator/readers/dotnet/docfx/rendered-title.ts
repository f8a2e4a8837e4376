// The title of a page of DocFX's Markdown that a site generator made into HTML. It is looked for in every file, without a parser.

export interface RenderedTitle {
  /** Where its `<h1>` starts. */
  offset: number;
  /** The uid, with `_` for each sign in it, unless the site drops DocFX's anchors. */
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
/** DocFX's own build makes the anchor the heading's id. Other generators make one of the title's words. */
const ANCHOR_AS_ID = /\sid=["']?(?!_?(?:class|struct|interface|enum|delegate|namespace)_)([\p{L}\p{N}_]+)(?:["'\s]|$)/u;
const TYPE_TITLE = /^(?:Class|Struct|Interface|Enum|Delegate) \S/;
const MEMBER_TITLE = /^(?:Property|Field|Constructor|Operator|Method|Event) \S/;
const FACTS = /<p(?:\s[^<>]*)?>\s*(?:Namespace|Assembly): (?:<a\s[^<>]*>)?([^\s<]+)/;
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
  const linked = ANCHOR.exec(heading)?.[1];
  const anchor = linked ?? ANCHOR_AS_ID.exec(attributes)?.[1];
  if (/^Namespace \S+$/.test(title)) {
    const isDocfx = linked?.replaceAll("_", "") === title.slice(10).replace(/[._]/g, "") || TYPE_LIST.test(rest);
    return isDocfx ? { offset, anchor, subject: anchor ?? title } : undefined;
  }
  const [own = ""] = rest.split("<h1", 1);
  // Only its anchor ties a member's page to its type.
  const isTitled = TYPE_TITLE.test(title) || (anchor !== undefined && MEMBER_TITLE.test(title));
  const namespace = isTitled ? FACTS.exec(own)?.[1] : undefined;
  return namespace === undefined ? undefined : { offset, anchor, subject: anchor ?? `${title} ${namespace}` };
}
