import { createRequire } from "node:module";

export function leavesOpen(html: string, tag: string): boolean {
  const count = (pattern: string): number => html.match(new RegExp(pattern, "gi"))?.length ?? 0;
  return count(`<${tag}[\\s>]`) > count(`</${tag}>`);
}

/**
 * Minifiers drop the end tags that HTML implies. htmlparser2 doesn't imply them all, and would put a table's later
 * rows inside the first. cheerio's full build has parse5, which is slower but parses as browsers do.
 */
export function withEndTags(html: string): string {
  if (!leavesOpen(html, "(?:td|dd|li)")) return html;
  const { load }: typeof import("cheerio") = createRequire(import.meta.url)("cheerio");
  return load(html, null, false).html();
}
