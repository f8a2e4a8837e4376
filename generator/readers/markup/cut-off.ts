// Whether a page visibly ends too soon.
import { refusal } from "../../diagnostics/diagnostic.js";
import { leavesOpen } from "./end-tags.js";

/** A table's start tag, as opposed to the placeholder in `db.<table>.id`. */
export const TABLE_START = /<table(?=\s[^<>]{0,400}=|\s{0,400}>\s{0,400}(?:<|$))/gi;

/** What may follow the last `<` of a page that was cut, but not of one that ends in prose such as "0 <n". */
const UNFINISHED = [/^<\/\w*$/, /^<[a-z]\w* [\w-]+=[^>]*$/i, /^<h[1-6](?:\s[^>]*)?>[^\n]*$/i];

const ARTICLE_TAG = /<article(?:\s[^<>]*)?>/i;
/** One that opens something has a uid or stands between tags, unlike that of "wraps it in an <article> element". */
const ARTICLE_START =
  /<article(?:\s(?=[^<>]{0,2000}data-uid)[^<>]*>|(?<=(?:^|>)\s{0,400}<article)(?:\s[^<>]*)?>(?=\s*(?:<(?!\/)|$)))/i;

export interface Article {
  startTag: string;
  /** The bounds of its content, up to the last article's end tag. Without `end`, it never ends. */
  start: number;
  end?: number;
}

export function articleIn(html: string): Article | undefined {
  const first = ARTICLE_TAG.exec(html);
  if (!first) return undefined;
  const lower = html.lastIndexOf("</article");
  const last = lower < 0 ? html.lastIndexOf("</ARTICLE") : lower;
  const end = last > first.index ? last : undefined;
  const opening = end === undefined ? ARTICLE_START.exec(html) : first;
  return opening ? { startTag: opening[0], start: opening.index + opening[0].length, end } : undefined;
}

/**
 * What shows that HTML is cut off, if anything does. It completes "the page is cut off: …".
 * For a caller that needs only the `article`, a page is whole once that, or what wraps the content in its place, has ended.
 * One that takes `either` needs the article where there is one, and otherwise the whole page.
 */
export function signOfCut(html: string, needs: "article" | "page" | "either"): string | undefined {
  const article = articleIn(html);
  if (article) {
    // Pages may be joined. An article without a uid may be a theme's teaser.
    if (article.end === undefined || /<article [^<>]*data-uid/i.test(html.slice(article.end)))
      return "its <article> never ends";
    if (needs !== "page") return undefined;
  }
  const tables = Array.from(html.matchAll(TABLE_START), (match) => match.index);
  if (tables.length > 0 && !/<\/table/i.test(html.slice(tables.at(-1)))) return "a table never ends";
  if (/<\/(?:body|html)\s*>/i.test(html)) return undefined;
  if (tables.length > (html.match(/<\/table/gi)?.length ?? 0)) return "a table never ends";
  // A minifier may drop </body> and </html>. It never drops </div>, and with those two it mostly drops </head>.
  const isUnfinished = !/<h[1-6]|<table|<a\s/i.test(html) || leavesOpen(html, /<\/?div[\s>]/gi);
  const isDue = needs !== "article" && /<\/head>/i.test(html);
  if (isDue || (/<html[\s>]/i.test(html) && isUnfinished)) return "it has no </body>";
  return signOfCutTag(html);
}

/** The same for the very end of a page, which may be Markdown. */
export function signOfCutTag(page: string): string | undefined {
  const start = page.lastIndexOf("<");
  const tail = page.slice(start).trimEnd();
  if (start < 0 || tail.includes("`") || tail.includes("\n")) return undefined;
  const startsTag = /^<(?:[a-z]\w*(?: [\w-]*)?)?$/.test(tail) && /[\n>]/.test(page.charAt(start - 1));
  return startsTag || UNFINISHED.some((pattern) => pattern.test(tail)) ? "it ends within a tag" : undefined;
}

/** `text` is the page, up to where it stops. */
export function cutOff(sign: string, text: string): Error {
  return refusal({
    id: "cut-off",
    message: `the page is cut off: ${sign}.`,
    hint: "Save or fetch the whole page again.",
    line: (text.trimEnd().match(/\n/g)?.length ?? 0) + 1,
  });
}
