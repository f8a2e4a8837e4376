import type { Prose } from "../../../model/prose.js";
import { parseHtml } from "../../markup/html.js";
import { htmlProse } from "../../markup/html-prose.js";
import { markdownToHtml } from "../../markup/markdown.js";
import { LINKS } from "./links.js";

/** A description in YAML or Markdown is Markdown with HTML in it. Rendered first, it reads as it does in the HTML forms. */
export function markdownProse(text: string | undefined): Prose | undefined {
  return text?.trim() ? htmlProse(parseHtml(markdownToHtml(text)).children, LINKS) : undefined;
}
