// Whether HTML visibly stops short.
import { TABLE_START } from "./tags.js";

/** Minifiers drop `</body>` and `</html>`, but then they drop `</head>` too. */
export function stopsShort(html: string): boolean {
  const lastTable = Array.from(html.matchAll(TABLE_START), (match) => match.index).at(-1);
  if (lastTable !== undefined && !/<\/table/i.test(html.slice(lastTable))) return true;
  if (/<\/(?:body|html)/i.test(html)) return false;
  const unclosedTables = (html.match(TABLE_START)?.length ?? 0) - (html.match(/<\/table/gi)?.length ?? 0);
  return unclosedTables > 0 || /<\/head>/i.test(html);
}

/** What may follow the last `<` of a page that was cut, but not of one that ends in prose such as "0 <n". */
const UNFINISHED = [/^<\/\w*$/, /^<[a-z]\w* [\w-]+=[^>]*$/i, /^<h[1-6](?:\s[^>]*)?>[^\n]*$/i];

/** Whether a page, Markdown or not, ends inside a tag or an HTML heading. */
export function endsInMarkup(page: string): boolean {
  const start = page.lastIndexOf("<");
  const tail = page.slice(start).trimEnd();
  if (start < 0 || tail.includes("`") || tail.includes("\n")) return false;
  const startsTag = /^<(?:[a-z]\w*(?: [\w-]*)?)?$/.test(tail) && /[\n>]/.test(page.charAt(start - 1));
  return startsTag || UNFINISHED.some((pattern) => pattern.test(tail));
}
