// DocFX HTML: every template and theme, and the HTML of apiPage. It goes by uids, ids and classes, as headings are translated.

import type { Reading } from "../../../model/type-doc.js";
import { cutOff } from "../../markup/cut-off.js";
import { leavesOpen, withEndTags } from "../../markup/end-tags.js";
import { checkMarkupSize, parseHtml } from "../../markup/html.js";
import { lineCounter, lineFinder } from "../../markup/lines.js";
import { interpret } from "../interpret.js";
import { pagesIn } from "./html-page.js";
import { partsOf } from "./html-parts.js";
import { sectionsOf } from "./html-sections.js";
import { stockParts } from "./html-stock.js";
import { crossReferences, LINKS } from "./links.js";

export function read(text: string): Reading {
  const { start, end, uid } = contentOf(text);
  const content = text.slice(start, end);
  if (uid === undefined && !/data-uid\s*=\s*["']?[^"'\s>]/i.test(content)) return { types: [], findings: [] };
  checkMarkupSize(content);
  const savedFrom = /<!-- saved from url=\(\d+\)(\S+)/.exec(text.slice(0, 1000))?.[1];
  const lineAt = lineCounter(text);
  const links = savedFrom ? crossReferences(savedFrom) : LINKS;
  const parts =
    (savedFrom ? undefined : stockParts(content, (offset) => lineAt(start + offset))) ??
    partsOf(parseHtml(withEndTags(content)), links);
  return interpret(pagesIn(sectionsOf(parts, uid), links, lineFinder(text, start)));
}

/** Only the article is read: the rest is navigation, which in some themes is most of the page. */
function contentOf(text: string): { start: number; end: number; uid?: string } {
  const opening = /<article(?:\s[^<>]*)?>/i.exec(text);
  if (!opening) {
    // A minifier may drop </body>, but not </div>.
    const isUnfinished = !/<h1/i.test(text) || !text.trimEnd().endsWith(">") || leavesOpen(text, "div");
    if (/<html[\s>]/i.test(text) && !/<\/(body|html)>/i.test(text) && isUnfinished)
      throw cutOff("it has no </body>", text);
    return { start: 0, end: text.length };
  }
  const start = opening.index + opening[0].length;
  const lower = text.lastIndexOf("</article");
  const end = lower < 0 ? text.lastIndexOf("</ARTICLE") : lower;
  if (end < start || /<article [^<>]*data-uid/i.test(text.slice(end))) throw cutOff("its <article> never ends", text);
  return { start, end, uid: /data-uid=["']?([^"'\s>]+)/.exec(opening[0])?.[1] };
}
