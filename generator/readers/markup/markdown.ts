import MarkdownIt from "markdown-it";
import { checkLineCount, LIMITS } from "../../diagnostics/limits.js";

/** CommonMark with tables and HTML. Nesting is cut only beyond the limit, so that `parseHtml` sees and refuses it. */
export const markdown = new MarkdownIt({ html: true, maxNesting: LIMITS.markupDepth + 2 });

export function markdownToHtml(text: string): string {
  checkLineCount(text);
  return markdown.render(text);
}
