// DocFX HTML: every template and theme, and the HTML of apiPage. It goes by uids, ids and classes, as headings are translated.
import type { Reading } from "../../model.js";
import { parseHtml } from "../markup/html.js";
import { lineFinder } from "../markup/lines.js";
import { cutOff } from "./cut-off.js";
import { pagesIn } from "./html-page.js";
import { sectionsOf } from "./html-sections.js";
import { interpret } from "./interpret.js";
import { crossReferences } from "./links.js";

export function read(text: string): Reading {
  const { start, end } = contentOf(text);
  const content = text.slice(start, end);
  if (!/data-uid\s*=\s*["']?[^"'\s>]/i.test(content)) return { types: [], findings: [] };
  const sections = sectionsOf(parseHtml(withoutInheritedMembers(content)));
  const savedFrom = /<!-- saved from url=\(\d+\)(\S+)/.exec(text.slice(0, 1000))?.[1];
  return interpret(pagesIn(sections, crossReferences(savedFrom), lineFinder(text, start)));
}

/** Only the article is parsed: the rest is navigation, which in some themes is most of the page. */
function contentOf(text: string): { start: number; end: number } {
  const start = text.search(/<article[\s>]/i);
  if (start < 0) {
    if (/<html[\s>]/i.test(text) && !/<\/(body|html|main|footer)>/i.test(text)) throw cutOff("it has no </body>", text);
    return { start: 0, end: text.length };
  }
  const end = Math.max(text.lastIndexOf("</article"), text.indexOf("</ARTICLE", start));
  if (end < start || /<article[\s>]/i.test(text.slice(end))) throw cutOff("its <article> never ends", text);
  return { start, end };
}

/** The list of inherited members is much of a small page, and says nothing that the base's own page doesn't. */
function withoutInheritedMembers(content: string): string {
  const start = content.indexOf('<dl class="typelist inheritedMembers">');
  const end = start < 0 ? -1 : content.indexOf("</dl>", start);
  return end < 0 || content.lastIndexOf("data-uid", end) > start
    ? content
    : content.slice(0, start) + content.slice(end + 5);
}
