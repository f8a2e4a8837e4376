// The links of a page, in HTML or in Markdown.
import MarkdownIt from "markdown-it";
import { Docs2tsError } from "../../../diagnostics/diagnostic.js";
import { checkLineCount } from "../../../diagnostics/limits.js";
import { textOf } from "../../../readers/markup/html.js";
import { checkMarkdownSize } from "../../../readers/markup/markdown.js";
import { resolved } from "../../urls.js";
import { isMarkdown, linksOf, select, type WebPage, webPageOfText } from "../../web-page.js";

export interface PageLink {
  url: URL;
  text: string;
  /** It stands in the page's own content. */
  inContent: boolean;
}

/** In MDX, what stands in a component is Markdown too, however far it is indented. */
const markdown = new MarkdownIt({ html: true }).disable(["html_block", "code", "table"]);

/** Those to other pages of its origin. */
export function pageLinksOf(page: WebPage): PageLink[] {
  const html = isMarkdown(page) ? rendered(page) : page;
  const base = resolved(select(html, "base[href]")[0]?.attribs.href ?? "", page.url) ?? page.url;
  // A component may be a link, as in <Card href="…">.
  const anchors = linksOf(html, isMarkdown(page) ? "*" : "a").map(({ href, element, inFrame }) => ({
    href,
    text: textOf(element),
    inContent: !inFrame,
  }));
  const pointers = select(html, "link[rel=alternate][type='text/markdown'], frame, iframe").map(({ attribs }) => ({
    href: attribs.href ?? attribs.src ?? "",
    text: "",
    inContent: false,
  }));
  return [...anchors, ...pointers].flatMap(({ href, ...rest }) => {
    const url = href === "" || href.startsWith("#") ? undefined : resolved(href, base);
    return url?.origin === page.url.origin ? [{ url, ...rest }] : [];
  });
}

const HUGO_REF = /\]\(\{\{[<%] *(?:rel)?ref +"([^"#\n]+)/g;

/** The paths of Hugo's `[text]({{< relref "path" >}})`, which are no URLs until the site is built. */
export function sourcePathsOf(page: WebPage): string[] {
  return isMarkdown(page) ? [...page.text.matchAll(HUGO_REF)].map(([, path = ""]) => path) : [];
}

function rendered({ url, text }: WebPage): WebPage {
  try {
    checkLineCount(text);
    checkMarkdownSize([text]);
  } catch (error) {
    if (error instanceof Docs2tsError) return webPageOfText(url, "");
    throw error;
  }
  return webPageOfText(url, markdown.render(text));
}
