// A short cut through pages of the modern template, which is what large SDKs publish. Building a tree of every
// page is most of a run's time, yet most of a page is the template's fixed wrapping. This passes over that
// wrapping, and has cheerio parse only the content that is asked for, once for all the pages that repeat it.
// It gives the parts that `partsOf` gives, or nothing if the page is laid out in any other way.

import { type Prose, textProse, WHITE_SPACE } from "../../../model/prose.js";
import { parseHtml } from "../../markup/html.js";
import { detached, memoByText } from "../../memo.js";
import { GROUP_IDS } from "./groups.js";
import { type Part, partsOf, type Row } from "./html-parts.js";
import { LINKS, uidOfLink } from "./links.js";

const either = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");

/** What says nothing: an overload's anchor, an empty description, a label. */
const FILLER = either(
  /\s+(?!\s)/,
  /<a id="\w*" data-uid="[^"]*"(?: data-overload)?><\/a>/,
  /<div class="markdown[\w ]*"><\/div>/,
  /<h[24] (?:class="section"|(?:class="section" )?id="\w*_remarks")>[^<]*<\/h[24]>/,
);

const PIECE = new RegExp(
  `(?:${FILLER}){0,16}(?:${either(
    /<h([13]) id="\w*" data-uid="([^"&]+)"(?: class="text-break")?>([^<]*)(?:<a class="header-action[^>]*><i [^>]*><\/i><\/a>\s*)?<\/h[13]>/,
    new RegExp(`<h2 (?:class="section" )?id="(${[...GROUP_IDS].join("|")})">[^<]*</h2>`),
    /<div class="codewrapper">\s*<pre><code class="[\w -]*">([^<]*)<\/code><\/pre>\s*<\/div>/,
    /(<d(?:iv|l) class="(?:markdown |level\d |typelist )*(\w+)[\w -]*">)/,
    /$/,
  )})`,
  "y",
);

const parsed = memoByText((html) => partsOf(parseHtml(html), LINKS)[0]);

export function stockParts(content: string, lineAt: (offset: number) => number): Part[] | undefined {
  if (content.includes("<!")) return undefined;
  const parts: Part[] = [];
  for (let position = 0; position < content.length; ) {
    PIECE.lastIndex = position;
    const [whole, level, uid, title, group, code, opening, role] = PIECE.exec(content) ?? [];
    if (whole === undefined) return undefined;
    position = PIECE.lastIndex;
    if (opening !== undefined) {
      const end = endOf(content, opening, position);
      if (end < 0 || !addBlock(parts, role, content.slice(position - opening.length, end))) return undefined;
      position = end;
    } else if (group !== undefined) parts.push({ kind: "heading", level: 2, title: "", id: group });
    else if (code !== undefined || title !== undefined) {
      const text = unescaped(code ?? title ?? "")?.trim();
      if (text === undefined) return undefined;
      parts.push(
        code === undefined
          ? {
              kind: "heading",
              level: Number(level),
              uid: level === "1" ? detached(uid ?? "") : uid,
              title: text.replace(WHITE_SPACE, " "),
              line: lineAt(position - (title?.length ?? 0)),
            }
          : { kind: "declaration", code: text },
      );
    }
  }
  return parts;
}

/** Just after the end tag of a `div` or `dl`; -1 if it holds another of its kind. */
function endOf(content: string, opening: string, from: number): number {
  const [start, end] = opening[2] === "l" ? ["<dl", "</dl>"] : ["<div", "</div>"];
  const at = content.indexOf(end, from);
  const nested = content.indexOf(start, from);
  return at < 0 || (nested >= 0 && nested < at) ? -1 : at + end.length;
}

/** The type itself, which ends its inheritance list and makes each list a new one. */
const OWN_NAME = /<div><span class="xref">[^<]*<\/span><\/div>\s*<\/dd>\s*<\/dl>$/;

/** False for a block that the template doesn't have. */
function addBlock(parts: Part[], role: string | undefined, html: string): boolean {
  switch (role) {
    case "inheritedMembers":
    case "derived":
    case "extensionMethods":
    case "seealso":
      return true;
    case "summary":
    case "conceptual":
    case "remarks":
      parts.push({ kind: role === "remarks" ? role : "summary", prose: () => proseOf(html) });
      return true;
    case "parameters":
      parts.push({ kind: "table", rows: () => bareRow(html) ?? fieldOf(html, "rows")?.() ?? [] });
      return true;
    case "inheritance":
    case "implements": {
      const list = (): string => (role === "inheritance" ? html.replace(OWN_NAME, "") : html);
      parts.push({ kind: role, mentions: () => fieldOf(list(), "mentions")?.() ?? [] });
      return true;
    }
    case "facts":
      parts.push({ kind: role, values: fieldOf(html, "values") ?? [] });
      return true;
    default:
      return false;
  }
}

const PLAIN_PARAGRAPH = /^<div [^>]*><p>([^<]+)<\/p>\s*<\/div>$/;

const proseOf = memoByText((html): Prose | undefined => {
  const text = unescaped(PLAIN_PARAGRAPH.exec(html)?.[1] ?? "")
    ?.replace(WHITE_SPACE, " ")
    .trim();
  return text ? textProse(text).trim() : fieldOf(html, "prose")?.();
});

const BARE_ROW =
  /^<dl class="parameters">\s*<dt>((?:[^<]|<\/?span[^<>]*>|<a class="xref" href="[^"&<>]+">|<\/a>){1,500})<\/dt>\s*<dd><\/dd>\s*<\/dl>$/;

/** A type table that holds a type and no description. */
const bareRow = memoByText((html): Row[] | undefined => {
  const type = BARE_ROW.exec(html)?.[1] ?? "";
  const text = unescaped(type.replace(/<[^>]*>/g, ""))
    ?.replace(WHITE_SPACE, " ")
    .trim();
  if (!text) return undefined;
  const targets = (type.match(/ href="[^"]*/g) ?? []).map((link) => uidOfLink(link.slice(' href="'.length)));
  return [{ mention: { text, targets }, name: text, deprecated: false, prose: () => undefined }];
});

type Fields = { [Key in "prose" | "rows" | "mentions" | "values"]?: Extract<Part, Record<Key, unknown>>[Key] };

function fieldOf<Key extends keyof Fields>(html: string, key: Key): Fields[Key] {
  return (parsed(html) as Fields | undefined)?.[key];
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };

/** Undefined for text with other entities than the template writes. */
function unescaped(text: string): string | undefined {
  if (!text.includes("&")) return text;
  return /&(?!lt;|gt;|quot;|#39;|amp;)/.test(text)
    ? undefined
    : text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}
