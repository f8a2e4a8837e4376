// The title of a page of DocFX's Markdown that a site generator made into HTML. It is looked for in every file, without a parser.

export interface RenderedTitle {
  /** Where its `<h1>` starts. */
  offset: number;
  /** The uid, with `_` for each sign in it. Where a site drops DocFX's anchors, the title and the namespace. */
  subject: string;
}

/** A theme may put the site's name in one, and the page's title again in another. */
const MOST_HEADINGS = 5;
const REACH = 4000;

const HEADING = /^<h1(?:\s[^<>]*)?>(.*?)<\/h1>(.*)$/s;
const ANCHOR = /<a id=["']?([^"'\s<>]+)["']?>\s*<\/a>/;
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
    const subject = subjectOf(html.slice(offset, offset + REACH));
    if (subject !== undefined) return { offset, subject };
  }
  return undefined;
}

function subjectOf(html: string): string | undefined {
  const [, heading = "", rest = ""] = HEADING.exec(html) ?? [];
  const title = heading.replace(/<[^<>]*>/g, "").trim();
  const anchor = ANCHOR.exec(heading)?.[1];
  if (/^Namespace \S+$/.test(title)) return anchor ?? (TYPE_LIST.test(rest) ? title : undefined);
  const [own = ""] = rest.split("<h1", 1);
  // Only its anchor ties a member's page to its type.
  const isTitled = TYPE_TITLE.test(title) || (anchor !== undefined && MEMBER_TITLE.test(title));
  const namespace = isTitled ? FACTS.exec(own)?.[1] : undefined;
  return namespace === undefined ? undefined : (anchor ?? `${title} ${namespace}`);
}
