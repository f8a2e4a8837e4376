import MarkdownIt from "markdown-it";
import definitionLists from "markdown-it-deflist";
import { checkLineCount, checkMarkCount, LIMITS } from "../../diagnostics/limits.js";

/** CommonMark with tables and HTML. Nesting is cut only beyond the limit, so that `parseHtml` sees and refuses it. */
export const markdown = new MarkdownIt({ html: true, maxNesting: LIMITS.markupDepth + 2 });

/** The same with definition lists, as static sites read their pages. */
export const pageMarkdown = new MarkdownIt(markdown.options).use(definitionLists);

export function markdownToHtml(text: string): string {
  checkLineCount(text);
  checkMarkdownSize([text]);
  return markdown.render(text);
}

/** Each mark may become a token, and all of those are made before the elements can be counted. */
export function checkMarkdownSize(pieces: string[]): void {
  checkMarkCount(pieces, /[[*`\\&<~]|\b_/g);
}
