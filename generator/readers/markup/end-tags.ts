// Minifiers drop the end tags that HTML implies. htmlparser2 implies one only where nothing inside the element is
// still open, so it would put a table's later rows inside its first cell.

const LISTS = new Set(["table", "dl", "ul", "ol"]);
const LIST_TAG = /<(\/?)(table|dl|ul|ol|t(?:body|foot|[rdh])|d[td]|li)(?=[\s>])/gi;

/** The open elements that a start tag ends, the inner first. */
const ENDS: Record<string, string[]> = {
  td: ["td", "th"],
  th: ["td", "th"],
  tr: ["td", "th", "tr"],
  tbody: ["td", "th", "tr"],
  tfoot: ["td", "th", "tr"],
  dt: ["dt", "dd"],
  dd: ["dt", "dd"],
  li: ["li"],
};

/** `tags` is a global pattern for the start and end tags of some elements. */
export function leavesOpen(html: string, tags: RegExp): boolean {
  const all = html.match(tags) ?? [];
  return 2 * all.filter((tag) => tag[1] === "/").length < all.length;
}

export function withEndTags(html: string): string {
  if (!leavesOpen(html, /<\/?(?:td|dd|li)[\s>]/gi)) return html;
  /** What is open in each list or table around the position. */
  const lists: Set<string>[] = [];
  return html.replace(LIST_TAG, (tag, slash: string, written: string) => {
    const name = written.toLowerCase();
    const open = lists.at(-1);
    if (LISTS.has(name)) {
      if (slash) lists.pop();
      else lists.push(new Set());
      return tag;
    }
    const ended = (ENDS[name] ?? []).filter((other) => open?.delete(other));
    if (slash) return tag;
    open?.add(name);
    return ended.map((other) => `</${other}>`).join("") + tag;
  });
}
