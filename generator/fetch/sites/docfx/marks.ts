// What DocFX and its themes leave on a page.
import { anchorOf } from "../../../readers/dotnet/docfx/anchors.js";
import { renderedTitleIn } from "../../../readers/dotnet/docfx/rendered-title.js";
import { identityOf } from "../../urls.js";
import { metasOf, select, type WebPage } from "../../web-page.js";

export interface Marks {
  /** The namespace, type or member that its title names. A guide has none. */
  subject?: string;
  isApi: boolean;
  /** It is an API page, or is set in a DocFX theme. */
  isDocfx: boolean;
  /** It is from one of the site generators that people give DocFX's Markdown to. */
  isMarkdownSite: boolean;
  /** For an API page that another generator made of DocFX's Markdown. */
  markdownFiles?: MarkdownFiles;
  /** The way to the site's root, by each sign of it, the surest first. */
  roots: string[];
  /** The table of contents of its section. */
  toc?: string;
  /** The table of contents of the whole site. */
  nav?: string;
}

/** DocFX writes all its Markdown into one folder. A site gives each file's URL the same `ending` in place of ".md". */
export interface MarkdownFiles {
  folder: URL;
  ending: string;
  /** Hugo writes the files' names so. */
  isLowerCase: boolean;
}

const MARKDOWN_SITE = /mkdocs|jekyll|docusaurus|vitepress|hugo/i;
const THEME_STYLE = /^(.*?)(?:styles|public)\/docfx[\w.-]*\.css/;

export function marksOf(page: WebPage): Marks {
  const metas = metasOf(page);
  const [themeRoot] = select(page, "link").flatMap(({ attribs }) => THEME_STYLE.exec(attribs.href ?? "")?.[1] ?? []);
  const uid = select(page, "h1[data-uid]:not([data-uid=''])")[0]?.attribs["data-uid"];
  const rendered = page.isHtml ? renderedTitleIn(page.text)?.subject : undefined;
  // Markdown's anchors spell a uid so, and a site may change from one form to the other.
  const subject = uid === undefined ? rendered : anchorOf(uid);
  const isThemed = themeRoot !== undefined || metas.has("docfx:tocrel") || metas.has("docfx:navrel");
  const isApi = subject !== undefined;
  const [toc, nav] = [metas.get("docfx:tocrel") || undefined, metas.get("docfx:navrel") || undefined];
  return {
    subject,
    isApi,
    isDocfx: isApi || isThemed,
    // MkDocs' own themes name no generator.
    isMarkdownSite: MARKDOWN_SITE.test(metas.get("generator") ?? "") || select(page, "[id^=mkdocs]").length > 0,
    markdownFiles: rendered === undefined || isThemed ? undefined : markdownFilesAround(page.url, rendered),
    roots: [metas.get("docfx:rel"), themeRoot, nav].filter((href) => href !== undefined),
    toc,
    nav,
  };
}

function markdownFilesAround(url: URL, subject: string): MarkdownFiles {
  const ending = /(?:\/index\.html|\/|\.html?)$/.exec(url.pathname)?.[0] ?? "";
  const folder = new URL(ending.startsWith("/") ? ".." : ".", url);
  const name = identityOf(url).slice(identityOf(folder).length);
  return { folder, ending, isLowerCase: name === name.toLowerCase() && subject !== subject.toLowerCase() };
}
