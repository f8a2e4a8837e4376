// Generators copy comments into HTML unescaped, so not all that looks like a tag is one: `<KEY>`, `List<Label>`.
import { TABLE_START } from "./cut-off.js";
import { lineCounter } from "./lines.js";

const VOID = new Set("br hr img wbr col meta".split(" "));
/** Their names are common placeholders too, so they count as tags only with attributes. */
const VOID_WITH_ATTRIBUTES = new Set("input link source base area embed track".split(" "));
const END_TAG_OPTIONAL = new Set("p li dt dd tr td th thead tbody tfoot colgroup table".split(" "));
const LOCATED = /^(?:h[1-6]|table|tr|li|dt|p|pre)$/;

/** Mends a piece of a page's HTML that starts on `line`. */
export type Mend = (html: string, line: number) => string;

/** The mender for one page: it turns stray tags into text, and gives blocks a `data-line`. */
export function tagMender(page: string): Mend {
  const closed = new Set(Array.from(page.matchAll(/<\/([A-Za-z][\w:-]{0,40})\s{0,80}>/g), (match) => match[1]));
  return (html, line) => {
    if (!html.includes("<")) return html;
    const lineAt = lineCounter(html);
    const tables = new Set(Array.from(html.matchAll(TABLE_START), (match) => match.index));
    const mendTag = (tag: string, name: string, rest: string, end: string, offset: number): string => {
      const lower = name.toLowerCase();
      const isTag =
        lower === "table" ? tables.has(offset) : closed.has(name) || needsNoEndTag(name, rest.includes("="));
      if (!isTag || (end === "" && !rest.includes("="))) return `&lt;${tag.slice(1)}`;
      if (LOCATED.test(lower)) return `<${name} data-line="${line + lineAt(offset) - 1}"${rest}${end}`;
      // HTML ignores the slash of `<a name="x"/>`, which would leave all that follows inside the anchor.
      const selfClosed = end !== "" && rest.endsWith("/") && /["'\s]\/$|^\/$/.test(rest) && !VOID.has(lower);
      return selfClosed ? `<${name}${rest.slice(0, -1)}></${name}>` : tag;
    };
    return html.replace(/<([A-Za-z][^\s/<>]*)([^<>]*)(>?)/g, mendTag);
  };
}

function needsNoEndTag(name: string, hasAttributes: boolean): boolean {
  const lower = name.toLowerCase();
  if (name !== lower && name !== name.toUpperCase()) return false;
  if (VOID.has(lower) || END_TAG_OPTIONAL.has(lower)) return true;
  return hasAttributes && (VOID_WITH_ATTRIBUTES.has(lower) || /^(?:a|html|body|div)$/.test(lower));
}

/** What opens text in which no tag counts. */
const RAW_OPENING = /<(?:!--|(style|script|title|textarea|xmp)(?=[\s>]))/gi;

/** "Fills the <style> tag" would hide all that follows it. Such a tag becomes text. */
export function withoutStrayRawTags(html: string): string {
  const closers = new Map<string, number>();
  let within = 0;
  return html.replace(RAW_OPENING, (tag, name: string | undefined, offset: number) => {
    if (offset < within) return tag;
    const closer = name ? `</${name}` : "-->";
    const known = closers.get(closer) ?? 0;
    const end = known < 0 || known > offset ? known : html.indexOf(closer, offset);
    closers.set(closer, end);
    // In a sentence it may have the luck that some real one ends further down.
    const inSentence = /[\p{L}\p{N},:;"'(] ?$/u.test(html.slice(Math.max(0, offset - 2), offset));
    if (
      end < 0 ||
      (name && inSentence && /<\/(?:p|td|dd|div)>/i.test(html.slice(offset, Math.min(end, offset + 10_000))))
    )
      return `&lt;${tag.slice(1)}`;
    within = end;
    return tag;
  });
}
